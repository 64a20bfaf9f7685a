#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/genotype/dataset.h"

namespace interloci {

/// Greedy LD pruning: up to `count` SNPs of `ranked`, in its order, without those that do not vary or are in
/// high LD (r² > 0.8) with a better SNP nearby.
std::vector<Index> thin_by_ld(const Cohort& cohort, std::span<const Index> ranked, std::size_t count);

}  // namespace interloci
