#pragma once

#include <algorithm>
#include <boost/align/aligned_allocator.hpp>
#include <cstddef>
#include <span>
#include <vector>

// Vectors and matrices whose sums, unlike a library's, are taken in one order on every CPU. So results depend
// on neither the instruction set nor the caches.
namespace interloci {

/// A matrix by rows, which starts as zeros. Each row is padded with zeros to a multiple of eight values.
template <class Real>
class PaddedMatrix {
public:
    PaddedMatrix() = default;
    PaddedMatrix(std::size_t rows, std::size_t columns) { reset(rows, columns); }

    /// Gives it a new size, and zeros. Its memory is reused.
    void reset(std::size_t rows, std::size_t columns) {
        rows_ = rows;
        columns_ = columns;
        values_.assign(rows * stride(), 0);
    }

    std::size_t rows() const { return rows_; }
    std::size_t columns() const { return columns_; }
    std::size_t stride() const { return (columns_ + 7) / 8 * 8; }

    std::span<Real> operator[](std::size_t row) { return {values_.data() + row * stride(), columns_}; }
    std::span<const Real> operator[](std::size_t row) const {
        return {values_.data() + row * stride(), columns_};
    }

    /// All rows, with their padding.
    std::span<Real> values() { return values_; }
    std::span<const Real> values() const { return values_; }

    /// The first `size` rows and columns of a square matrix, or all that it has.
    PaddedMatrix corner(std::size_t size) const {
        size = std::min(size, rows_);
        PaddedMatrix part(size, size);
        for (std::size_t row = 0; row < size; ++row) {
            std::ranges::copy((*this)[row].first(size), part[row].begin());
        }
        return part;
    }

    /// The square of each entry.
    PaddedMatrix squared() const;
    /// With row i multiplied by `factors[i]`.
    PaddedMatrix with_rows_times(const Real* factors) const;

private:
    std::size_t rows_ = 0;
    std::size_t columns_ = 0;
    std::vector<Real, boost::alignment::aligned_allocator<Real, 64>> values_;
};

using FloatMatrix = PaddedMatrix<float>;
using DoubleMatrix = PaddedMatrix<double>;

double dot_product(std::span<const float> first, std::span<const float> second);
double dot_product(std::span<const double> first, std::span<const double> second);

/// Adds `factor` × `values` to `sum`.
void add_multiple(double factor, std::span<const float> values, std::span<float> sum);

/// `product` may be one of the other two.
void multiply_entries(std::span<const float> first, std::span<const float> second, std::span<float> product);

/// Takes out of `values` whatever lies along the orthonormal rows of `basis`.
void clear_along(const FloatMatrix& basis, std::span<float> values);
/// The same for each row.
void clear_along(const FloatMatrix& basis, FloatMatrix& rows);

/// Takes Σ factors[k] × row k of `rows` off `values`, which line up with the columns from `first_column` on.
void subtract_rows(std::span<const float> factors, const FloatMatrix& rows, std::size_t first_column,
                   std::span<float> values);

/// Entry (i, j) is the inner product of row i of `first` and row j of `second`.
FloatMatrix row_products(const FloatMatrix& first, const FloatMatrix& second);

/// Adds the products of the rows with each other to `sums`. Only its entries (i, j ≤ i) are then complete.
void add_lower_products(const FloatMatrix& rows, FloatMatrix& sums);

/// row_products() with a small square matrix that has zeros above its diagonal, in half the time.
FloatMatrix products_with_lower(const FloatMatrix& first, const FloatMatrix& lower);

/// left × right.
DoubleMatrix matrix_product(const DoubleMatrix& left, const DoubleMatrix& right);

/// Adds leftᵀ × right to `sum`. It takes as many columns of `right` as `sum` has, from `first_column` on,
/// which is a multiple of eight.
void add_cross_product(const DoubleMatrix& left, const DoubleMatrix& right, DoubleMatrix& sum,
                       std::size_t first_column = 0);

}  // namespace interloci
