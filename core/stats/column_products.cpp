#include "core/stats/column_products.h"

namespace interloci {

double ColumnProducts::gain(std::size_t column) const {
    return information(column) > 0 ? scores[column] * scores[column] / information(column) : 0;
}

/// Takes `factor` × the pivot from the column.
void ColumnProducts::subtract(std::size_t pivot, double factor, std::size_t column) {
    for (std::size_t other = 0; other < size; ++other) {
        products[column][other] -= factor * products[pivot][other];
    }
    for (std::size_t other = 0; other < size; ++other) {
        products[other][column] -= factor * products[other][pivot];
    }
    scores[column] -= factor * scores[pivot];
}

void ColumnProducts::eliminate(std::size_t pivot, ColumnProducts* other) {
    for (std::size_t column = pivot + 1; column < size && information(pivot) > 0; ++column) {
        const double factor = products[column][pivot] / information(pivot);
        subtract(pivot, factor, column);
        if (other != nullptr) {
            other->subtract(pivot, factor, column);
        }
    }
}

void ColumnProducts::orthogonalise(const Row& lengths, ColumnProducts& other) {
    constexpr double least_new_share = 1e-6;
    for (std::size_t column = 0; column < size; ++column) {
        if (information(column) > least_new_share * lengths[column]) {
            eliminate(column, &other);
        } else {
            subtract(column, 1, column);
            other.subtract(column, 1, column);
        }
    }
}

}  // namespace interloci
