#pragma once

#include <vector>

#include "core/evidence/finding.h"
#include "core/evidence/search_space.h"
#include "core/genotype/exposure.h"
#include "core/stats/term_fit.h"

namespace interloci {

/// The effect of a finding's term in each stratum of a covariate, from a fit to that stratum alone, with
/// Cochran's test of their differences. `members` are the finding's SNPs in the cohort.
std::vector<GroupEffect> split_finding(const Cohort& cohort, RegressionModel model, const Finding& finding,
                                       const SnpSet& members, const Exposure& covariate);

}  // namespace interloci
