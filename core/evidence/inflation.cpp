#include "core/evidence/inflation.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/evidence/finding.h"
#include "core/genotype/linkage.h"
#include "core/stats/random_pairs.h"
#include "core/stats/tails.h"
#include "core/work/for_each_unit.h"

namespace interloci {
namespace {

constexpr double tail_share = 0.05;

struct DrawnPair {
    SnpPair snps{};
    double r2 = 0;
    /// Each test's statistic over the null distribution's upper `tail_share` quantile. It is 0 where that
    /// would be under 1, and NaN with no test.
    std::array<double, 2> excesses{};
};

double excess_of(const ChiSquareTest& test) {
    const PValue tail = PValue::from_probability(tail_share);
    if (test.p < tail) {
        return chi_square_critical(test.p, test.df) / chi_square_critical(tail, test.df);
    }
    return test.p.is_missing() ? not_a_number : 0;
}

/// Of the two tests, the more inflated counts. The pairs are worth `independent` independent ones.
double inflation_among(std::span<const DrawnPair> pairs, double independent) {
    // Among a handful of SNPs one true interaction is a large share of the pairs, so a few are always
    // allowed.
    constexpr double true_pairs_allowed = 3;
    double estimate = 1;
    bool is_beyond_chance = false;
    for (std::size_t test = 0; test < 2; ++test) {
        std::vector<double> excesses;
        for (const DrawnPair& pair : pairs) {
            if (!std::isnan(pair.excesses.at(test))) {
                excesses.push_back(pair.excesses.at(test));
            }
        }
        std::ranges::sort(excesses, std::greater<>());
        const double expected = tail_share * static_cast<double>(excesses.size());
        const auto seen =
            static_cast<double>(std::ranges::count_if(excesses, [](double excess) { return excess > 1; }));
        const auto place = static_cast<std::size_t>(expected + true_pairs_allowed);
        estimate = std::max(estimate, place < excesses.size() ? excesses[place] : 1);
        is_beyond_chance |=
            seen > expected + 3 * std::sqrt(expected * static_cast<double>(pairs.size()) / independent) +
                       true_pairs_allowed;
    }
    return is_beyond_chance ? estimate : 1;
}

/// A significant pair, whose chi-square others share by their r² with its two SNPs.
struct StrongPair {
    SnpPair snps{};
    double chi_square = 0;

    double echo_in(const GenotypeMatrix& genotypes, const SnpPair& pair) const {
        const auto r2 = [&](std::size_t own, std::size_t other) {
            return linkage_r2(genotypes, snps.at(own), pair.at(other));
        };
        return chi_square * std::max(r2(0, 0) * r2(1, 1), r2(0, 1) * r2(1, 0));
    }
};

/// The strongest significant pairs, less those that mostly echo a stronger one.
std::vector<StrongPair> strong_pairs(const GenotypeMatrix& genotypes, const PairTester& test,
                                     std::span<const std::vector<Index>> candidates, UnitRunner& runner) {
    constexpr std::size_t most_strong = 30;
    std::vector<StrongPair> pairs;
    for (const std::vector<Index>& set : candidates) {
        if (set.size() == 2) {
            pairs.push_back({{set[0], set[1]}});
        }
    }
    for_each_unit(runner, Message::tr("Measuring the inflation of interaction tests"), pairs.size(),
                  [&](std::size_t place) {
                      const auto [product, table] = test(pairs[place].snps);
                      const PValue best = std::min(product.p, table.p);
                      pairs[place].chi_square = best.is_missing() ? 0 : chi_square_critical(best, 1);
                  });
    std::ranges::stable_sort(pairs, std::greater<>(), &StrongPair::chi_square);
    const double critical = chi_square_critical(
        PValue::from_probability(significance_level / choose(static_cast<double>(genotypes.snp_count()), 2)),
        1);
    std::vector<StrongPair> strong;
    for (const StrongPair& pair : pairs) {
        if (pair.chi_square < critical || strong.size() == most_strong) {
            break;
        }
        if (std::ranges::none_of(strong, [&](const StrongPair& stronger) {
                return stronger.echo_in(genotypes, pair.snps) > pair.chi_square / 4;
            })) {
            strong.push_back(pair);
        }
    }
    return strong;
}

}  // namespace

PValue ChiSquareTest::deflated(double inflation) const {
    return inflation != 1 && !p.is_missing() ? chi_square_tail(chi_square_critical(p, df) / inflation, df)
                                             : p;
}

double measure_inflation(const GenotypeMatrix& genotypes, long seed, const PairTester& test,
                         std::span<const std::vector<Index>> candidates, UnitRunner& runner) {
    constexpr std::size_t draws = 4000;
    constexpr double fewest_independent = 200;
    constexpr double faint_echo = 0.1;
    std::vector<DrawnPair> pairs;
    for (const SnpPair& pair : distinct_random_pairs(genotypes.snp_count(), draws, seed)) {
        pairs.push_back({pair});
    }
    for_each_unit(runner, Message::tr("Measuring the inflation of interaction tests"), pairs.size(),
                  [&](std::size_t place) {
                      DrawnPair& pair = pairs[place];
                      std::ranges::transform(test(pair.snps), pair.excesses.begin(), excess_of);
                      pair.r2 = linkage_r2(genotypes, pair.snps[0], pair.snps[1]);
                  });
    const auto drawn = static_cast<double>(pairs.size());
    if (pairs.empty() || inflation_among(pairs, drawn) == 1) {
        return 1;
    }
    // The genome has about 1 / (mean r²) independent SNPs.
    const double mean_r2 = std::accumulate(pairs.begin(), pairs.end(), 0.0,
                                           [](double sum, const DrawnPair& pair) { return sum + pair.r2; }) /
                           drawn;
    for (const StrongPair& strong : strong_pairs(genotypes, test, candidates, runner)) {
        runner.cancellation().throw_if_requested();
        std::erase_if(
            pairs, [&](const DrawnPair& pair) { return strong.echo_in(genotypes, pair.snps) > faint_echo; });
    }
    const double independent = static_cast<double>(pairs.size()) / (1 + 2 * drawn * mean_r2 * mean_r2);
    if (independent < fewest_independent) {
        runner.report(Notice{
            false,
            Message::tr("Too few pairs are independent of each other and of the findings to measure the "
                        "inflation of their tests, so none is allowed for.")});
        return 1;
    }
    return inflation_among(pairs, independent);
}

}  // namespace interloci
