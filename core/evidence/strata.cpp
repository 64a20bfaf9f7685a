#include "core/evidence/strata.h"

#include <algorithm>
#include <utility>

#include "core/evidence/checks/retests.h"
#include "core/evidence/description.h"

namespace interloci {
namespace {

long carriers_in(const SetTable& table, const Term& term) {
    double within = 0;
    for (std::size_t cell = 0; cell < table.cells().size(); ++cell) {
        within += term.value(table.calls(cell)) != 0 ? table.cells()[cell].n : 0;
    }
    return std::lround(std::min(within, table.sample_count() - within));
}

}  // namespace

std::vector<GroupEffect> split_finding(const Cohort& cohort, RegressionModel model, const Finding& finding,
                                       const SnpSet& members, const Exposure& covariate) {
    const std::size_t fewest_samples = 10 + cohort.covariates.size();
    const Exposure strata = covariate.strata();
    const Term term = Term::parse(finding.term, members.size()).value_or(Term());
    std::vector<GroupEffect> effects;
    std::vector<Coefficient> estimates;
    for (std::size_t level = 0; level < strata.levels.size(); ++level) {
        Trait trait = cohort.trait;
        for (std::size_t sample = 0; sample < trait.values.size(); ++sample) {
            trait.values[sample] =
                strata.values[sample] == static_cast<double>(level) ? trait.values[sample] : not_a_number;
        }
        GroupEffect& line = effects.emplace_back(GroupEffect{.snps = finding.snps,
                                                             .by = strata.name,
                                                             .group = strata.levels[level],
                                                             .trait = cohort.trait.name});
        line.n = std::ssize(complete_samples(trait, {}));
        const std::optional<AdjustedModel> within =
            std::cmp_less(line.n, fewest_samples)
                ? std::nullopt
                : model_if_any(trait, cohort.covariates, model, cohort.background.get());
        if (!within) {
            continue;
        }
        const SetTable table(cohort.genotypes, members, *within);
        line.n = std::lround(table.sample_count());
        line.carriers = carriers_in(table, term);
        const Coefficient estimate = coefficient_of(NullModel(table, table.main_effects()), term, 1);
        line.effect = estimate.effect(!table.is_linear());
        if (estimate.is_usable(!table.is_linear())) {
            estimates.push_back(estimate);
        }
    }
    for (GroupEffect& line : effects) {
        if (std::isnan(line.effect.estimate)) {
            line.obstacle = replication_outcome::untestable;
        }
        line.p_heterogeneity = pool_estimates(estimates).p_heterogeneity;
    }
    return effects;
}

}  // namespace interloci
