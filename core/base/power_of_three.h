#pragma once

#include <cstddef>

namespace interloci {

/// The number of genotype combinations of `exponent` SNPs.
constexpr std::size_t power_of_three(std::size_t exponent) {
    std::size_t power = 1;
    while (exponent-- > 0) {
        power *= 3;
    }
    return power;
}

}  // namespace interloci
