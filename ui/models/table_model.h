#pragma once

#include <QAbstractTableModel>
#include <optional>

#include "ui/models/arrangement.h"

namespace interloci::ui {

/// Shows any Table, and sorts and filters it without touching its records.
class TableModel : public QAbstractTableModel {
    Q_OBJECT
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// Shows every record, in the table's own order.
    void set_table(Table table);
    /// For a table with the same records and columns, whose cells have changed.
    void renew_table(Table table);
    const Table& table() const { return table_; }

    /// Shows these records, from arrange().
    void set_order(RecordOrder order);
    /// The same for an order that begins with the rows on show, which stay as they are.
    void extend_order(RecordOrder order);

    std::size_t record_at(int row) const { return order_.at(row); }
    SnpSet snps_at(int row) const;

    /// The row of the first record on show with just these SNPs, or else of the first with any of them.
    std::optional<int> find_row(const SnpSet& snps) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    /// Sorts every record on the calling thread. Ties keep the table's own order, which a negative column
    /// restores.
    void sort(int column, Qt::SortOrder order) override;

private:
    Table table_;
    RecordOrder order_;
};

}  // namespace interloci::ui
