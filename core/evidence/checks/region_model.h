#pragma once

#include <span>
#include <vector>

#include "core/evidence/tested_cohort.h"

namespace interloci {

/// The SNPs near a set whose own effects add to those of its members. Together they stand in for any untyped
/// variant there, which a product of two SNPs can otherwise tag (Wood et al. 2014).
struct RegionModel {
    std::vector<Index> snps;
    double chi_square = 0;  ///< What they explain.
};

/// Forward selection by score tests, among the SNPs on the members' chromosomes: the nearest, an even sample
/// of the rest, and those of `strong_snps`. Each may enter by its allele count or by heterozygosity.
RegionModel select_region_model(const TestedCohort& tested, std::span<const Index> members,
                                std::span<const Index> strong_snps);

}  // namespace interloci
