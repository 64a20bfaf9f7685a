#pragma once

#include <vector>

#include "core/guided/search_size.h"

namespace interloci::guided {

/// Beam search (Lowerre 1976). For each form it scores every pair of a seed and another SNP of the pool,
/// keeps the best, extends each by every SNP, and so on to the highest order. Returns the kept patterns whose
/// posterior odds, among `snps` SNPs, are not negligible. The `queries` are extended too, whatever their
/// evidence.
std::vector<ScoredPattern> run_beam(const SnpPool& pool, const SearchSize& size, std::size_t snps,
                                    UnitRunner& runner, std::span<const Pattern> queries = {});

}  // namespace interloci::guided
