#pragma once

#include <map>
#include <span>
#include <vector>

#include "core/guided/search_size.h"
#include "core/ranking/second_stage/split_study.h"

// How the second stage comes by its SNPs and sets. Where the network gives a query no attention for a key,
// the gradient of its loss by that attention is the score of their product. The guided search's kernels count
// such scores for thousands of queries against all keys, and make the best products the next queries.
namespace interloci {

class SetChoice;

/// SNPs that the network is to join.
struct GrownSet {
    guided::Pattern pattern;  ///< Its terms number SNPs as the cohort does.
    double log_odds = 0;      ///< That it has an effect, given those before it, and allowing for the search.

    std::vector<Index> snps() const;
    /// Otherwise it is faint: it is trained and ranked, but counts in no prediction.
    bool is_probable() const { return log_odds > 0; }
};

/// What the network is made of so far.
struct NetworkParts {
    std::vector<Index> singles;  ///< SNPs with effects of their own, and the members of probable sets.
    std::vector<GrownSet> sets;
    /// For the sets' members: the log odds of belonging to a set with an effect, be it that one or another.
    std::map<Index, double> support{};
};

class SetGrowth {
public:
    /// All rounds together search for about `core_seconds` at most. `network` may be null.
    SetGrowth(const SplitStudy& study, double core_seconds, const SnpNetwork* network, UnitRunner& runner);

    /// Adds what the network's `predictions` of the training samples leave unexplained. The first round takes
    /// as many SNPs for queries as its time allows; later ones the network's SNPs and sets, and a few more.
    /// Returns whether anything probable was added.
    bool grow(int round, std::vector<double> predictions, NetworkParts& parts) const;

    static constexpr int most_rounds = 3;
    /// The size of a round's search, if all rounds together have this many seconds.
    static guided::SearchSize size_of_round(int round, const guided::StudyShape& shape, double core_seconds);

private:
    void search_among_queries(const NetworkParts& parts, SetChoice& choice) const;
    void search_all_keys(int round, const NetworkParts& parts, SetChoice& choice) const;

    const SplitStudy& study_;
    double core_seconds_;
    const SnpNetwork* network_;
    UnitRunner& runner_;
    GenotypeMatrix calls_;  ///< Of the training samples.
};

}  // namespace interloci
