#include "core/io/snps/plink_rows.h"

#include <algorithm>
#include <utility>
#include <vector>

#include "core/base/error.h"
#include "core/io/text/text_file.h"
#include "core/io/text/written_number.h"

namespace interloci {
namespace {

Message list_of(std::span<const FixedColumn> columns) {
    std::vector<Message> meanings;
    for (const FixedColumn& column : columns) {
        meanings.push_back(column.meaning);
    }
    return Message::list(std::move(meanings));
}

const FixedColumn* column_named(std::string_view cell, std::span<const FixedColumn> columns) {
    const auto found =
        std::ranges::find_if(columns, [&](const FixedColumn& column) { return column.is_named(cell); });
    return found == columns.end() ? nullptr : &*found;
}

bool is_header(const TableRow& row, std::span<const FixedColumn> columns) {
    constexpr int fewest_names = 3;
    return std::ranges::count_if(row.cells, [&](std::string_view cell) {
               return column_named(cell, columns) != nullptr;
           }) >= fewest_names;
}

void require_usual_order(const TableRow& header, const std::filesystem::path& path,
                         std::span<const FixedColumn> columns) {
    for (std::size_t place = 0; place < columns.size(); ++place) {
        if (column_named(header.cell(place), columns) != nullptr &&
            !columns[place].is_named(header.cell(place))) {
            throw InputError(path, header.line,
                             Message::tr("The header has %1 in column %2, where the %3 belongs.")
                                 .arg(excerpt(header.cell(place)), place + 1, columns[place].meaning),
                             Message::tr("Put the columns in this order: %1.").arg(list_of(columns)));
        }
    }
}

/// Not a data row that has lost some cells, which would still hold a number, nor one that is broken inside
/// quotes.
bool is_title(const TableRow& row) {
    return row.is_comment || (!row.cell(0).starts_with('"') &&
                              (row.cells.size() == 1 ||
                               (row.cells.size() < 5 && std::ranges::none_of(row.cells, is_written_number))));
}

/// The first few rows, without any title and header.
std::vector<TableRow> opening_rows(TableReader& reader, const std::filesystem::path& path,
                                   std::span<const FixedColumn> columns) {
    constexpr std::size_t rows_tried = 20;
    std::vector<TableRow> rows;
    bool may_be_title = true;
    for (TableRow row; rows.size() < rows_tried && reader.next(row);) {
        if (!row.is_comment && may_be_title && is_header(row, columns)) {
            require_usual_order(row, path, columns);
            return {};
        }
        may_be_title = may_be_title && (row.is_comment || row.cells.size() != columns.size());
        rows.push_back(row);
    }
    const auto data = std::ranges::find_if_not(rows, is_title);
    if (data != rows.end()) {
        rows.erase(rows.begin(), data);
    }
    return rows;
}

}  // namespace

void for_each_data_row(TableReader& reader, const std::filesystem::path& path,
                       std::span<const FixedColumn> columns,
                       const std::function<void(const TableRow&)>& consume) {
    TableRow first;
    const auto visit = [&](const TableRow& row) {
        if (row.is_comment) {
            return;
        }
        consume(row);
        if (first.cells.empty()) {
            first = row;
        } else if (row.cells.size() != first.cells.size() && !reader.keeps_empty_cells()) {
            throw InputError(path, row.line,
                             Message::tr("The row has %n columns, but line %1 has %2.",
                                         "The row has %n column, but line %1 has %2.",
                                         static_cast<double>(row.cells.size()))
                                 .arg(first.line, first.cells.size()),
                             Message::tr("Look for a missing value, or for an ID with a space in it."));
        }
    };
    std::ranges::for_each(opening_rows(reader, path, columns), visit);
    for (TableRow row; reader.next(row);) {
        visit(row);
    }
    if (first.cells.empty()) {
        throw InputError(path, Message::tr("The file is empty."),
                         Message::tr("Copy the fileset again, or write it again with PLINK."));
    }
}

void throw_wrong_columns(const std::filesystem::path& path, const TableRow& row,
                         std::span<const FixedColumn> columns) {
    throw InputError(
        path, row.line,
        Message::tr("The row that begins %1 has %n columns, and %2 are expected: %3.",
                    "The row that begins %1 has %n column, and %2 are expected: %3.",
                    static_cast<double>(row.cells.size()))
            .arg(excerpt(row.cell(0)), columns.size(), list_of(columns)),
        Message::tr(
            "Mend the row, or remove it if it is a title. If the file was cut short, copy it again."));
}

std::string plink_cell(std::string_view text) {
    std::string cell;
    append_plink_cell(text, cell);
    return cell;
}

void append_plink_cell(std::string_view text, std::string& row) {
    for (const char letter : text.empty() ? "0" : text) {
        row += letter == ' ' ? '_' : letter;
    }
}

}  // namespace interloci
