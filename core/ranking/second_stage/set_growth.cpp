#include "core/ranking/second_stage/set_growth.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <utility>

#include "core/guided/beam.h"
#include "core/guided/marginal_effects.h"
#include "core/ranking/second_stage/set_choice.h"

namespace interloci {
namespace {

using guided::Form;
using guided::Pattern;

/// A search that starts from what the network knows needs no wide beam.
constexpr double narrow_breadth = 0.05;

/// The network's SNPs, and then the others by their odds.
std::vector<Index> queries_first(std::span<const Index> singles, std::span<const double> odds,
                                 const SnpNetwork* network) {
    std::vector<Index> others = network != nullptr ? network->snps() : first_indices(odds.size());
    std::erase_if(others, [&](Index snp) { return std::ranges::count(singles, snp) > 0; });
    std::ranges::stable_sort(others, std::greater(), [&](Index snp) { return odds[snp]; });
    others.insert(others.begin(), singles.begin(), singles.end());
    return others;
}

/// The probable sets, with their members numbered by their places among the singles.
std::vector<Pattern> sets_as_queries(const NetworkParts& parts) {
    std::vector<Pattern> queries;
    for (const GrownSet& set : parts.sets) {
        if (set.is_probable()) {
            queries.push_back(set.pattern.renumbered([&](Index snp) {
                return static_cast<Index>(std::ranges::find(parts.singles, snp) - parts.singles.begin());
            }));
        }
    }
    return queries;
}

std::size_t count_probable(const NetworkParts& parts) {
    return parts.singles.size() + std::ranges::count_if(parts.sets, &GrownSet::is_probable);
}

}  // namespace

std::vector<Index> GrownSet::snps() const {
    std::vector<Index> members;
    std::ranges::transform(pattern.terms(), std::back_inserter(members), &guided::Term::snp);
    return members;
}

SetGrowth::SetGrowth(const SplitStudy& study, double core_seconds, const SnpNetwork* network,
                     UnitRunner& runner)
    : study_(study),
      core_seconds_(core_seconds),
      network_(network),
      runner_(runner),
      calls_(study.calls_of(first_indices(study.cohort.variants.size()), study.split.training)) {}

guided::SearchSize SetGrowth::size_of_round(int round, const guided::StudyShape& shape, double core_seconds) {
    constexpr std::size_t later_queries = 128;
    return round == 0
               ? guided::size_search(shape, 0.8 * core_seconds)
               : guided::size_search(shape, 0.2 * core_seconds / (most_rounds - 1),
                                     {shape.snps, std::min(shape.snps, later_queries), narrow_breadth});
}

bool SetGrowth::grow(int round, std::vector<double> predictions, NetworkParts& parts) const {
    const std::size_t before = count_probable(parts);
    SetChoice choice(study_, std::move(predictions), parts, runner_.cancellation());
    if (parts.singles.size() > 1) {
        search_among_queries(parts, choice);
    }
    search_all_keys(round, parts, choice);
    return count_probable(parts) > before;
}

/// The network's own SNPs are few, so a set of them has far less of a search to pay for.
void SetGrowth::search_among_queries(const NetworkParts& parts, SetChoice& choice) const {
    // A copy, since the choice adds to them.
    const std::vector<Index> keys = parts.singles;  // NOLINT(performance-unnecessary-copy-initialization)
    const guided::TraitScores scores = choice.unexplained();
    const guided::SnpPool pool(calls_, keys, scores, runner_, network_);
    const std::vector<guided::ScoredPattern> found = guided::run_beam(
        pool, {keys.size(), keys.size(), narrow_breadth}, keys.size(), runner_, sets_as_queries(parts));
    // The guided search expects a pair in one study of six. Here each SNP is expected to have one partner.
    const double log_factor = std::log(3.0 * static_cast<double>(keys.size()));
    choice.take(found, {pool, keys, keys.size(), log_factor});
}

void SetGrowth::search_all_keys(int round, const NetworkParts& parts, SetChoice& choice) const {
    const std::size_t snps = calls_.snp_count();
    const guided::TraitScores scores = choice.unexplained();
    const std::vector<double> odds = guided::marginal_log_odds(calls_, scores, runner_);
    std::vector<Index> keys = queries_first(parts.singles, odds, network_);
    const guided::SearchSize size =
        size_of_round(round, {keys.size(), calls_.sample_count(), scores.kind()}, core_seconds_);
    // With no time for a search, the best SNPs are still weighed alone.
    keys.resize(std::min(keys.size(), std::max(size.pool, parts.singles.size() + SetChoice::most_singles)));
    const guided::SnpPool pool(calls_, keys, scores, runner_, network_);
    std::vector<guided::ScoredPattern> found =
        guided::run_beam(pool, size, snps, runner_, sets_as_queries(parts));
    const std::vector<guided::WeighedPattern> weighed =
        round == 0 ? guided::weigh_members(found, pool, snps, runner_)
                   : std::vector<guided::WeighedPattern>();
    for (Index place = 0; place < keys.size(); ++place) {
        if (odds[keys[place]] > 0) {
            found.push_back({Pattern(Form::Table).with({place})});
        }
    }
    choice.take(found, {pool, keys, snps});
    choice.take_faint(guided::support_by_snp(weighed, keys.size()), values_at(odds, keys),
                      {pool, keys, snps});
}

}  // namespace interloci
