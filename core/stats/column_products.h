#pragma once

#include <array>
#include <cstddef>

namespace interloci {

/// The inner products of a few columns under some metric, with each column's score. Gaussian elimination
/// turns them into those of the columns given the earlier ones.
struct ColumnProducts {
    static constexpr std::size_t most_columns = 12;
    using Row = std::array<double, most_columns>;

    std::size_t size = 0;
    std::array<Row, most_columns> products{};
    Row scores{};

    /// A column's sum of squares. It is 0 once the column has been dropped.
    double information(std::size_t column) const { return products[column][column]; }
    /// The sum of squares that the column explains, once the earlier ones have been eliminated.
    double gain(std::size_t column) const;

    /// Makes the later columns orthogonal to this one. `other` holds the same columns under another metric,
    /// and follows the change.
    void eliminate(std::size_t pivot, ColumnProducts* other = nullptr);

    /// Eliminates each column in turn. One whose information falls to a millionth of its `length` is
    /// collinear with the earlier ones, and is dropped from both.
    void orthogonalise(const Row& lengths, ColumnProducts& other);

private:
    void subtract(std::size_t pivot, double factor, std::size_t column);
};

}  // namespace interloci
