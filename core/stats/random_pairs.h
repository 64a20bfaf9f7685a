#pragma once

#include <array>
#include <vector>

#include "core/genotype/genotype_matrix.h"

namespace interloci {

using SnpPair = std::array<Index, 2>;

/// Up to `draws` pairs of different SNPs, in ascending order.
std::vector<SnpPair> distinct_random_pairs(std::size_t snps, std::size_t draws, long seed);

}  // namespace interloci
