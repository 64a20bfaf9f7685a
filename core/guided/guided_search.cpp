#include "core/guided/guided_search.h"

#include <algorithm>
#include <limits>

#include "core/guided/beam.h"
#include "core/guided/marginal_effects.h"
#include "core/guided/membership.h"

namespace interloci {
namespace {

using namespace guided;

/// Sets are chosen by how far their weakest member's odds in the set exceed its marginal odds. Otherwise
/// every combination of a few strong SNPs would come before any interaction.
std::vector<GuidedSet> best_sets(const std::vector<WeighedPattern>& patterns, const std::vector<Index>& pool,
                                 const std::vector<double>& alone) {
    constexpr std::size_t most_per_order = 10;
    std::vector<std::pair<double, GuidedSet>> supported;
    for (const WeighedPattern& weighed : patterns) {
        const auto members = std::span(weighed.member_log_odds).first(weighed.pattern.order());
        if (std::ranges::min(members) <= 0) {
            continue;
        }
        GuidedSet set{{}, {}, form_name(weighed.pattern.form()), weighed.evidence, weighed.log_odds};
        double surplus = std::numeric_limits<double>::infinity();
        for (std::size_t member = 0; member < members.size(); ++member) {
            set.snps.push_back(pool[weighed.pattern.terms()[member].snp]);
            surplus = std::min(surplus, members[member] - alone[set.snps.back()]);
        }
        std::ranges::sort(set.snps);
        supported.emplace_back(surplus, std::move(set));
    }
    std::ranges::stable_sort(supported, std::greater(), &std::pair<double, GuidedSet>::first);
    std::vector<GuidedSet> sets;
    std::array<std::size_t, most_members + 1> taken{};
    for (auto& [surplus, set] : supported) {
        const auto same = std::ranges::find(sets, set.snps, &GuidedSet::snps);
        if (same == sets.end() && taken.at(set.snps.size())++ < most_per_order) {
            sets.push_back(std::move(set));
        } else if (same != sets.end() && set.log_odds > same->log_odds) {
            *same = std::move(set);
        }
    }
    std::ranges::stable_sort(sets, std::greater(), &GuidedSet::log_odds);
    return sets;
}

}  // namespace

GuidedSearch guided_search(const Cohort& cohort, double core_seconds, UnitRunner& runner,
                           std::span<const double> background, const SnpNetwork* network) {
    const std::size_t snps = cohort.genotypes.snp_count();
    const TraitScores trait(cohort.trait, cohort.covariates_with(background));
    std::vector<Index> best_first = network != nullptr ? network->snps() : first_indices(snps);
    StudyShape shape = shape_of(cohort);
    shape.snps = best_first.size();
    const SearchSize size = size_search(shape, core_seconds);
    GuidedSearch search{marginal_log_odds(cohort.genotypes, trait, runner),
                        std::vector(snps, -std::numeric_limits<double>::infinity()),
                        {},
                        size.pool,
                        size.seeds};

    std::ranges::stable_sort(best_first, std::greater(),
                             [&](Index snp) { return search.log_odds_alone[snp]; });
    best_first.resize(size.pool);
    const SnpPool pool(cohort.genotypes, best_first, trait, runner, network);
    const std::vector<WeighedPattern> patterns =
        weigh_members(run_beam(pool, size, snps, runner), pool, snps, runner);
    const std::vector<SetSupport> support = support_by_snp(patterns, best_first.size());
    for (std::size_t place = 0; place < support.size(); ++place) {
        search.log_odds_in_set[best_first[place]] = support[place].log_odds;
    }
    search.sets = best_sets(patterns, best_first, search.log_odds_alone);
    for (GuidedSet& set : search.sets) {
        for (const Index snp : set.snps) {
            set.ids.push_back(cohort.variants[snp].id);
        }
    }
    return search;
}

}  // namespace interloci
