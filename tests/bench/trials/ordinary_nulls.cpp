#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "core/base/random.h"
#include "core/io/plink/plink_binary.h"
#include "core/plan/examples.h"
#include "tests/bench/trials/known_studies.h"
#include "tests/support/random_cohort.h"

namespace interloci::test {
namespace {

constexpr std::size_t null_samples = 1000;

TraitKind kind_of(std::uint64_t seed) {
    return seed % 2 == 1 ? TraitKind::CaseControl : TraitKind::Quantitative;
}

CohortRecipe usual_recipe(std::uint64_t seed) {
    return {.snps = 300,
            .samples = null_samples,
            .kind = kind_of(seed),
            .missing_rate = 0.01,
            .chromosomes = 10,
            .seed = seed};
}

/// Additive, dominant, recessive and overdominant effects, on the scale that is tested.
Cohort with_main_effects(std::uint64_t seed) {
    CohortRecipe recipe = usual_recipe(seed);
    recipe.effect = [](std::span<const std::uint8_t> calls) {
        return 1.0 * calls[10] - 0.8 * calls[70] + 1.2 * (calls[130] > 0) + 1.5 * (calls[190] == 2) -
               1.0 * (calls[250] == 1) - 0.5;
    };
    return random_cohort(recipe);
}

/// Three populations with an Fst of about 0.1, whose traits differ by up to two standard deviations or two
/// log odds.
Cohort stratified(std::uint64_t seed) {
    constexpr std::size_t populations = 3;
    CohortRecipe recipe = usual_recipe(seed);
    recipe.snps = 800;
    recipe.missing_rate = 0;
    Cohort cohort = random_cohort(recipe);
    Random random(seed, 1);
    for (std::size_t snp = 0; snp < recipe.snps; ++snp) {
        const double ancestral = 0.1 + 0.4 * random.uniform();
        std::array<double, populations> frequencies{};
        for (double& frequency : frequencies) {
            frequency = std::clamp(ancestral + std::sqrt(0.1 * ancestral * (1 - ancestral)) * random.normal(),
                                   0.01, 0.99);
        }
        for (std::size_t sample = 0; sample < null_samples; ++sample) {
            const auto allele = [&] {
                return random.uniform() < frequencies.at(sample % populations) ? 1 : 0;
            };
            cohort.genotypes.set_call(snp, sample, allele() + allele());
        }
    }
    for (std::size_t sample = 0; sample < null_samples; ++sample) {
        const double shift = static_cast<double>(sample % populations) - 1;
        cohort.trait.values[sample] =
            recipe.kind == TraitKind::Quantitative
                ? shift + random.normal()
                : static_cast<double>(random.uniform() < 1 / (1 + std::exp(-shift)));
    }
    return cohort;
}

/// A run of 800 mice in file order, so with their families. All 2,444 SNPs make a trait with a heritability
/// of 0.6, and a quarter of them are analysed. Cases are those above the mean.
Dataset polygenic(std::uint64_t seed) {
    constexpr std::size_t mice = 800;
    constexpr double heritability = 0.6;
    Random random(seed, 1);
    Dataset dataset = read_plink(plink_files(find_example("mouse")->prefix()), [](const ProgressEvent&) {});
    std::vector<Index> samples(mice);
    std::iota(samples.begin(), samples.end(), random.below(dataset.samples.size() - mice));
    dataset.keep_samples(samples);

    std::vector<double> values(mice);
    std::vector<Index> analysed;
    for (Index snp = 0; snp < dataset.variants.size(); ++snp) {
        const double effect = random.normal();
        const double mean = 2 * counted_allele_frequency(dataset.genotypes.count_calls(snp));
        for (std::size_t sample = 0; sample < mice; ++sample) {
            const std::uint8_t call = dataset.genotypes.call(snp, sample);
            values[sample] += call == missing_call ? 0 : effect * (call - mean);
        }
        if (snp % 4 == seed / 2 % 4) {
            analysed.push_back(snp);
        }
    }
    const double spread =
        std::sqrt(std::inner_product(values.begin(), values.end(), values.begin(), 0.0) / mice);
    for (double& value : values) {
        value = std::sqrt(heritability) * value / spread + std::sqrt(1 - heritability) * random.normal();
        value = kind_of(seed) == TraitKind::CaseControl ? static_cast<double>(value > 0) : value;
    }
    dataset.traits = {{"trait", kind_of(seed), values, {}, {}}};
    dataset.keep_snps(analysed);
    return dataset;
}

/// Allele frequencies of 1% to 10%. The trait is log-normal, or Student's t with two degrees of freedom.
Cohort rare_and_heavy_tailed(std::uint64_t seed) {
    CohortRecipe recipe = usual_recipe(seed);
    recipe.kind = TraitKind::Quantitative;
    recipe.lowest_frequency = 0.01;
    recipe.highest_frequency = 0.1;
    Cohort cohort = random_cohort(recipe);
    Random random(seed, 1);
    for (double& value : cohort.trait.values) {
        value = seed % 2 == 1 ? std::exp(value) : value / std::sqrt(-std::log1p(-random.uniform()));
    }
    return cohort;
}

}  // namespace

std::span<const StudyKind> ordinary_nulls() {
    static const std::vector<StudyKind> kinds{
        {"no-effect",
         [](std::uint64_t seed) { return KnownStudy{as_dataset(random_cohort(usual_recipe(seed)))}; }},
        {"main-effects", [](std::uint64_t seed) { return KnownStudy{as_dataset(with_main_effects(seed))}; }},
        {"stratified", [](std::uint64_t seed) { return KnownStudy{as_dataset(stratified(seed))}; }},
        {"polygenic", [](std::uint64_t seed) { return KnownStudy{polygenic(seed)}; }},
        {"rare-heavy-tailed",
         [](std::uint64_t seed) { return KnownStudy{as_dataset(rare_and_heavy_tailed(seed))}; }}};
    return kinds;
}

}  // namespace interloci::test
