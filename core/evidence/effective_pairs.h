#pragma once

#include "core/genotype/dataset.h"
#include "core/stats/p_value.h"

namespace interloci {

/// The share of these SNPs that count as independent in tests of pairs at this threshold. The pairs between
/// two lists count as their number times both lists' shares.
///
/// Under LD, chance results come in clumps, and the family-wise error rate is at most the expected number of
/// clumps (Hunter 1976; Siegmund and Yakir 2007). A clump is counted at its first SNP in each direction. The
/// chance that a SNP beyond the threshold is the first comes from simulating its earlier neighbours'
/// statistics. With no LD it is exactly 1.
double effective_share_of_snps(const Cohort& cohort, std::span<const Index> snps, PValue threshold);

}  // namespace interloci
