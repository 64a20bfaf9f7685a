#pragma once

#include <cstddef>

// For loops over samples that add in the same order on every CPU. Lengths are multiples of four.
namespace interloci {

/// Four doubles at any address.
using Four [[gnu::vector_size(32), gnu::aligned(8), gnu::may_alias]] = double;

[[gnu::always_inline]] inline const Four& four_at(const double* place) {
    return *reinterpret_cast<const Four*>(place);
}

[[gnu::always_inline]] inline Four& four_at(double* place) {
    return *reinterpret_cast<Four*>(place);
}

[[gnu::always_inline]] inline double sum_of_lanes(const Four& lanes) {
    return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]);
}

[[gnu::always_inline]] inline void add_multiple(double* sums, double factor, const double* row,
                                                std::size_t length) {
#pragma GCC unroll 4
    for (std::size_t place = 0; place < length; place += 4) {
        four_at(sums + place) += factor * four_at(row + place);
    }
}

[[gnu::always_inline]] inline double dot(const double* first, const double* second, std::size_t length) {
    Four sums{};
#pragma GCC unroll 4
    for (std::size_t place = 0; place < length; place += 4) {
        sums += four_at(first + place) * four_at(second + place);
    }
    return sum_of_lanes(sums);
}

}  // namespace interloci
