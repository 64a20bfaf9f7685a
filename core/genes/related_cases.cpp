#include "core/genes/related_cases.h"

#include <algorithm>
#include <functional>
#include <set>

#include "core/background/markers.h"
#include "core/marginal/related_samples.h"

namespace interloci::genes {

RelatedCases::RelatedCases(const Cohort& cohort, const KernelSet& kernels, UnitRunner& runner) {
    constexpr std::size_t most_markers = 1024;
    constexpr float second_degree = 0.18F;  // The genetic correlation that parts it from the third.
    const std::size_t samples = cohort.genotypes.sample_count();
    std::vector<Index> cases = first_indices(samples);
    std::erase_if(cases, [&](Index sample) { return cohort.trait.values[sample] != 1; });
    if (cohort.trait.kind != TraitKind::CaseControl || 8 * cases.size() > samples) {
        return;
    }
    const FloatMatrix basis = basis_of_covariates(cohort.covariates, std::vector<double>(samples, 1));
    const std::vector<Index> markers =
        evenly_spaced(background_markers(cohort.genotypes, cohort.variants), most_markers);
    pairs_ = find_related_samples(cohort.genotypes, basis, {cases, markers, second_degree}, kernels, runner);
    std::ranges::sort(pairs_);
    std::set<Index> related;
    for (const auto& [later, earlier] : pairs_) {
        related.insert({later, earlier});
    }
    cases_.assign(related.begin(), related.end());
}

void RelatedCases::count_once(std::span<const double> residuals, std::span<double> weights) const {
    constexpr double least_share = 0.1;
    const double score = cases_.empty() ? 0 : dot_product(residuals, weights);
    if (score == 0) {
        return;
    }
    const auto share_of = [&](Index sample) { return residuals[sample] * weights[sample] / score; };
    std::vector<Index> carriers = cases_;
    std::erase_if(carriers, [&](Index sample) { return share_of(sample) < least_share; });
    std::ranges::stable_sort(carriers, std::greater<>(), share_of);
    for (auto carrier = carriers.begin(); carrier != carriers.end(); ++carrier) {
        if (std::any_of(carriers.begin(), carrier, [&](Index other) {
                return std::ranges::binary_search(
                    pairs_, SamplePair(std::max(*carrier, other), std::min(*carrier, other)));
            })) {
            weights[*carrier] = 0;
        }
    }
}

}  // namespace interloci::genes
