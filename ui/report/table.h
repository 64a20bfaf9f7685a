#pragma once

#include <QColor>
#include <QString>
#include <optional>
#include <vector>

#include "ui/report/pages.h"

namespace interloci::ui::report {

struct Table {
    struct Column {
        QString title;
        Qt::Alignment alignment = Qt::AlignLeft;
    };

    struct Cell {
        /// Most cells are just their text.
        Cell(QString main_text, QString detail_text = {}, std::optional<QColor> emphasis = {})
            : text(std::move(main_text)), detail(std::move(detail_text)), colour(emphasis) {}

        QString text;
        QString detail;                ///< In smaller, quieter letters below.
        std::optional<QColor> colour;  ///< Makes the text bold as well.
    };

    std::vector<Column> columns;  ///< With no title in any, the table has no header.
    std::vector<std::vector<Cell>> rows{};

    /// For a column that applies to some studies only.
    void remove_column(std::size_t column);
};

inline Table::Column number_column(QString title) {
    return {std::move(title), Qt::AlignRight};
}

/// Columns are as wide as they need; where that is too much, the widest wrap. The header repeats on each
/// page.
void add_table(Pages& pages, const Table& table);

}  // namespace interloci::ui::report
