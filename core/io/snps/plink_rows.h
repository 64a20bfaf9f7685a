#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "core/base/message.h"
#include "core/io/text/table_reader.h"

namespace interloci {

/// One of the columns of a .fam or a .bim, whose order is fixed.
struct FixedColumn {
    Message meaning;                          ///< For messages: "family ID".
    bool (*is_named)(std::string_view cell);  ///< Whether a header cell stands for this column.
};

/// Passes each data row to `consume`. Comments are skipped, and a title and a header at the top. No other row
/// is, since rows are matched to genotypes by their order alone. Throws InputError if there is no row, if the
/// header has the columns in another order, or if rows separated by spaces differ in length.
void for_each_data_row(TableReader& reader, const std::filesystem::path& path,
                       std::span<const FixedColumn> columns,
                       const std::function<void(const TableRow&)>& consume);

/// Throws the InputError for a row that does not have these columns.
[[noreturn]] void throw_wrong_columns(const std::filesystem::path& path, const TableRow& row,
                                      std::span<const FixedColumn> columns);

/// The text as one cell of a file that is split at blanks, with 0 for none.
std::string plink_cell(std::string_view text);
void append_plink_cell(std::string_view text, std::string& row);

}  // namespace interloci
