#pragma once

#include <span>

#include "core/evidence/robust_tests.h"

namespace interloci {

/// A cohort with all that its tests share: the null model, and the inflation that it leaves.
class TestedCohort {
public:
    /// Measures the inflation of the cohort, which must outlive this. `candidates` may hold real
    /// interactions, whose echoes through LD are no inflation.
    TestedCohort(const Cohort& cohort, RegressionModel model, long seed,
                 std::span<const std::vector<Index>> candidates, UnitRunner& runner);

    TestedCohort(const Cohort& cohort, RegressionModel model, double known_inflation)
        : cohort_(cohort), trait_(cohort, model), inflation_(known_inflation) {}

    const Cohort& cohort() const { return cohort_; }
    const AdjustedModel& trait() const { return trait_; }
    /// Of the robust tests of random pairs; 1 unless it is beyond chance.
    double inflation() const { return inflation_; }

    SetTable table(std::span<const Index> members, Adjustment adjustment = Adjustment::Exact) const {
        return {cohort_.genotypes, members, trait_, adjustment};
    }

private:
    const Cohort& cohort_;
    AdjustedModel trait_;
    double inflation_ = 1;
};

}  // namespace interloci
