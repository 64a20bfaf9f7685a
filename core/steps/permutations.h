#pragma once

#include <vector>

#include "core/evidence/finding.h"
#include "core/pairs/pair_scan.h"

namespace interloci {

/// A permutation test on the smallest P value (Churchill and Doerge, 1994). It shuffles the trait with its
/// covariates `count` times, scans all pairs each time, and gives each finding of two SNPs the share of scans
/// whose best pair is as strong. Its null hypothesis is that no SNP is associated with the trait at all,
/// which is stronger than that none interact.
void add_permutation_p(std::vector<Finding>& findings, Cohort cohort, PairScanSettings settings, long count,
                       long seed, UnitRunner& runner);

}  // namespace interloci
