#pragma once

#include <vector>

#include "core/evidence/set_tests.h"
#include "core/work/work_units.h"

namespace interloci {

class TestedCohort;

/// SNPs in file order.
using SnpSet = std::vector<Index>;

struct TestedSet {
    SnpSet members;
    SetTest interaction{};
    PValue joint{};
};

/// Bonferroni's correction for every set of the SNPs, with the significance level shared equally among the
/// orders from 2 to `last_order`.
struct SearchSpace {
    double snps = 0;
    int last_order = 2;

    /// ln of the tests that a set of this order is corrected for.
    double log_tests(std::size_t order) const;
    /// The P under which it is significant.
    PValue threshold(std::size_t order) const;
    /// ln of the corrected P before it is capped at 1, so that it still orders what is not significant.
    double merit(PValue p, std::size_t order) const;
};

/// Drops each candidate's passengers, parts it where it is two interactions side by side, and tests what is
/// left. Each resulting set is returned once, in file order. With covariates, only the sets that a quick test
/// finds promising are tested exactly and returned.
std::vector<TestedSet> test_candidates(const TestedCohort& tested, std::vector<SnpSet> candidates,
                                       const SearchSpace& space, UnitRunner& runner);

}  // namespace interloci
