#include "ui/report/table.h"

#include <QPainter>
#include <algorithm>
#include <numeric>

#include "ui/drawing/text_drawing.h"
#include "ui/drawing/theme.h"

namespace interloci::ui::report {
namespace {

constexpr double side_padding = 8;
constexpr double top_padding = 3;
constexpr qsizetype most_lines = 16;

TextStyle text_style(const Table::Cell& cell) {
    return {11, cell.colour.value_or(Theme::light().text), cell.colour.has_value()};
}

TextStyle detail_style() {
    return {9, Theme::light().muted};
}

double widest_line(const QString& text, const TextStyle& style) {
    double widest = 0;
    for (const QString& line : text.split(u'\n')) {
        widest = std::max(widest, style.width_of(line));
    }
    return widest;
}

std::vector<double> column_widths(const std::vector<std::vector<Table::Cell>>& rows, double room,
                                  bool spreads) {
    std::vector<double> widths(rows.front().size());
    for (const std::vector<Table::Cell>& row : rows) {
        for (std::size_t column = 0; column < widths.size(); ++column) {
            const Table::Cell& cell = row.at(column);
            const double text =
                std::max(widest_line(cell.text, text_style(cell)), widest_line(cell.detail, detail_style()));
            widths[column] = std::max(widths[column], text + 2 * side_padding + 2);
        }
    }
    std::vector<std::size_t> narrowest_first(widths.size());
    std::iota(narrowest_first.begin(), narrowest_first.end(), 0);
    std::ranges::sort(narrowest_first, {}, [&](std::size_t column) { return widths[column]; });
    std::size_t left = widths.size();
    for (const std::size_t column : narrowest_first) {
        widths[column] = std::min(widths[column], room / left--);
        room -= widths[column];
    }
    const double used = std::reduce(widths.begin(), widths.end());
    if (spreads) {
        std::ranges::for_each(widths, [&](double& width) { width += room * width / used; });
    } else {
        widths.back() += room;
    }
    return widths;
}

/// Limited, so that a row always fits on a page.
QStringList cell_lines(const QString& text, double width, const TextStyle& style) {
    QStringList lines = text.isEmpty() ? QStringList() : wrap_text(text, width, style);
    if (lines.size() > most_lines) {
        lines.resize(most_lines);
        lines.back() = QStringLiteral("…");
    }
    return lines;
}

Piece row_piece(const Table& table, const std::vector<Table::Cell>& row, const std::vector<double>& widths,
                bool is_header) {
    struct Block {
        QRectF box;
        Qt::Alignment alignment;
        QStringList lines;
        TextStyle style;
    };
    std::vector<Block> blocks;
    QRectF whole;
    for (std::size_t column = 0; column < widths.size(); ++column) {
        QRectF box(whole.right() + side_padding, top_padding, widths[column] - 2 * side_padding, 0);
        const Table::Cell& cell = row[column];
        for (const auto& [text, style] :
             {std::pair(cell.text, text_style(cell)), std::pair(cell.detail, detail_style())}) {
            blocks.push_back(
                {box, table.columns[column].alignment, cell_lines(text, box.width(), style), style});
            box.translate(0, blocks.back().lines.size() * style.line_height());
        }
        whole.setSize({whole.width() + widths[column], std::max(whole.height(), box.top() + top_padding)});
    }
    return {whole.height(), [=](QPainter& painter) {
                const Theme theme = Theme::light();
                if (is_header) {
                    painter.fillRect(whole, theme.panel);
                }
                painter.setPen(QPen(theme.grid, 0.7));
                painter.drawLine(whole.bottomLeft(), whole.bottomRight());
                for (const Block& block : blocks) {
                    draw_lines(painter, block.box, block.alignment, block.lines, block.style);
                }
            }};
}

}  // namespace

void Table::remove_column(std::size_t column) {
    columns.erase(columns.begin() + column);
    for (std::vector<Cell>& row : rows) {
        row.erase(row.begin() + column);
    }
}

void add_table(Pages& pages, const Table& table) {
    const bool has_header = std::ranges::any_of(
        table.columns, [](const Table::Column& column) { return !column.title.isEmpty(); });
    std::vector<std::vector<Table::Cell>> rows = table.rows;
    if (has_header) {
        rows.emplace(rows.begin());
        for (const Table::Column& column : table.columns) {
            rows.front().emplace_back(column.title, QString(), Theme::light().text);
        }
    }
    if (rows.empty()) {
        return;
    }
    const std::vector<double> widths = column_widths(rows, pages.width(), has_header);
    std::optional<std::size_t> header;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        Piece piece = row_piece(table, rows[row], widths, has_header && row == 0);
        piece.space_above = row == 0 ? 9 : 0;
        piece.stays_with_next = row + 1 < rows.size() && (row < 3 || row + 3 >= rows.size());
        piece.header = header;
        const std::size_t index = pages.add(std::move(piece));
        if (has_header && row == 0) {
            header = index;
        }
    }
}

}  // namespace interloci::ui::report
