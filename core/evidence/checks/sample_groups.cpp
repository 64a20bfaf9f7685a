#include "core/evidence/checks/sample_groups.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <map>
#include <numeric>
#include <utility>

#include "core/genotype/linkage.h"
#include "core/stats/tails.h"

namespace interloci {
namespace {

using Shares = std::array<double, 4>;

double middle_of(std::vector<double> values) {
    std::ranges::nth_element(values, values.begin() + std::ssize(values) / 2);
    return values[values.size() / 2];
}

/// How many robust standard deviations each count lies above the median.
std::vector<double> robust_deviates(std::vector<double> counts) {
    constexpr double deviations_per_median = 1.4826;
    const double median = middle_of(counts);
    std::vector<double> distances(counts.size());
    std::ranges::transform(counts, distances.begin(), [=](double count) { return std::abs(count - median); });
    const double spread = std::max(deviations_per_median * middle_of(distances), std::sqrt(median / 2 + 1));
    std::ranges::transform(counts, counts.begin(), [=](double count) { return (count - median) / spread; });
    return counts;
}

/// The likelihood-ratio statistic of two groups' genotypes, with two degrees of freedom.
double genotype_difference(const CallCounts& one, const CallCounts& other) {
    const auto part = [](double count) { return count > 0 ? count * std::log(count) : 0; };
    const double ones = 1.0 * one[0] + one[1] + one[2];
    const double others = 1.0 * other[0] + other[1] + other[2];
    double half = part(ones + others) - part(ones) - part(others);
    for (int call = 0; call < missing_call; ++call) {
        half += part(one[call]) + part(other[call]) - part(1.0 * one[call] + other[call]);
    }
    return 2 * half;
}

/// The SNPs at which two groups differ beyond chance and beyond the usual SNP, one for each locus, strongest
/// first.
std::vector<Index> differing_snps(const Cohort& cohort, std::span<const Index> snps,
                                  std::span<const Index> one, std::span<const Index> other) {
    constexpr std::size_t most_snps = 150;
    constexpr double chance_snps = 0.3;
    constexpr double same_locus = 0.2;
    const auto one_mask = cohort.genotypes.sample_mask(one);
    const auto other_mask = cohort.genotypes.sample_mask(other);
    std::vector<double> statistics(snps.size());
    std::ranges::transform(snps, statistics.begin(), [&](Index snp) {
        return genotype_difference(cohort.genotypes.count_calls(snp, one_mask),
                                   cohort.genotypes.count_calls(snp, other_mask));
    });
    const double inflation = std::max(middle_of(statistics) / std::log(4.0), 1.0);
    const double critical = 2 * inflation * std::log(static_cast<double>(snps.size()) / chance_snps);
    std::vector<Index> places = first_indices(snps.size());
    std::erase_if(places, [&](Index place) { return statistics[place] < critical; });
    std::ranges::stable_sort(places, std::greater<>(), [&](Index place) { return statistics[place]; });
    std::vector<Index> chosen;
    for (const Index place : places) {
        const auto is_linked = [&](Index snp) {
            return cohort.variants[snp].chrom == cohort.variants[snps[place]].chrom &&
                   linkage_r2(cohort.genotypes, snp, snps[place]) > same_locus;
        };
        if (chosen.size() < most_snps && std::ranges::none_of(chosen, is_linked)) {
            chosen.push_back(snps[place]);
        }
    }
    return chosen;
}

/// By call, the log-likelihood ratio of the class against the rest. Both are shrunk towards all samples by
/// two.
Shares log_ratios_of(std::span<const std::uint8_t> calls, std::span<const double> chances) {
    Shares within{};
    Shares all{};
    for (std::size_t sample = 0; sample < calls.size(); ++sample) {
        within[calls[sample]] += chances[sample];
        ++all[calls[sample]];
    }
    const auto n = static_cast<double>(calls.size());
    const double size = std::accumulate(within.begin(), within.end(), 0.0);
    Shares ratios{};
    for (std::size_t call = 0; call < ratios.size(); ++call) {
        const double prior = 2 * (all[call] + 0.5) / n;
        ratios[call] = std::log((within[call] + prior) / (size + 2) * (n - size + 2) /
                                (all[call] - within[call] + prior));
    }
    return ratios;
}

/// The likely members of a latent class, by expectation-maximisation from `start`.
std::vector<Index> class_members(const GenotypeMatrix& genotypes, std::span<const Index> snps,
                                 std::span<const Index> start) {
    constexpr int rounds = 25;
    // To leave out a sound sample costs little, and to keep a faulty one much.
    constexpr double least_chance = 0.15;
    std::vector<std::vector<std::uint8_t>> calls(snps.size());
    std::ranges::transform(snps, calls.begin(), [&](Index snp) { return genotypes.unpack(snp); });
    std::vector<double> chances(genotypes.sample_count());
    for (const Index sample : start) {
        chances[sample] = 1;
    }
    for (int round = 0; round < rounds; ++round) {
        const double size = std::accumulate(chances.begin(), chances.end(), 0.5);
        std::vector<double> log_odds(chances.size(),
                                     std::log(size / (static_cast<double>(chances.size()) + 1 - size)));
        for (const std::vector<std::uint8_t>& row : calls) {
            const Shares ratios = log_ratios_of(row, chances);
            std::ranges::transform(log_odds, row, log_odds.begin(),
                                   [&](double sum, std::uint8_t call) { return sum + ratios[call]; });
        }
        std::ranges::transform(log_odds, chances.begin(),
                               [](double sum) { return 1 / (1 + std::exp(-sum)); });
    }
    std::vector<Index> members = first_indices(chances.size());
    std::erase_if(members, [&](Index sample) { return chances[sample] < least_chance; });
    return members;
}

/// The P value of the SNP at which the batch differs most from the pool's other samples of the same status.
PValue deviance_of_batch(const Cohort& cohort, std::span<const Index> snps, std::span<const Index> batch,
                         std::span<const Index> pool) {
    std::array<std::array<std::vector<Index>, 2>, 2> by_status;
    for (const Index sample : pool) {
        const bool is_case = cohort.trait.kind == TraitKind::CaseControl && cohort.trait.values[sample] == 1;
        by_status.at(is_case ? 1 : 0).at(std::ranges::binary_search(batch, sample) ? 1 : 0).push_back(sample);
    }
    PValue lowest;
    for (const auto& [outside, inside] : by_status) {
        const auto outside_mask = cohort.genotypes.sample_mask(outside);
        const auto inside_mask = cohort.genotypes.sample_mask(inside);
        for (const Index snp : snps) {
            lowest = std::min(
                lowest, chi_square_tail(genotype_difference(cohort.genotypes.count_calls(snp, inside_mask),
                                                            cohort.genotypes.count_calls(snp, outside_mask)),
                                        2));
        }
    }
    return lowest;
}

}  // namespace

SampleGroup poor_dna_group(const GenotypeMatrix& genotypes) {
    constexpr std::size_t affordable_calls = 50'000'000;
    constexpr std::size_t fewest_snps = 100;
    constexpr double farthest = 2.75;
    SampleGroup group{SampleGroup::Cause::PoorDna, {}};
    if (genotypes.snp_count() < fewest_snps) {
        return group;
    }
    std::vector<double> heterozygous(genotypes.sample_count());
    std::vector<double> missing(genotypes.sample_count());
    for (const Index snp : evenly_spaced(first_indices(genotypes.snp_count()),
                                         std::max(affordable_calls / missing.size(), 5 * fewest_snps))) {
        const std::vector<std::uint8_t> calls = genotypes.unpack(snp);
        for (std::size_t sample = 0; sample < calls.size(); ++sample) {
            heterozygous[sample] += calls[sample] == 1 ? 1 : 0;
            missing[sample] += calls[sample] == missing_call ? 1 : 0;
        }
    }
    heterozygous = robust_deviates(std::move(heterozygous));
    missing = robust_deviates(std::move(missing));
    for (Index sample = 0; sample < missing.size(); ++sample) {
        if (std::abs(heterozygous[sample]) > farthest || missing[sample] > farthest) {
            group.samples.push_back(sample);
        }
    }
    return group;
}

SampleGroup group_alike_to(const Cohort& cohort, std::span<const Index> snps, std::span<const Index> seed,
                           std::span<const Index> others) {
    // Fewer could be the other members of a larger interaction.
    constexpr std::size_t fewest_loci = 4;
    if (snps.size() < fewest_loci) {
        return {};
    }
    SampleGroup group{SampleGroup::Cause::Alike, {seed.begin(), seed.end()}};
    std::vector<Index> rest(others.begin(), others.end());
    // The class shows its SNPs better than the seed did, so they are chosen twice.
    for (int pass = 0; pass < 2; ++pass) {
        const std::vector<Index> differing = differing_snps(cohort, snps, group.samples, rest);
        if (differing.size() < fewest_loci) {
            return {};
        }
        group.samples = class_members(cohort.genotypes, differing, group.samples);
        rest.clear();
        std::ranges::set_difference(first_indices(cohort.genotypes.sample_count()), group.samples,
                                    std::back_inserter(rest));
    }
    return group;
}

std::vector<SampleGroup> deviant_batches(const Cohort& cohort, std::span<const Index> snps,
                                         std::span<const Sample> samples) {
    constexpr std::size_t most_batches = 10;
    std::map<std::string, std::vector<Index>> batches;
    for (Index sample = 0; sample < samples.size(); ++sample) {
        if (!samples[sample].batch.empty()) {
            batches[samples[sample].batch].push_back(sample);
        }
    }
    const PValue threshold =
        PValue::from_probability(0.05 / static_cast<double>(batches.size() * snps.size() + 1));
    std::vector<Index> pool = first_indices(samples.size());
    std::vector<SampleGroup> deviant;
    while (deviant.size() < most_batches) {
        PValue lowest = threshold;
        auto worst = batches.end();
        for (auto batch = batches.begin(); batch != batches.end(); ++batch) {
            if (const PValue p = deviance_of_batch(cohort, snps, batch->second, pool); p < lowest) {
                lowest = p;
                worst = batch;
            }
        }
        if (worst == batches.end()) {
            break;
        }
        deviant.push_back({SampleGroup::Cause::Batch, worst->second, worst->first});
        std::erase_if(pool, [&](Index sample) { return samples[sample].batch == worst->first; });
        batches.erase(worst);
    }
    return deviant;
}

}  // namespace interloci
