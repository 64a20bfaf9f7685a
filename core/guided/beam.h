#pragma once

#include <vector>

#include "core/guided/search_size.h"

namespace interloci::guided {

/// Scores every pair of a seed and another SNP of the pool, keeps the best, extends each by every SNP, and so
/// on to the highest order, in each form. Returns the patterns kept whose posterior odds among `snps` SNPs
/// are worth weighing.
std::vector<ScoredPattern> run_beam(const SnpPool& pool, const SearchSize& size, std::size_t snps,
                                    UnitRunner& runner);

}  // namespace interloci::guided
