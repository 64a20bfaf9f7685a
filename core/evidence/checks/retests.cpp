#include "core/evidence/checks/retests.h"

#include <algorithm>
#include <utility>

#include "core/base/error.h"
#include "core/evidence/finding.h"

namespace interloci {

bool has_faded(PValue first, PValue repeat, PValue threshold, double kept_share) {
    return first < PValue::from_probability(significance_level) && !(repeat < threshold) &&
           !(repeat < PValue::from_log(kept_share * first.log()));
}

std::optional<AdjustedModel> model_if_any(const Trait& trait, std::span<const Covariate> covariates,
                                          RegressionModel model, const Background* background) {
    try {
        return AdjustedModel(trait, covariates, model, {}, background);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

std::optional<AdjustedModel> Retests::model_with(std::vector<Covariate> covariates,
                                                 std::span<const Index> left_out) const {
    covariates.insert(covariates.begin(), cohort().covariates.begin(), cohort().covariates.end());
    Trait trait = cohort().trait;
    for (const Index sample : left_out) {
        trait.values[sample] = not_a_number;
    }
    return model_if_any(trait, covariates, tested_.trait().model(), cohort().background.get());
}

SetTest Retests::under(const std::optional<AdjustedModel>& model, std::span<const Index> members,
                       Adjustment adjustment) const {
    return model ? interaction_test(SetTable(cohort().genotypes, members, *model, adjustment),
                                    tested_.inflation())
                 : SetTest();
}

bool Retests::is_within_chance(const TestedSet& set, PValue repeat) const {
    constexpr double least_mild = 1e-6;
    // Three times the first P, so that a repeat that merely falls on the threshold's other side does not
    // count.
    return threshold(set).probability() > least_mild && set.interaction.p < threshold(set) &&
           !(repeat < std::max(threshold(set), set.interaction.p.corrected(std::log(3.0))));
}

bool Retests::fades(const TestedSet& set, const SetTest& repeat, double kept_share) const {
    return has_faded(compared_p(set, set.interaction), compared_p(set, repeat), threshold(set), kept_share);
}

bool Retests::fades_given(const TestedSet& set, std::vector<Covariate> covariates) const {
    return !covariates.empty() && fades(set, under(model_with(std::move(covariates)), set.members));
}

}  // namespace interloci
