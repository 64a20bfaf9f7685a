#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/genotype/dataset.h"
#include "core/work/work_units.h"

namespace interloci {

/// How many kept SNPs each SNP is compared with.
inline constexpr std::size_t pruning_window = 50;

/// Walks each chromosome by position, and drops a SNP whose r² with one of the last `pruning_window` SNPs
/// kept is above `most_r2`. Returns for each SNP the r² for which it was dropped, or 0 if it is kept.
std::vector<double> prune_by_ld(const GenotypeMatrix& genotypes, std::span<const Variant> variants,
                                double most_r2, UnitRunner& runner);

/// The SNPs for principal components and kinship, in file order: up to `most` evenly spaced autosomal ones,
/// with a minor allele frequency of 0.05 and a call rate of a half or more, then pruned at r² 0.2.
std::vector<Index> ancestry_snps(const GenotypeMatrix& genotypes, std::span<const Variant> variants,
                                 std::size_t most, UnitRunner& runner);

}  // namespace interloci
