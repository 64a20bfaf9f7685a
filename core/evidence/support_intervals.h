#pragma once

#include "core/evidence/candidate_tests.h"
#include "core/evidence/finding.h"

namespace interloci {

/// Gives the finding an interval of likely positions for each member, unless one has no position. It is the
/// 2-LOD support interval (van Ooijen 1992): it spans the SNPs that, in the member's place, give a P value
/// within a factor of 100 of the best, and reaches to the next SNP on each side.
void set_support_intervals(const TestedCohort& tested, const SnpSet& members, Finding& finding);

}  // namespace interloci
