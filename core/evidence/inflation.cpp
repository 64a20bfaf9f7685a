#include "core/evidence/inflation.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "core/base/random.h"
#include "core/work/for_each_unit.h"

#include "core/stats/tails.h"

namespace interloci {
namespace {

using Pair = std::array<Index, 2>;

constexpr double tail_share = 0.05;

std::vector<Pair> distinct_random_pairs(std::size_t snps, std::size_t draws, long seed) {
    Random random(seed);
    std::set<Pair> pairs;
    for (std::size_t draw = 0; draw < draws; ++draw) {
        const auto first = static_cast<Index>(random.below(snps));
        const auto second = static_cast<Index>(random.below(snps));
        if (first != second) {
            pairs.insert({std::min(first, second), std::max(first, second)});
        }
    }
    return {pairs.begin(), pairs.end()};
}

/// The statistic over the null distribution's upper `tail_share` quantile. It is 0 where that would be under
/// 1, and NaN with no test.
double excess_of(const ChiSquareTest& test) {
    const PValue tail = PValue::from_probability(tail_share);
    if (test.p < tail) {
        return chi_square_critical(test.p, test.df) / chi_square_critical(tail, test.df);
    }
    return test.p.is_missing() ? not_a_number : 0;
}

Inflation inflation_among(std::vector<double> excesses) {
    std::erase_if(excesses, [](double excess) { return std::isnan(excess); });
    std::ranges::sort(excesses, std::greater<>());

    // Among a handful of SNPs one true interaction is a large share of the pairs, so a few are always
    // allowed.
    constexpr double true_pairs_allowed = 3;
    const double expected = tail_share * static_cast<double>(excesses.size());
    const auto seen =
        static_cast<double>(std::ranges::count_if(excesses, [](double excess) { return excess > 1; }));
    const auto place = static_cast<std::size_t>(expected + true_pairs_allowed);
    return {place < excesses.size() ? std::max(excesses[place], 1.0) : 1,
            seen > expected + 3 * std::sqrt(expected) + true_pairs_allowed};
}

}  // namespace

PValue ChiSquareTest::deflated(double inflation) const {
    return inflation > 1 && !p.is_missing() ? chi_square_tail(chi_square_critical(p, df) / inflation, df) : p;
}

Inflation measure_inflation(std::size_t snps, std::size_t draws, long seed, const PairTester& test,
                            UnitRunner& runner) {
    const std::vector<Pair> pairs = distinct_random_pairs(snps, draws, seed);
    std::vector<double> of_products(pairs.size());
    std::vector<double> of_tables(pairs.size());
    for_each_unit(runner, Message::tr("Measuring the inflation of interaction tests"), pairs.size(),
                  [&](std::size_t pair) {
                      const auto [product, table] = test(pairs[pair]);
                      of_products[pair] = excess_of(product);
                      of_tables[pair] = excess_of(table);
                  });
    const Inflation first = inflation_among(std::move(of_products));
    const Inflation second = inflation_among(std::move(of_tables));
    return {std::max(first.estimate, second.estimate), first.is_beyond_chance || second.is_beyond_chance};
}

}  // namespace interloci
