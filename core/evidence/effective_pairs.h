#pragma once

#include "core/genotype/dataset.h"
#include "core/stats/p_value.h"

namespace interloci {

/// The share of all pairs' tests that count as independent at this threshold.
///
/// Under LD, chance results come in clumps, and the family-wise error rate is at most the expected number of
/// clumps (Hunter 1976; Siegmund and Yakir 2007). A clump is counted at its first SNP in each direction. The
/// chance that a SNP beyond the threshold is the first comes from simulating its earlier neighbours'
/// statistics, and a pair's is the product of two such. With no LD it is exactly 1.
double effective_share_of_pairs(const Cohort& cohort, PValue threshold);

}  // namespace interloci
