#include "tests/bench/trials/known_studies.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <stdexcept>
#include <utility>

#include "core/base/random.h"
#include "tests/support/random_cohort.h"

namespace interloci::test {
namespace {

/// 200 independent SNPs on five chromosomes, and a trait of noise alone.
Cohort blank_cohort(std::uint64_t seed, std::size_t samples, TraitKind kind, double lowest_frequency = 0.15,
                    double highest_frequency = 0.5) {
    return random_cohort({.snps = 200,
                          .samples = samples,
                          .kind = kind,
                          .lowest_frequency = lowest_frequency,
                          .highest_frequency = highest_frequency,
                          .chromosomes = 5,
                          .seed = seed});
}

/// `value` gives a sample's trait from its copies at one SNP on each chromosome.
KnownStudy with_trait(std::uint64_t seed, std::size_t samples, TraitKind kind,
                      const std::function<double(std::span<const double>, Random&)>& value,
                      double frequency = 0.35) {
    Cohort cohort = blank_cohort(seed, samples, kind);
    Random random(seed, 1);
    for (std::size_t sample = 0; sample < samples; ++sample) {
        std::array<double, 4> copies{};
        for (std::size_t locus = 0; locus < copies.size(); ++locus) {
            copies.at(locus) =
                (random.uniform() < frequency ? 1 : 0) + (random.uniform() < frequency ? 1 : 0);
            cohort.genotypes.set_call(20 + 40 * locus, sample, static_cast<std::uint8_t>(copies.at(locus)));
        }
        cohort.trait.values[sample] = value(copies, random);
    }
    return {as_dataset(std::move(cohort))};
}

/// Three loci add up on a scale with a variance of about 1, of which only `shown` is seen.
StudyKind latent_kind(std::string_view name, double (*shown)(double, Random&)) {
    return {name, [=](std::uint64_t seed) {
                return with_trait(seed, 5000, TraitKind::Quantitative,
                                  [=](std::span<const double> copies, Random& random) {
                                      return shown(0.75 * copies[0] + 0.6 * copies[1] + 0.3 * copies[2] -
                                                       1.15 + 0.75 * random.normal(),
                                                   random);
                                  });
            }};
}

double poisson_count(double mean, Random& random) {
    int count = -1;
    for (double waited = 0; waited < mean; ++count) {
        waited -= std::log1p(-random.uniform());
    }
    return count;
}

KnownStudy two_causes(std::uint64_t seed) {
    return with_trait(seed, 6000, TraitKind::CaseControl, [](std::span<const double> copies, Random& random) {
        const auto strikes = [&](double count) { return random.uniform() < 0.015 * std::pow(5.5, count); };
        return strikes(copies[0]) || strikes(copies[1]) ? 1 : 0;
    });
}

KnownStudy curved_covariate(std::uint64_t seed) {
    std::vector<double> weights;
    KnownStudy study =
        with_trait(seed, 4000, TraitKind::Quantitative, [&](std::span<const double> copies, Random& random) {
            weights.push_back(0.7 * (copies[0] + copies[1]) - 1 + 0.75 * random.normal());
            return std::abs(weights.back()) + 0.1 * std::exp(weights.back()) + random.normal();
        });
    study.dataset.covariates.push_back({"weight", weights});
    return study;
}

/// The first `faulty` of 3,000 samples are cases, whose homozygotes are often called heterozygous at every
/// `step`th SNP.
KnownStudy miscalled(std::uint64_t seed, std::size_t faulty, std::size_t step, double rate) {
    Cohort cohort = blank_cohort(seed, 3000, TraitKind::CaseControl, 0.02, 0.15);
    Random random(seed, 1);
    for (std::size_t sample = 0; sample < faulty; ++sample) {
        cohort.trait.values[sample] = 1;
        for (std::size_t snp = 0; snp < 200; snp += step) {
            if (random.uniform() < rate) {
                cohort.genotypes.set_call(snp, sample, 1);
            }
        }
    }
    return {as_dataset(std::move(cohort))};
}

/// Each chromosome of 40 SNPs is a mosaic of founders' haplotypes, which changes founder at the rate
/// `switching`.
Cohort mosaic_cohort(std::uint64_t seed, std::size_t samples, std::size_t founders, double switching,
                     std::int64_t spacing) {
    Cohort cohort = blank_cohort(seed, samples, TraitKind::Quantitative);
    Random random(seed, 2);
    std::vector<std::vector<std::uint8_t>> alleles(200, std::vector<std::uint8_t>(founders));
    for (std::size_t snp = 0; snp < 200; ++snp) {
        std::fill_n(alleles[snp].begin(), 1 + founders / 5 + random.below(1 + founders / 4), 1);
        if (founders > 2) {
            random.shuffle(alleles[snp]);
        }
        cohort.variants[snp].pos = spacing * static_cast<std::int64_t>(1 + snp % 40);
    }
    for (std::size_t sample = 0; sample < samples; ++sample) {
        std::array<std::size_t, 2> copied{};
        for (std::size_t snp = 0; snp < 200; ++snp) {
            for (std::size_t& founder : copied) {
                founder = snp % 40 == 0 || random.uniform() < switching ? random.below(founders) : founder;
            }
            cohort.genotypes.set_call(snp, sample, alleles[snp][copied[0]] + alleles[snp][copied[1]]);
        }
    }
    return cohort;
}

KnownStudy untyped_variant(std::uint64_t seed) {
    Dataset dataset = as_dataset(mosaic_cohort(seed, 4000, 40, 0.02, 10'000));
    for (std::size_t sample = 0; sample < 4000; ++sample) {
        dataset.traits[0].values[sample] += dataset.genotypes.call(20, sample);
    }
    std::vector<Index> typed = first_indices(200);
    std::erase(typed, 20);
    dataset.keep_snps(typed);
    return {std::move(dataset)};
}

/// An F2 with a marker every 2 cM.
KnownStudy cross_with_pair(std::uint64_t seed, Index one, Index other) {
    Cohort cohort = mosaic_cohort(seed, 700, 2, 0.04, 4'000'000);
    for (std::size_t sample = 0; sample < 700; ++sample) {
        const int first = cohort.genotypes.call(one, sample) - 1;
        const int second = cohort.genotypes.call(other, sample) - 1;
        cohort.trait.values[sample] += 0.3 * (first + second) + 1.1 * first * second;
    }
    return {as_dataset(std::move(cohort)), {one, other}};
}

StudyKind planted_kind(std::string_view name, std::size_t order, bool is_parity) {
    return {name, [=](std::uint64_t seed) {
                const TraitKind kind = seed % 2 == 1 ? TraitKind::CaseControl : TraitKind::Quantitative;
                KnownStudy study = with_trait(
                    seed, 2500, kind,
                    [=](std::span<const double> copies, Random& random) {
                        copies = copies.first(order);
                        const bool is_raised =
                            is_parity ? std::fmod(std::accumulate(copies.begin(), copies.end(), 0.0), 2) == 1
                                      : std::ranges::min(copies) > 0;
                        const double liability = (is_raised ? (is_parity ? 0.8 : 1.4) : 0) + random.normal();
                        return kind == TraitKind::Quantitative ? 10 + liability
                                                               : static_cast<double>(liability > 0.5);
                    },
                    is_parity ? 0.2 : 0.35);
                study.interacting = {20, 60, 100, 140};
                study.interacting.resize(order);
                return study;
            }};
}

}  // namespace

std::span<const StudyKind> misleading_nulls() {
    static const std::vector<StudyKind> kinds{
        {"bad-plate", [](std::uint64_t seed) { return miscalled(seed, 96, 13, 0.9); }},
        {"poor-dna", [](std::uint64_t seed) { return miscalled(seed, 150, 1, 0.55); }},
        latent_kind("severity-grades",
                    [](double value, Random&) { return 5 + std::clamp(std::floor(2 * value), 0.0, 3.0); }),
        latent_kind("mostly-zero", [](double value, Random&) { return value > 0.3 ? 1 + value * value : 0; }),
        latent_kind("log-normal", [](double value, Random&) { return std::exp(0.7 * value); }),
        latent_kind("detection-limit", [](double value, Random&) { return 8 + std::max(value, 0.0); }),
        latent_kind(
            "counts",
            [](double value, Random& random) { return poisson_count(std::exp(1.5 + 0.7 * value), random); }),
        {"two-causes", two_causes},
        {"curved-covariate", curved_covariate},
        {"untyped-variant", untyped_variant}};
    return kinds;
}

std::span<const StudyKind> single_interactions() {
    static const std::vector<StudyKind> kinds{
        {"linked-loci", [](std::uint64_t seed) { return cross_with_pair(seed, 5, 23); }},
        {"dense-cross", [](std::uint64_t seed) { return cross_with_pair(seed, 20, 100); }},
        planted_kind("threshold-2", 2, false),
        planted_kind("threshold-3", 3, false),
        planted_kind("threshold-4", 4, false),
        planted_kind("xor-2", 2, true),
        planted_kind("xor-3", 3, true),
        planted_kind("xor-4", 4, true)};
    return kinds;
}

const StudyKind& study_kind(std::string_view name) {
    for (const std::span<const StudyKind> kinds :
         {ordinary_nulls(), misleading_nulls(), single_interactions()}) {
        if (const auto found = std::ranges::find(kinds, name, &StudyKind::name); found != kinds.end()) {
            return *found;
        }
    }
    throw std::out_of_range("There is no such kind of study.");
}

}  // namespace interloci::test
