#pragma once

#include <array>
#include <atomic>
#include <cmath>
#include <cstddef>
#include <functional>
#include <limits>
#include <mutex>
#include <queue>
#include <span>
#include <vector>

#include "core/refine/search_plan.h"
#include "core/stats/table_tests.h"
#include "core/work/work_units.h"

namespace interloci {

/// A set of SNPs with its score.
struct Combination {
    std::array<Index, highest_order> members{};  ///< The first `order` count, and ascend.
    int order = 0;
    long n = 0;
    double score = 0;

    std::span<const Index> snps() const { return {members.data(), static_cast<std::size_t>(order)}; }

    /// The higher score first, then in file order.
    bool operator<(const Combination& other) const {
        return score != other.score ? score > other.score : members < other.members;
    }
};

/// Bounds on a set's exact score. Both must hold for certain.
struct ScoreRange {
    double at_least = -std::numeric_limits<double>::infinity();
    double at_most = std::numeric_limits<double>::infinity();
};

/// A threshold in single precision, rounded so that no set is lost.
inline float rounded_down(double value) {
    return std::nextafter(static_cast<float>(value), -std::numeric_limits<float>::infinity());
}

/// Keeps the best of the sets that any thread nominates, by their exact scores. Exact scoring is slow, so it
/// is deferred, and a nominee is dropped unscored once enough others are sure to beat it. With tight bounds,
/// few more sets are scored than are returned.
class BestSets {
public:
    /// The cohort's genotypes must outlive this.
    BestSets(const Cohort& cohort, TableScore score, std::size_t top);

    /// No set that scores below this will be kept; one that equals it may be. It starts at −∞ and only rises.
    double threshold() const { return threshold_.load(std::memory_order_relaxed); }

    /// Nominates a set, whose SNPs may come in any order. Each set may be offered only once.
    void offer(std::span<const Index> snps, ScoreRange range = {});

    /// Scores the sets that still wait, and returns the best first. No offer may be under way.
    std::vector<Combination> take(UnitRunner& runner);

private:
    void drop_beaten();
    void score_exactly(std::span<const Combination> nominees);
    void raise_threshold(double score);

    const GenotypeMatrix& genotypes_;
    Response response_;
    TableScore score_;
    std::size_t top_;
    std::atomic<double> threshold_{-std::numeric_limits<double>::infinity()};

    std::mutex mutex_;
    std::vector<Combination> waiting_;  ///< Their `score` is the top of their range.
    std::priority_queue<double, std::vector<double>, std::greater<>> highest_floors_;
    std::vector<Combination> kept_;  ///< A heap, with the worst in front.
};

}  // namespace interloci
