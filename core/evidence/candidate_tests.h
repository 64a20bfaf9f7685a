#pragma once

#include <vector>

#include "core/evidence/set_tests.h"
#include "core/work/work_units.h"

namespace interloci {

class TestedCohort;

/// SNPs in file order.
using SnpSet = std::vector<Index>;

/// A candidate set with its tests of interaction and of joint association.
struct TestedSet {
    SnpSet members;
    SetTest interaction{};
    PValue joint{};
};

/// Bonferroni's correction for every set of the SNPs, with four fifths of the significance level for pairs,
/// and the rest shared equally among the orders from 3 to `last_order`. Several traits share it equally.
struct SearchSpace {
    double snps = 0;
    int last_order = 2;
    double traits = 1;
    double effective_share_of_pairs = 1;  ///< See effective_pairs.h.

    /// ln of the tests that a set of this order is corrected for.
    double log_tests(std::size_t order) const;
    /// The P under which it is significant.
    PValue threshold(std::size_t order) const;
    /// ln of the corrected P, not capped at 1, so that it also orders sets that are not significant.
    double corrected_log_p(PValue p, std::size_t order) const;
};

/// Tests the candidates. First it drops passengers, the members that do not interact with the rest, and
/// splits a set that is two independent interactions. Each resulting set is returned once, in file order.
/// With covariates or a background, only the best sets by a quick test are tested exactly and returned. A
/// test that fails numerically counts as not significant, and a warning says how many did.
std::vector<TestedSet> test_candidates(const TestedCohort& tested, std::vector<SnpSet> candidates,
                                       const SearchSpace& space, UnitRunner& runner);

}  // namespace interloci
