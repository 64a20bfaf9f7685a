#include "tests/core/pairs/hard/hard_cohorts.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>

#include "core/base/random.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

namespace interloci::test {

Cohort stratified_cohort(const StratifiedRecipe& recipe) {
    Cohort cohort = random_cohort({.snps = recipe.snps, .samples = recipe.samples, .kind = recipe.kind});
    Random random(recipe.seed, 2);
    std::vector<std::array<double, 3>> frequencies(recipe.snps);
    for (auto& by_population : frequencies) {
        const double mean = std::lerp(recipe.lowest_frequency, recipe.highest_frequency, random.uniform());
        std::ranges::generate(by_population, [&] {
            return mean + 2 * recipe.divergence * std::sqrt(mean * (1 - mean)) * random.normal();
        });
    }
    cohort.covariates.resize(recipe.covariates);
    std::vector<double> calls(recipe.snps);
    for (std::size_t sample = 0; sample < recipe.samples; ++sample) {
        const std::size_t population = sample % 3;
        for (std::size_t snp = 0; snp < recipe.snps; ++snp) {
            calls[snp] = random.uniform() < frequencies[snp][population] ? 1 : 0;
            calls[snp] += random.uniform() < frequencies[snp][population] ? 1 : 0;
            cohort.genotypes.set_call(snp, sample,
                                      random.uniform() < recipe.missing_rate
                                          ? missing_call
                                          : static_cast<std::uint8_t>(calls[snp]));
        }
        double mean = recipe.baseline + recipe.main_effect * (calls[0] - calls[1] + calls[2] + calls[3]) +
                      recipe.interaction * calls[2] * calls[3] +
                      (population == 1 ? 2 * recipe.covariate_effect : 0);
        for (std::size_t covariate = 0; covariate < recipe.covariates; ++covariate) {
            const double value = covariate < 2 ? (population == covariate + 1 ? 1 : 0) : random.normal();
            cohort.covariates[covariate].values.push_back(value);
            mean += covariate == 2 || covariate == 3 ? recipe.covariate_effect * value : 0;
        }
        const double noise =
            random.normal() / (recipe.has_heavy_tails ? std::sqrt(random.uniform() + 1e-4) : 1);
        cohort.trait.values[sample] = recipe.kind == TraitKind::Quantitative         ? mean + noise
                                      : random.uniform() < 1 / (1 + std::exp(-mean)) ? 1
                                                                                     : 0;
    }
    return cohort;
}

Cohort awkward_cohort(std::uint64_t seed, std::size_t snps) {
    Random random(seed, 1);
    const auto one_of = [&](std::initializer_list<double> values) {
        return values.begin()[random.below(values.size())];
    };
    const auto samples = static_cast<std::size_t>(one_of({14, 60, 200, 200, 601, 1501}));
    Cohort cohort =
        stratified_cohort({.snps = snps,
                           .samples = samples,
                           .kind = seed % 2 == 0 ? TraitKind::CaseControl : TraitKind::Quantitative,
                           .covariates = samples < 50 ? 0 : static_cast<std::size_t>(one_of({0, 0, 1, 3, 6})),
                           .missing_rate = one_of({0, 0.01, 0.08, 0.3}),
                           .lowest_frequency = one_of({0.005, 0.1}),
                           .highest_frequency = one_of({0.15, 0.5, 0.99}),
                           .divergence = one_of({0, 0.05, 0.25}),
                           .baseline = one_of({0, -3}),
                           .main_effect = one_of({0, 0.5, 2}),
                           .interaction = one_of({0, 1, -1}),
                           .covariate_effect = one_of({0.2, 1.5}),
                           .has_heavy_tails = seed % 3 == 0,
                           .seed = seed});
    for (std::size_t sample = 3; sample < samples; ++sample) {
        cohort.genotypes.set_call(5, sample, cohort.genotypes.call(0, sample));
    }
    if (cohort.trait.kind == TraitKind::Quantitative) {
        cohort.trait.values[0] += one_of({0, 30, 1e6});
    } else {
        // A trait that does not vary never reaches a scan.
        cohort.trait.values[0] = 1 - cohort.trait.values[1];
    }
    if (const double trap = one_of({0, 1, 2, 3}); trap > 0 && !cohort.covariates.empty()) {
        std::vector<double>& values = cohort.covariates.emplace_back().values;
        for (std::size_t sample = 0; sample < samples; ++sample) {
            const double first = cohort.genotypes.call(2, sample) % missing_call;
            const double product =
                first * (cohort.genotypes.call(6, sample) % missing_call) + 0.05 * random.normal();
            const double lone_case = sample % 7 == 0 && cohort.trait.values[sample] >= 1 ? 1 : 0;
            values.push_back(trap == 1 ? first : trap == 2 ? product : lone_case);
        }
    }
    return cohort;
}

PairScan scan(const Cohort& cohort, const PairScanSettings& settings) {
    SerialRunner runner;
    return scan_pairs(cohort, settings, runner);
}

std::vector<std::string> lines_of(const std::vector<PairHit>& hits) {
    std::vector<std::string> lines;
    lines.reserve(hits.size());
    for (const PairHit& hit : hits) {
        lines.push_back(fmt::format("{} {} {} {} {} {} {} {} {} {}", coding_name(hit.coding), hit.trait,
                                    hit.first, hit.second, hit.fit.n, hit.fit.beta, hit.fit.stat, hit.fit.df,
                                    hit.fit.p.log(), static_cast<int>(hit.fit.failure)));
    }
    return lines;
}

}  // namespace interloci::test
