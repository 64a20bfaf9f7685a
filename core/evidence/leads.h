#pragma once

#include <vector>

#include "core/evidence/artefact_checks.h"

namespace interloci {

/// The most findings that are kept of each grade that is not significant.
inline constexpr long most_lesser_findings = 20;

/// The best set at one combination of loci.
struct Lead {
    TestedSet set;
    CheckOutcome outcome;
    std::vector<TestedSet> similar;  ///< The others there, best first.
};

/// Clumps the sets: best first, each joins an earlier lead at the same loci or becomes a lead itself, and
/// leads are checked for artefacts. Returns every significant lead, and the best few of the others.
std::vector<Lead> choose_leads(const Cohort& cohort, std::vector<TestedSet> sets, const SearchSpace& space,
                               const ArtefactChecks& checks, UnitRunner& runner);

}  // namespace interloci
