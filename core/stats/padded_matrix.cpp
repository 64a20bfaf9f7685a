#include "core/stats/padded_matrix.h"

#include <algorithm>
#include <array>

#include "core/base/cpu_clones.h"
#include "core/stats/four_doubles.h"

namespace interloci {
namespace {

using Eight [[gnu::vector_size(32), gnu::aligned(4), gnu::may_alias]] = float;

/// Single precision adds up no more than this many terms. So many of some dozen rows also fit the cache.
constexpr std::size_t terms_at_once = 1024;

[[gnu::always_inline]] inline const Eight& eight_at(const float* values) {
    return *reinterpret_cast<const Eight*>(values);
}

[[gnu::always_inline]] inline float sum_of_lanes(const Eight& lanes) {
    return ((lanes[0] + lanes[4]) + (lanes[2] + lanes[6])) + ((lanes[1] + lanes[5]) + (lanes[3] + lanes[7]));
}

INTERLOCI_AVX2_CLONES
float short_dot_product(const float* first, const float* second, std::size_t count) {
    Eight even{};
    Eight odd{};
    std::size_t place = 0;
    for (; place + 16 <= count; place += 16) {
        even += eight_at(first + place) * eight_at(second + place);
        odd += eight_at(first + place + 8) * eight_at(second + place + 8);
    }
    even += odd;
    float sum = sum_of_lanes(even);
    for (; place < count; ++place) {
        sum += first[place] * second[place];
    }
    return sum;
}

INTERLOCI_AVX2_CLONES
void add_short_multiple(float factor, const float* values, float* sum, std::size_t count) {
    for (std::size_t place = 0; place < count; ++place) {
        sum[place] += factor * values[place];
    }
}

INTERLOCI_AVX2_CLONES
void multiply_floats(const float* first, const float* second, float* product, std::size_t count) {
    for (std::size_t place = 0; place < count; ++place) {
        product[place] = first[place] * second[place];
    }
}

/// The values stay in registers while all rows are taken off them.
INTERLOCI_AVX2_CLONES
void subtract_multiples(std::span<const float> factors, const float* rows, std::size_t stride,
                        std::span<float> values) {
    constexpr std::size_t vectors = 8;
    std::size_t place = 0;
    for (; place + 8 * vectors <= values.size(); place += 8 * vectors) {
        Eight left[vectors];
#pragma GCC unroll 8
        for (std::size_t part = 0; part < vectors; ++part) {
            left[part] = eight_at(&values[place + 8 * part]);
        }
        for (std::size_t row = 0; row < factors.size(); ++row) {
#pragma GCC unroll 8
            for (std::size_t part = 0; part < vectors; ++part) {
                left[part] -= factors[row] * eight_at(rows + row * stride + place + 8 * part);
            }
        }
#pragma GCC unroll 8
        for (std::size_t part = 0; part < vectors; ++part) {
            *reinterpret_cast<Eight*>(&values[place + 8 * part]) = left[part];
        }
    }
    for (; place < values.size(); ++place) {
        for (std::size_t row = 0; row < factors.size(); ++row) {
            values[place] -= factors[row] * rows[row * stride + place];
        }
    }
}

/// The rows of the second factor stay in the first cache, while those of the first pass by.
constexpr std::size_t tile_rows = 2;
constexpr std::size_t tile_columns = 4;

/// Adds the terms from `begin` to `end` for the tile of `sums` that starts at (`row`, `column`).
INTERLOCI_AVX2_CLONES
void add_tile(const FloatMatrix& first, const FloatMatrix& second, std::size_t row, std::size_t column,
              std::size_t begin, std::size_t end, FloatMatrix& sums) {
    std::array<const float*, tile_rows> left{};
    std::array<const float*, tile_columns> right{};
    for (std::size_t place = 0; place < tile_rows; ++place) {
        left[place] = first[std::min(row + place, first.rows() - 1)].data();
    }
    for (std::size_t place = 0; place < tile_columns; ++place) {
        right[place] = second[std::min(column + place, second.rows() - 1)].data();
    }
    Eight tile[tile_rows * tile_columns]{};
    for (std::size_t term = begin; term < end; term += 8) {
#pragma GCC unroll 8
        for (std::size_t cell = 0; cell < tile_rows * tile_columns; ++cell) {
            tile[cell] +=
                eight_at(left[cell / tile_columns] + term) * eight_at(right[cell % tile_columns] + term);
        }
    }
#pragma GCC unroll 8
    for (std::size_t cell = 0; cell < tile_rows * tile_columns; ++cell) {
        if (row + cell / tile_columns < first.rows() && column + cell % tile_columns < second.rows()) {
            sums[row + cell / tile_columns][column + cell % tile_columns] += sum_of_lanes(tile[cell]);
        }
    }
}

void add_row_products(const FloatMatrix& first, const FloatMatrix& second, bool is_lower_half,
                      FloatMatrix& sums) {
    for (std::size_t begin = 0; begin < first.stride(); begin += terms_at_once) {
        const std::size_t end = std::min(begin + terms_at_once, first.stride());
        for (std::size_t column = 0; column < second.rows(); column += tile_columns) {
            for (std::size_t row = is_lower_half ? column : 0; row < first.rows(); row += tile_rows) {
                add_tile(first, second, row, column, begin, end, sums);
            }
        }
    }
}

/// Entry (i, k) of the left factor is at left[i × across + k × down], so it may be a transpose. Four rows of
/// eight sums stay in registers for the whole of their `depth`.
INTERLOCI_AVX2_CLONES
void multiply_into(const double* left, std::size_t across, std::size_t down, const double* right,
                   std::size_t right_stride, std::size_t depth, DoubleMatrix& sum) {
    for (std::size_t row = 0; row < sum.rows(); row += 4) {
        std::array<const double*, 4> lefts{};
        for (std::size_t place = 0; place < lefts.size(); ++place) {
            lefts[place] = left + std::min(row + place, sum.rows() - 1) * across;
        }
        for (std::size_t column = 0; column < sum.columns(); column += 8) {
            Four sums[8]{};
            for (std::size_t step = 0; step < depth; ++step) {
                const double* values = right + step * right_stride + column;
#pragma GCC unroll 8
                for (std::size_t part = 0; part < 8; ++part) {
                    sums[part] +=
                        lefts[part / 2][step * down] * *reinterpret_cast<const Four*>(values + part % 2 * 4);
                }
            }
#pragma GCC unroll 8
            for (std::size_t part = 0; part < 8; ++part) {
                if (row + part / 2 < sum.rows()) {
                    *reinterpret_cast<Four*>(sum[row + part / 2].data() + column + part % 2 * 4) +=
                        sums[part];
                }
            }
        }
    }
}

}  // namespace

template <class Real>
PaddedMatrix<Real> PaddedMatrix<Real>::squared() const {
    PaddedMatrix squares = *this;
    for (Real& value : squares.values_) {
        value *= value;
    }
    return squares;
}

template <class Real>
PaddedMatrix<Real> PaddedMatrix<Real>::with_rows_times(const Real* factors) const {
    PaddedMatrix scaled = *this;
    for (std::size_t row = 0; row < rows_; ++row) {
        const Real factor = factors[row];
        for (Real& value : scaled[row]) {
            value *= factor;
        }
    }
    return scaled;
}

template class PaddedMatrix<float>;
template class PaddedMatrix<double>;

double dot_product(std::span<const double> first, std::span<const double> second) {
    std::array<double, 4> sums{};
    std::size_t place = 0;
    for (; place + sums.size() <= first.size(); place += sums.size()) {
        for (std::size_t lane = 0; lane < sums.size(); ++lane) {
            sums[lane] += first[place + lane] * second[place + lane];
        }
    }
    for (; place < first.size(); ++place) {
        sums[0] += first[place] * second[place];
    }
    return (sums[0] + sums[1]) + (sums[2] + sums[3]);
}

double dot_product(std::span<const float> first, std::span<const float> second) {
    double sum = 0;
    for (std::size_t begin = 0; begin < first.size(); begin += terms_at_once) {
        sum +=
            short_dot_product(&first[begin], &second[begin], std::min(terms_at_once, first.size() - begin));
    }
    return sum;
}

void add_multiple(double factor, std::span<const float> values, std::span<float> sum) {
    add_short_multiple(static_cast<float>(factor), values.data(), sum.data(), values.size());
}

void multiply_entries(std::span<const float> first, std::span<const float> second, std::span<float> product) {
    multiply_floats(first.data(), second.data(), product.data(), first.size());
}

void clear_along(const FloatMatrix& basis, std::span<float> values) {
    for (std::size_t row = 0; row < basis.rows(); ++row) {
        add_multiple(-dot_product(basis[row], values), basis[row], values);
    }
}

void clear_along(const FloatMatrix& basis, FloatMatrix& rows) {
    const FloatMatrix along = row_products(rows, basis);
    for (std::size_t first = 0; first < rows.columns(); first += terms_at_once) {
        for (std::size_t row = 0; row < rows.rows(); ++row) {
            subtract_rows(along[row], basis, first,
                          rows[row].subspan(first, std::min(terms_at_once, rows.columns() - first)));
        }
    }
}

void subtract_rows(std::span<const float> factors, const FloatMatrix& rows, std::size_t first_column,
                   std::span<float> values) {
    subtract_multiples(factors, rows.values().data() + first_column, rows.stride(), values);
}

FloatMatrix row_products(const FloatMatrix& first, const FloatMatrix& second) {
    FloatMatrix sums(first.rows(), second.rows());
    add_row_products(first, second, false, sums);
    return sums;
}

void add_lower_products(const FloatMatrix& rows, FloatMatrix& sums) {
    add_row_products(rows, rows, true, sums);
}

FloatMatrix products_with_lower(const FloatMatrix& first, const FloatMatrix& lower) {
    FloatMatrix sums(first.rows(), lower.rows());
    for (std::size_t column = 0; column < lower.rows(); column += tile_columns) {
        const std::size_t end = std::min((column + tile_columns + 7) / 8 * 8, first.stride());
        for (std::size_t row = 0; row < first.rows(); row += tile_rows) {
            add_tile(first, lower, row, column, 0, end, sums);
        }
    }
    return sums;
}

DoubleMatrix matrix_product(const DoubleMatrix& left, const DoubleMatrix& right) {
    DoubleMatrix result(left.rows(), right.columns());
    multiply_into(left[0].data(), left.stride(), 1, right[0].data(), right.stride(), left.columns(), result);
    return result;
}

void add_cross_product(const DoubleMatrix& left, const DoubleMatrix& right, DoubleMatrix& sum,
                       std::size_t first_column) {
    multiply_into(left[0].data(), 1, left.stride(), right[0].data() + first_column, right.stride(),
                  left.rows(), sum);
}

}  // namespace interloci
