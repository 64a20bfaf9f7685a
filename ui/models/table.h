#pragma once

#include <QColor>
#include <QString>
#include <functional>
#include <vector>

#include "ui/drawing/plot_data.h"

namespace interloci::ui {

/// Each function takes the number of a record, so no cell is made before it is shown. All but `colour` may be
/// called on any thread.
struct TableColumn {
    QString title{};
    QString help{};
    std::function<QString(std::size_t)> text{};
    /// What the column sorts by, with NaN always last. Without it the column sorts by its text.
    std::function<double(std::size_t)> key{};
    bool is_number = false;
    std::function<QColor(std::size_t)> colour{};
    /// What is exported, unrounded and unabridged. Without it the text is.
    std::function<PlotData::Cell(std::size_t)> value{};
    /// The text as it is stored, which a long table sorts far faster by.
    std::function<const std::string&(std::size_t)> name{};
};

/// One of a record's SNPs. It points into the table's own data.
struct Site {
    const std::string* snp = nullptr;
    const std::string* chrom = nullptr;  ///< Null if its place is not known.
    std::int64_t pos = 0;
};

struct Table {
    std::size_t records = 0;
    std::vector<TableColumn> columns{};
    /// A record's SNPs; left out for a table that is not about SNPs.
    std::function<std::vector<std::string>(std::size_t)> snps{};
    /// Adds the same to a list, without copying them. Filters need it.
    std::function<void(std::size_t, std::vector<Site>&)> sites{};
    /// The other columns of the study's table, which the user may add.
    std::vector<TableColumn> more_columns{};
};

}  // namespace interloci::ui
