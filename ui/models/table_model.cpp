#include "ui/models/table_model.h"

#include <algorithm>

#include "ui/models/plain_text.h"
#include "ui/results/snp_lookup.h"

namespace interloci::ui {
namespace {

QVariant alignment_of(const TableColumn& column) {
    return static_cast<int>((column.is_number ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
}

}  // namespace

void TableModel::set_table(Table table) {
    beginResetModel();
    table_ = std::move(table);
    order_ = arrange(table_, {});
    endResetModel();
}

void TableModel::renew_table(Table table) {
    table_ = std::move(table);
    if (!order_.empty()) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

void TableModel::set_order(RecordOrder order) {
    beginResetModel();
    order_ = std::move(order);
    endResetModel();
}

void TableModel::extend_order(RecordOrder order) {
    if (order.size() > order_.size()) {
        beginInsertRows({}, rowCount(), static_cast<int>(order.size()) - 1);
        order_ = std::move(order);
        endInsertRows();
    }
}

SnpSet TableModel::snps_at(int row) const {
    if (!table_.snps) {
        return {};
    }
    const std::vector<std::string> snps = table_.snps(record_at(row));
    return {snps.begin(), snps.end()};
}

std::optional<int> TableModel::find_row(const SnpSet& snps) const {
    if (snps.empty() || !table_.snps) {
        return std::nullopt;
    }
    // The records lie in order in memory, so a pass over them is several times faster than one over sorted
    // rows.
    std::vector<bool> is_shown(table_.records, order_.size() == table_.records);
    for (std::size_t row = 0; order_.size() < table_.records && row < order_.size(); ++row) {
        is_shown[order_[row]] = true;
    }
    const SnpLookup chosen(snps);
    std::optional<std::uint32_t> found;
    std::vector<Site> sites;
    std::vector<std::string> copies;
    for (std::uint32_t record = 0; record < table_.records; ++record) {
        if (!is_shown[record]) {
            continue;
        }
        sites.clear();
        if (table_.sites) {
            table_.sites(record, sites);
        } else {
            copies = table_.snps(record);
            std::ranges::transform(copies, std::back_inserter(sites),
                                   [](const std::string& id) { return Site{&id}; });
        }
        const std::size_t shared =
            std::ranges::count_if(sites, [&](const Site& site) { return chosen.contains(*site.snp); });
        const bool is_same = shared == snps.size() && shared == sites.size();
        if (is_same || (shared > 0 && !found)) {
            found = record;
        }
        constexpr std::size_t largest_set = 8;
        if (is_same || (found && snps.size() > largest_set)) {
            break;
        }
    }
    return found ? std::optional(static_cast<int>(std::ranges::find(order_, *found) - order_.begin()))
                 : std::nullopt;
}

int TableModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(order_.size());
}

int TableModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(table_.columns.size());
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const TableColumn& column = table_.columns[index.column()];
    const std::size_t record = order_[index.row()];
    switch (role) {
        case Qt::DisplayRole:
            return column.text(record);
        case Qt::ToolTipRole:
            return column.is_number ? QVariant() : plain_tooltip(column.text(record));
        case Qt::TextAlignmentRole:
            return alignment_of(column);
        case Qt::ForegroundRole:
            return column.colour ? column.colour(record) : QVariant();
        default:
            return {};
    }
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section < 0 || section >= columnCount()) {
        return {};
    }
    const TableColumn& column = table_.columns[section];
    switch (role) {
        case Qt::DisplayRole:
            return column.title;
        case Qt::ToolTipRole:
            return plain_tooltip(column.help);
        case Qt::TextAlignmentRole:
            return alignment_of(column);
        default:
            return {};
    }
}

void TableModel::sort(int column, Qt::SortOrder order) {
    set_order(arrange(table_, {column, order}));
}

}  // namespace interloci::ui
