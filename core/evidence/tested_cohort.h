#pragma once

#include <optional>
#include <span>

#include "core/evidence/robust_tests.h"
#include "core/stats/mixed_model.h"
#include "core/work/work_units.h"

namespace interloci {

/// A cohort with all that its tests share: the fit of the covariates, the inflation, and the mixed model.
class TestedCohort {
public:
    /// Measures the inflation of the cohort, which must outlive this. `seems_related` says that other
    /// evidence already points to relatives.
    TestedCohort(const Cohort& cohort, RegressionModel model, long seed, bool seems_related,
                 UnitRunner& runner);

    const Cohort& cohort() const { return cohort_; }
    const AdjustedModel& trait() const { return trait_; }
    /// Of the robust tests of random pairs; 1 unless it is beyond chance.
    double inflation() const { return inflation_; }
    bool seems_related() const { return seems_related_ || inflation_ > 1; }

    SetTable table(std::span<const Index> members, Adjustment adjustment = Adjustment::Exact) const {
        return {cohort_.genotypes, members, trait_, adjustment};
    }

    /// If the samples seem related, fits the mixed model and measures the inflation that remains. It is slow,
    /// so call it only if something would be significant.
    void allow_for_relatives(UnitRunner& runner);

    /// Null unless it has been fitted.
    const MixedModel* relatives() const { return relatives_ ? &*relatives_ : nullptr; }
    double mixed_inflation() const { return mixed_inflation_; }

    /// The mixed model's test of columns with a value for each cell, against a null model of one stratum,
    /// corrected for the remaining inflation.
    PValue mixed_p(const NullModel& null, std::span<const std::vector<double>> columns) const;

private:
    MixedModel::Tests mixed_tests(const NullModel& null, std::span<const std::vector<double>> columns) const;

    const Cohort& cohort_;
    long seed_;
    AdjustedModel trait_;
    double inflation_ = 1;
    bool seems_related_;
    std::optional<MixedModel> relatives_;
    double mixed_inflation_ = 1;
};

}  // namespace interloci
