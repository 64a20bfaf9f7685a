#pragma once

#include <vector>

#include "core/evidence/checks/artefact_checks.h"

namespace interloci {

/// The most findings that are kept of each grade that is not significant.
inline constexpr long most_lesser_findings = 20;

/// The set that stands for one interaction.
struct Lead {
    TestedSet set;
    CheckOutcome outcome;
    std::vector<TestedSet> similar;  ///< The sets that it explains.
};

/// Takes the significant sets best first. Each is checked, and then explains those that are not significant
/// given it. The other sets are clumped by LD. Returns every significant lead, and the best few of the
/// others.
std::vector<Lead> choose_leads(const Retests& retests, std::vector<TestedSet> sets, const SearchSpace& space,
                               const ArtefactChecks& checks, UnitRunner& runner);

}  // namespace interloci
