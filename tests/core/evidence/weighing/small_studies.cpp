#include "tests/core/evidence/weighing/small_studies.h"

#include "tests/reference/set_scores.h"
#include "tests/support/test_support.h"

namespace interloci::test {

Evidence weigh(const Cohort& cohort, std::size_t searched, int last_order, std::span<const Sex> sexes) {
    SerialRunner runner;
    std::vector<SnpSet> candidates;
    for (int order = 2; order <= last_order; ++order) {
        std::ranges::copy(reference::all_sets(first_indices(searched), order),
                          std::back_inserter(candidates));
    }
    return weigh_evidence(cohort, test_single_snps(cohort, runner), candidates,
                          {usual_model(cohort.trait.kind), {last_order}, 0, {sexes, {}, "GRCh37"}}, runner);
}

CohortRecipe common_snps(TraitKind kind, decltype(CohortRecipe::effect) effect) {
    return {.snps = 60,
            .samples = 1500,
            .kind = kind,
            .lowest_frequency = 0.35,
            .chromosomes = 60,
            .effect = std::move(effect)};
}

Finding best_pair(const Cohort& cohort) {
    return weigh(cohort, 2, 2).findings.front();
}

double both_carry(std::span<const std::uint8_t> calls) {
    return calls[0] > 0 && calls[1] > 0 ? 2 : 0;
}

}  // namespace interloci::test
