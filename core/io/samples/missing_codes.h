#pragma once

#include <cstddef>
#include <span>
#include <vector>

// Surveys, biobanks and breeders write a missing record as a number. These functions find numbers that look
// so. They only raise the question: the user says whether such a value is missing or real.
namespace interloci {

/// What is known of a column besides its values.
struct ColumnFacts {
    bool is_measurement = false;  ///< It is declared one, so it is no yes/no answer with stray codes.
    bool is_positive = false;     ///< Its name is that of something that cannot be 0, such as height.
};

/// The values, ascending, that stand apart from the rest as codes do:
/// - a row of nines or the like (-999, 888, 99), or any repeated whole number, far beyond the rest;
/// - a few negative whole numbers below values that otherwise stop at 0 or above;
/// - 0, well below a measurement that does not come near it;
/// - 7, 8 or 9 above a short scale, or any stray far above two codes.
/// NaNs are skipped.
std::vector<double> likely_missing_codes(std::span<const double> values, ColumnFacts column);

/// Whether it is such as -999, 888, 9998, 99.9 or -99.
bool is_row_of_nines(double value);

/// Whether chance alone could have put `count` more values at `code`, judging by the values around it.
bool blends_in(double code, std::size_t count, std::span<const double> values);

}  // namespace interloci
