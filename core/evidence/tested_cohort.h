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
    /// It refers to the cohort, and measures its inflation. `seems_related` says that something else already
    /// points to relatives.
    TestedCohort(const Cohort& cohort, RegressionModel model, long seed, bool seems_related,
                 UnitRunner& runner);

    const Cohort& cohort() const { return cohort_; }
    const AdjustedModel& trait() const { return trait_; }
    /// Of the guarded tests of random pairs; 1 unless it is beyond chance.
    double inflation() const { return inflation_; }
    bool seems_related() const { return seems_related_ || inflation_ > 1; }

    SetTable table(std::span<const Index> members, Adjustment adjustment = Adjustment::Exact) const {
        return {cohort_.genotypes, members, trait_, adjustment};
    }

    /// Fits the mixed model and measures the inflation that it leaves, if the samples seem related. It is
    /// slow, so it is kept for when something would be significant.
    void allow_for_relatives(UnitRunner& runner);

    /// Null unless it has been fitted.
    const MixedModel* relatives() const { return relatives_ ? &*relatives_ : nullptr; }
    double mixed_inflation() const { return mixed_inflation_; }

    /// The test under that model of columns with a value for each cell, against a null model of one stratum,
    /// allowing for the inflation that is left.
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
