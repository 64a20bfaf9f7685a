#pragma once

#include "core/evidence/checks/artefact_checks.h"

// From a set's tests and checks to its row of findings.tsv.
namespace interloci {

/// The set's finding, corrected for its family and not yet graded. It may add the flag Inflated to `outcome`.
Finding corrected_finding(const TestedCohort& tested, const SearchSpace& space, const TestedSet& set,
                          CheckOutcome& outcome);

/// Sets the finding's grade and flags. `threshold` is that of its family.
void grade_finding(const CheckOutcome& outcome, PValue threshold, Finding& finding);

}  // namespace interloci
