#pragma once

#include <cstddef>
#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace interloci {

/// A sample's value as written; empty for a sample that has no row.
struct TraitCell {
    std::string_view text;
    std::size_t line = 0;
};

/// Whether the text marks a missing value: NA, a full stop, nothing at all, and the like.
bool is_missing_mark(std::string_view text);

/// PLINK's code for a missing value, in any column.
inline constexpr double missing_code = -9;

/// A column of traits or covariates as written, with what it takes to read its numbers and to refuse it.
class ColumnCells {
public:
    /// `subject` opens a message: "The trait 'BMI'".
    ColumnCells(std::string subject, std::span<const TraitCell> cells, std::filesystem::path source);

    std::span<const TraitCell> cells() const { return cells_; }

    /// The first cell that passes the test and is not missing, or null.
    const TraitCell* find(const std::function<bool(std::string_view)>& test) const;

    /// Throws InputError. `why` follows "has the value 'x', ".
    [[noreturn]] void refuse(const TraitCell& cell, std::string_view why, std::string remedy) const;

    /// For a column of numbers. Throws InputError where its cells disagree, or leave the mark in doubt.
    char decimal_mark(char likely) const;

    /// NaN for a missing value.
    std::vector<double> numbers(char mark) const;

private:
    void require_clear_marks(char likely, char other) const;

    std::string subject_;
    std::span<const TraitCell> cells_;
    std::filesystem::path source_;
};

/// For ColumnCells::refuse: "but line 7 has 'x'".
std::string clash_with(const TraitCell& other);

}  // namespace interloci
