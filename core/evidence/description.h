#pragma once

#include "core/evidence/candidate_tests.h"
#include "core/evidence/finding.h"

namespace interloci {

/// A finding with the set's members, tests, cells and effect. Its correction, flags and grade are not yet
/// set.
Finding describe_set(const TestedCohort& tested, const TestedSet& set);

/// The effect of a term given the null model. The interval uses the sandwich variance (linear) or is Wald's
/// (logistic). If an odds ratio is 0 or infinite, its finite bound comes from the profile likelihood (Venzon
/// and Moolgavkar 1988).
Effect estimate_effect(const NullModel& null, const Term& term);

}  // namespace interloci
