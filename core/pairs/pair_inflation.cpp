#include "core/pairs/pair_inflation.h"

#include <algorithm>
#include <utility>

#include "core/base/random.h"
#include "core/stats/adjusted_model.h"
#include "core/stats/random_pairs.h"
#include "core/stats/single_snp.h"
#include "core/work/for_each_unit.h"

namespace interloci {

double pair_inflation(const PairData& data, const PairScanSettings& settings, Coding coding,
                      UnitRunner& runner) {
    constexpr std::size_t fewest_tests = 100;
    // 20,000 pairs give λ a standard error of 0.017. Fewer are drawn where each is costly.
    constexpr std::size_t affordable_terms = 300'000'000;
    const std::size_t draws = std::clamp<std::size_t>(
        affordable_terms / data.genotypes.sample_count() / (8 + data.covariates.size()), 1000, 20'000);
    std::vector<SnpPair> pairs;
    if (settings.sets) {
        Random random(1);
        while (pairs.size() < draws) {
            pairs.push_back({settings.sets->a[random.below(settings.sets->a.size())],
                             settings.sets->b[random.below(settings.sets->b.size())]});
        }
        std::ranges::sort(pairs);
        pairs.erase(std::ranges::unique(pairs).begin(), pairs.end());
    } else {
        pairs = distinct_random_pairs(data.variants.size(), draws, 1);
    }
    const Trait& trait = data.traits.front();
    const AdjustedModel model(trait, data.covariates, settings.model_of(trait), {}, data.background_of(0));
    std::vector<PValue> p_values(pairs.size());
    for_each_range(runner, Message::tr("Measuring the inflation of interaction tests"), pairs.size(), 64,
                   [&](std::size_t begin, std::size_t end) {
                       for (std::size_t place = begin; place < end; ++place) {
                           p_values[place] =
                               model.score_test({data.genotypes, pairs[place]}, interaction_terms(coding)).p;
                       }
                   });
    std::erase_if(p_values, [](PValue p) { return p.is_missing(); });
    return p_values.size() < fewest_tests ? not_a_number : genomic_inflation(std::move(p_values));
}

}  // namespace interloci
