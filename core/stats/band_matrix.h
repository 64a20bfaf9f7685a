#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <span>
#include <vector>

// Symmetric band matrices, and their Cholesky factors.
namespace interloci {

inline constexpr std::size_t band_width = 8;

/// The lower half. Element k of row i is the entry (i, i − k).
using BandMatrix = std::vector<std::array<double, band_width + 1>>;

/// The lower factor L of I + scale × matrix = L Lᵀ. If that is not positive definite, the last row has a NaN.
inline BandMatrix factor_beside_identity(const BandMatrix& matrix, double scale) {
    BandMatrix factor(matrix.size());
    for (std::size_t row = 0; row < matrix.size(); ++row) {
        const std::size_t reach = std::min(row, band_width);
        for (std::size_t back = reach + 1; back-- > 0;) {
            double entry = scale * matrix[row][back] + (back == 0 ? 1 : 0);
            for (std::size_t further = back + 1; further <= reach; ++further) {
                entry -= factor[row][further] * factor[row - back][further - back];
            }
            factor[row][back] = back == 0 ? std::sqrt(entry) : entry / factor[row - back][0];
        }
    }
    return factor;
}

/// Replaces several columns x, held side by side in `rows`, by L⁻¹x.
template <class Row>
[[gnu::always_inline]] inline void solve_lower(const BandMatrix& factor, std::span<Row> rows) {
    for (std::size_t row = 0; row < factor.size(); ++row) {
        Row rest = rows[row];
        for (std::size_t back = std::min(row, band_width); back > 0; --back) {
            const double entry = factor[row][back];
#pragma GCC unroll 12
            for (std::size_t lane = 0; lane < rest.size(); ++lane) {
                rest[lane] -= entry * rows[row - back][lane];
            }
        }
        const double inverse = 1 / factor[row][0];
#pragma GCC unroll 12
        for (std::size_t lane = 0; lane < rest.size(); ++lane) {
            rows[row][lane] = inverse * rest[lane];
        }
    }
}

/// The same by L⁻ᵀx.
template <class Row>
void solve_upper(const BandMatrix& factor, std::span<Row> rows) {
    for (std::size_t row = factor.size(); row-- > 0;) {
        for (std::size_t lane = 0; lane < rows[row].size(); ++lane) {
            rows[row][lane] /= factor[row][0];
            for (std::size_t back = std::min(row, band_width); back > 0; --back) {
                rows[row - back][lane] -= factor[row][back] * rows[row][lane];
            }
        }
    }
}

}  // namespace interloci
