#include "core/evidence/candidate_tests.h"

#include <algorithm>
#include <atomic>
#include <bit>
#include <iterator>
#include <utility>

#include "core/evidence/finding.h"
#include "core/evidence/tested_cohort.h"
#include "core/stats/tails.h"
#include "core/work/for_each_unit.h"

namespace interloci {
namespace {

void keep_each_once(std::vector<SnpSet>& sets) {
    std::ranges::sort(sets);
    sets.erase(std::ranges::unique(sets).begin(), sets.end());
}

SnpSet members_in(const SnpSet& members, unsigned part) {
    SnpSet chosen;
    for (std::size_t member = 0; member < members.size(); ++member) {
        if (((part >> member) & 1) != 0) {
            chosen.push_back(members[member]);
        }
    }
    return chosen;
}

class CandidateTester {
public:
    CandidateTester(const TestedCohort& tested, const SearchSpace& space, Adjustment adjustment,
                    std::atomic<long>& failures)
        : tested_(tested),
          adjustment_(adjustment),
          pair_threshold_(SearchSpace{space.snps}.threshold(2)),
          failures_(failures) {}

    std::vector<TestedSet> test(std::vector<SnpSet> candidates, UnitRunner& runner) const {
        keep_each_once(candidates);
        std::vector<std::vector<SnpSet>> cores(candidates.size());
        for_each_unit(runner, Message::tr("Dropping passengers"), candidates.size(),
                      [&](std::size_t place) { add_cores(candidates[place], cores[place]); });
        candidates.clear();
        for (std::vector<SnpSet>& each : cores) {
            std::ranges::move(each, std::back_inserter(candidates));
        }
        keep_each_once(candidates);
        std::vector<TestedSet> sets(candidates.size());
        for_each_unit(runner, Message::tr("Testing the best combinations"), sets.size(),
                      [&](std::size_t place) {
                          const SetTable table = tested_.table(candidates[place], adjustment_);
                          sets[place] = {candidates[place], interaction_test(table, tested_.inflation()),
                                         joint_test(table, tested_.inflation()).p};
                          failures_ += sets[place].interaction.has_failed ? 1 : 0;
                      });
        return sets;
    }

private:
    void add_cores(const SnpSet& members, std::vector<SnpSet>& cores) const {
        if (const unsigned part = members.size() > 2 ? weakest_subset(members) : 0; part != 0) {
            add_cores(members_in(members, part), cores);
            add_cores(members_in(members, ~part), cores);
        } else if (members.size() > 1) {
            cores.push_back(members);
        }
    }

    /// Finds a subset that does not interact with the other members. The search chose both sides, so their
    /// interaction must reach the threshold for a pair of SNPs. Returns the bit mask of the smallest subset
    /// that fails, the weakest of its size, or 0.
    unsigned weakest_subset(const SnpSet& members) const {
        const SetTable table = tested_.table(members, adjustment_);
        const unsigned all = (1U << members.size()) - 1;
        for (int size = 1; 2 * size <= std::ssize(members); ++size) {
            unsigned weakest = 0;
            double highest_log_p = -std::numeric_limits<double>::infinity();
            for (unsigned part = 1; part < all && highest_log_p < 0; ++part) {
                const bool is_mirror = 2 * size == std::ssize(members) && (all & ~part) < part;
                if (std::popcount(part) != size || is_mirror) {
                    continue;
                }
                // Adding the plain test separates a subset with no evidence from one that fails only the
                // robust test.
                const SetTest test = split_test(table, part, tested_.inflation());
                failures_ += test.has_failed ? 1 : 0;
                const double log_p = test.p.is_missing() ? 0 : test.p.log() + test.plain.log();
                if (!(test.p < pair_threshold_) && log_p > highest_log_p) {
                    highest_log_p = log_p;
                    weakest = part;
                }
            }
            if (weakest != 0) {
                return weakest;
            }
        }
        return 0;
    }

    const TestedCohort& tested_;
    Adjustment adjustment_;
    PValue pair_threshold_;
    std::atomic<long>& failures_;
};

/// The sets that come near significance, and the best by each test.
std::vector<SnpSet> promising_among(std::vector<TestedSet> sets, const SearchSpace& space) {
    constexpr std::size_t best_by_each_test = 200;
    constexpr double near_share = 0.7;
    std::vector<SnpSet> promising;
    for (const bool is_joint : {false, true}) {
        std::ranges::stable_sort(sets, {}, [&](const TestedSet& set) {
            return space.corrected_log_p(is_joint ? set.joint : set.interaction.p, set.members.size());
        });
        for (const TestedSet& set : std::span(sets).first(std::min(best_by_each_test, sets.size()))) {
            promising.push_back(set.members);
        }
    }
    for (const TestedSet& set : sets) {
        if (set.interaction.plain <
            PValue::from_log(near_share * space.threshold(set.members.size()).log())) {
            promising.push_back(set.members);
        }
    }
    return promising;
}

}  // namespace

double SearchSpace::log_tests(std::size_t order) const {
    constexpr double share_of_pairs = 0.8;
    const double share = last_order == 2 ? 1
                         : order == 2    ? share_of_pairs
                                         : (1 - share_of_pairs) / (last_order - 2);
    return log_choose(snps, static_cast<double>(order)) +
           std::log(traits * (order == 2 ? effective_share_of_pairs : 1) / share);
}

PValue SearchSpace::threshold(std::size_t order) const {
    return PValue::from_log(std::log(significance_level) - log_tests(order));
}

double SearchSpace::corrected_log_p(PValue p, std::size_t order) const {
    return (p.is_missing() ? 1 : p.log()) + log_tests(order);
}

std::vector<TestedSet> test_candidates(const TestedCohort& tested, std::vector<SnpSet> candidates,
                                       const SearchSpace& space, UnitRunner& runner) {
    std::ranges::for_each(candidates, std::ranges::sort);
    std::atomic<long> failures = 0;
    std::vector<TestedSet> sets =
        CandidateTester(tested, space, Adjustment::Quick, failures).test(std::move(candidates), runner);
    if (tested.trait().is_adjusted()) {
        sets = CandidateTester(tested, space, Adjustment::Exact, failures)
                   .test(promising_among(std::move(sets), space), runner);
    }
    if (failures > 0) {
        runner.report(Notice{
            true, Message::tr("%n tests of candidate sets failed numerically, and count as not significant.",
                              "%n test of a candidate set failed numerically, and counts as not significant.",
                              static_cast<double>(failures))});
    }
    return sets;
}

}  // namespace interloci
