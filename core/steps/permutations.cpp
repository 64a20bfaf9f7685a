#include "core/steps/permutations.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/random.h"
#include "core/evidence/set_tests.h"
#include "core/work/for_each_unit.h"

namespace interloci {
namespace {

/// Shows all of one permutation's work under one name.
class NamingRunner final : public UnitRunner {
public:
    NamingRunner(UnitRunner& runner, Message task) : runner_(runner), task_(std::move(task)) {}

    void run(const Message& /*task*/, UnitWork& work) override { runner_.run(task_, work); }
    std::size_t worker_count() const override { return runner_.worker_count(); }
    const Cancellation& cancellation() const override { return runner_.cancellation(); }
    /// The scan of the real trait has already given the same notices.
    void report(const ProgressEvent& /*event*/) override {}

private:
    UnitRunner& runner_;
    Message task_;
};

void shuffle_trait(Cohort& cohort, const Random& random) {
    Random(random).shuffle(cohort.trait.values);
    for (Covariate& covariate : cohort.covariates) {
        Random(random).shuffle(covariate.values);
    }
}

PValue best_pair_p(const Cohort& cohort, const PairScanSettings& settings, UnitRunner& runner) {
    const std::vector<PairHit> hits = scan_pairs(cohort, settings, runner).hits;
    const AdjustedModel trait(cohort.trait, cohort.covariates, settings.model_of(cohort.trait));
    std::vector<PValue> p_values(hits.size() + 1);
    for_each_unit(runner, {}, hits.size(), [&](std::size_t place) {
        const std::array members{hits[place].first, hits[place].second};
        p_values[place] = interaction_test(SetTable(cohort.genotypes, members, trait), 1).p;
    });
    return *std::ranges::min_element(p_values, std::less<>());
}

}  // namespace

void add_permutation_p(std::vector<Finding>& findings, Cohort cohort, PairScanSettings settings, long count,
                       long seed, UnitRunner& runner) {
    constexpr std::size_t pairs_tested = 200;
    constexpr std::uint64_t first_stream = 0x7065726d00000000;
    settings.top = pairs_tested;
    settings.p_max = 1;
    settings.wants_map = false;
    settings.wants_best_partners = false;
    settings.counted_p.reset();
    cohort.background.reset();  // A shuffled trait has none.
    std::vector<PValue> best;
    for (long number = 1; number <= count; ++number) {
        shuffle_trait(cohort, Random(seed, first_stream + number));
        NamingRunner named(runner, Message::tr("Permutation %1 of %2").arg(number, count));
        best.push_back(best_pair_p(cohort, settings, named));
    }
    for (Finding& finding : findings) {
        if (finding.snps.size() == 2 && !finding.p_interaction.is_missing()) {
            const auto as_strong =
                std::ranges::count_if(best, [&](PValue p) { return !(finding.p_interaction < p); });
            finding.p_permutation =
                PValue::from_probability(static_cast<double>(as_strong + 1) / static_cast<double>(count + 1));
        }
    }
}

}  // namespace interloci
