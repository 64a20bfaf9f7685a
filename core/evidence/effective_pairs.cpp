#include "core/evidence/effective_pairs.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <numeric>

#include "core/base/random.h"
#include "core/genotype/linkage.h"
#include "core/stats/tails.h"

namespace interloci {
namespace {

/// Of two SNPs' interaction statistics with a third. Missing calls lower it. So does a third genotype, since
/// the table's test takes in dominance, whose correlation is r².
double correlation_of_tests(const GenotypeMatrix& genotypes, Index one, Index other) {
    const double r = linkage_r(genotypes, one, other);
    const CallCounts first = genotypes.count_calls(one);
    const CallCounts second = genotypes.count_calls(other);
    const double missing = (1.0 * first[missing_call] + second[missing_call]) / 2 /
                           static_cast<double>(genotypes.sample_count());
    const bool has_dominance =
        std::min({first[0], first[1], first[2]}) > 0 || std::min({second[0], second[1], second[2]}) > 0;
    return r * (1 - missing) * (has_dominance ? (1 + std::abs(r)) / 2 : 1);
}

/// A SNP of the list, and then those before it that are in the closest LD with it.
std::vector<Index> with_earlier_neighbours(const Cohort& cohort, std::span<const Index> list, Index place) {
    constexpr Index farthest = 100;
    constexpr double least_r2 = 0.4;
    constexpr std::size_t most_neighbours = 12;
    std::multimap<double, Index, std::greater<>> by_r2;
    const Index snp = list[place];
    for (const Index other : list.first(place).last(std::min(place, farthest))) {
        if (const double r2 = cohort.variants[other].chrom == cohort.variants[snp].chrom
                                  ? linkage_r2(cohort.genotypes, snp, other)
                                  : 0;
            r2 > least_r2) {
            by_r2.emplace(r2, other);
        }
    }
    std::vector<Index> snps{snp};
    for (auto each = by_r2.begin(); each != by_r2.end() && snps.size() <= most_neighbours; ++each) {
        snps.push_back(each->second);
    }
    return snps;
}

/// The rows of the Cholesky factor of their correlations, each of length 1 even where those are not quite
/// consistent.
std::vector<std::vector<double>> factor_of_correlations(const GenotypeMatrix& genotypes,
                                                        std::span<const Index> snps) {
    constexpr double least_pivot = 0.03;
    std::vector<std::vector<double>> rows;
    for (const Index snp : snps) {
        std::vector<double> row;
        double left = 1;
        for (const std::vector<double>& earlier : rows) {
            const double shared = correlation_of_tests(genotypes, snp, snps[row.size()]) -
                                  std::inner_product(row.begin(), row.end(), earlier.begin(), 0.0);
            const double limit = std::sqrt(std::max(left, 0.0));
            row.push_back(earlier.back() > least_pivot ? std::clamp(shared / earlier.back(), -limit, limit)
                                                       : 0);
            left -= row.back() * row.back();
        }
        row.push_back(std::sqrt(std::max(left, 0.0)));
        rows.push_back(std::move(row));
    }
    return rows;
}

double chance_of_being_first(const Cohort& cohort, std::span<const Index> snps, double critical,
                             Random& random) {
    constexpr int draws = 100;

    if (snps.size() == 1) {
        return 1;
    }
    const std::vector<std::vector<double>> rows = factor_of_correlations(cohort.genotypes, snps);
    std::vector<double> deviates(rows.size());
    double firsts = 0;
    for (int draw = 0; draw < draws; ++draw) {
        std::ranges::generate(deviates, [&] { return random.normal(); });
        deviates[0] = std::sqrt(critical * critical - 2 * std::log1p(-random.uniform()));
        firsts += std::all_of(rows.begin() + 1, rows.end(),
                              [&](const std::vector<double>& row) {
                                  return std::abs(std::inner_product(row.begin(), row.end(), deviates.begin(),
                                                                     0.0)) < critical;
                              })
                      ? 1
                      : 0;
    }
    return firsts / draws;
}

}  // namespace

double effective_share_of_snps(const Cohort& cohort, std::span<const Index> snps, PValue threshold) {
    constexpr std::size_t most_sampled = 1000;
    const double critical = std::sqrt(chi_square_critical(threshold, 1));
    Random random(1);
    // At random, since an even sample could fall in step with blocks of LD.
    std::vector<Index> sampled = first_indices(snps.size());
    random.shuffle(sampled);
    sampled.resize(std::min(sampled.size(), most_sampled));
    double firsts = 0;
    for (const Index place : sampled) {
        firsts +=
            chance_of_being_first(cohort, with_earlier_neighbours(cohort, snps, place), critical, random);
    }
    return std::max(firsts / static_cast<double>(sampled.size()), 1 / static_cast<double>(snps.size()));
}

}  // namespace interloci
