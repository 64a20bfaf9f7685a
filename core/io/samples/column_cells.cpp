#include "core/io/samples/column_cells.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/io/text/table_reader.h"
#include "core/io/text/text_file.h"
#include "core/io/text/written_number.h"

namespace interloci {

bool is_missing_mark(std::string_view text) {
    // The empty name stands for cells of punctuation alone, such as "." and "-".
    return is_named(text, {"", "?", "na", "n/a", "<na>", "nan", "nd", "null", "missing", "unknown"});
}

std::string clash_with(const TraitCell& other) {
    return fmt::format("but line {} has {}", other.line, excerpt(other.text));
}

ColumnCells::ColumnCells(std::string subject, std::span<const TraitCell> cells, std::filesystem::path source)
    : subject_(std::move(subject)), cells_(cells), source_(std::move(source)) {}

const TraitCell* ColumnCells::find(const std::function<bool(std::string_view)>& test) const {
    const auto found = std::ranges::find_if(
        cells_, [&](const TraitCell& cell) { return test(cell.text) && !is_missing_mark(cell.text); });
    return found == cells_.end() ? nullptr : &*found;
}

void ColumnCells::refuse(const TraitCell& cell, std::string_view why, std::string remedy) const {
    throw InputError(source_, cell.line,
                     Message::tr("%1 has the value %2, %3.").arg(subject_, excerpt(cell.text), why),
                     std::move(remedy));
}

char ColumnCells::decimal_mark(char likely) const {
    const char other = likely == '.' ? ',' : '.';
    const auto unreadable_with = [&](char mark) {
        return find([&](std::string_view text) { return !parse_written_number(text, mark); });
    };
    const TraitCell* needs_other = unreadable_with(likely);
    const TraitCell* needs_likely = unreadable_with(other);
    if (needs_other != nullptr && needs_likely != nullptr) {
        refuse(*needs_other, clash_with(*needs_likely) + ", with another decimal mark",
               "Write every number with a decimal point and no thousands separator.");
    }
    if (needs_other != nullptr) {
        return other;
    }
    if (needs_likely == nullptr) {
        require_clear_marks(likely, other);
    }
    return likely;
}

/// For a column that either decimal mark can read, such as 1.234 and 56.789. The likely mark is believed,
/// unless numbers like 987 among them show that it parts thousands.
void ColumnCells::require_clear_marks(char likely, char other) const {
    const bool has_hundreds =
        find([](std::string_view text) { return parse_integer(text) >= 100; }) != nullptr;
    for (const char mark : {other, has_hundreds ? likely : other}) {
        if (const TraitCell* doubtful =
                find([&](std::string_view text) { return text.find(mark) != text.npos; })) {
            refuse(*doubtful, fmt::format("in which '{}' may mark decimals or thousands", mark),
                   "Remove the thousands separators, or else write the numbers with a fourth decimal.");
        }
    }
}

std::vector<double> ColumnCells::numbers(char mark) const {
    std::vector<double> values;
    values.reserve(cells_.size());
    for (const TraitCell& cell : cells_) {
        const double value = parse_written_number(cell.text, mark).value_or(missing_code);
        values.push_back(value == missing_code ? std::numeric_limits<double>::quiet_NaN() : value);
    }
    return values;
}

}  // namespace interloci
