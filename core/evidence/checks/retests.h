#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/evidence/candidate_tests.h"
#include "core/evidence/tested_cohort.h"

namespace interloci {

/// Whether a repeated test has lost its significance, and kept no more than `kept_share` of its −log P. Any
/// repeat is a little weaker by chance, so the first alone is not enough.
bool has_faded(PValue first, PValue repeat, PValue threshold, double kept_share = 0.5);

/// Empty if the covariates leave nothing of the trait.
std::optional<AdjustedModel> model_if_any(const Trait& trait, std::span<const Covariate> covariates,
                                          RegressionModel model, const Background* background);

/// Repeats a set's interaction test under a changed null model. Threads may share one.
class Retests {
public:
    /// Both must outlive this.
    Retests(const TestedCohort& tested, const SearchSpace& space) : tested_(tested), space_(space) {}

    const TestedCohort& tested() const { return tested_; }
    const Cohort& cohort() const { return tested_.cohort(); }
    PValue threshold(const TestedSet& set) const { return space_.threshold(set.members); }

    /// Whether a repeat has lost a significant set's claim, however little it fell. Under a mild threshold a
    /// slight bias is enough to carry a chance result across, and the repeat then keeps most of its −log P.
    bool is_within_chance(const TestedSet& set, PValue repeat) const;

    /// The null model with more covariates, and without some samples.
    std::optional<AdjustedModel> model_with(std::vector<Covariate> covariates,
                                            std::span<const Index> left_out = {}) const;

    SetTest under(const std::optional<AdjustedModel>& model, std::span<const Index> members,
                  Adjustment adjustment = Adjustment::Exact) const;

    /// The P value by which repeats of this set are compared. Where the robust test is not significant it is
    /// the plain one, which can still show the cause.
    PValue compared_p(const TestedSet& set, const SetTest& test) const {
        return set.interaction.robust < threshold(set) ? test.p : test.plain;
    }

    bool fades(const TestedSet& set, const SetTest& repeat, double kept_share = 0.5) const;
    bool fades_given(const TestedSet& set, std::vector<Covariate> covariates) const;

private:
    const TestedCohort& tested_;
    const SearchSpace& space_;
};

}  // namespace interloci
