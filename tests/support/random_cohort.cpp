#include "tests/support/random_cohort.h"

#include <cmath>
#include <utility>

#include "core/base/random.h"

namespace interloci::test {

Cohort random_cohort(const CohortRecipe& recipe) {
    Random random(recipe.seed);
    Cohort cohort{GenotypeMatrix(recipe.snps, recipe.samples), {}, {"trait", recipe.kind, {}, {}, {}}};
    std::vector<double> frequencies;
    for (std::size_t snp = 0; snp < recipe.snps; ++snp) {
        frequencies.push_back(std::lerp(recipe.lowest_frequency, recipe.highest_frequency, random.uniform()));
        cohort.variants.push_back({"rs" + std::to_string(snp),
                                   std::to_string(1 + snp * recipe.chromosomes / recipe.snps),
                                   static_cast<std::int64_t>(snp + 1) * 1'000'000, "A", "G"});
    }
    std::vector<std::uint8_t> calls(recipe.snps);
    for (std::size_t sample = 0; sample < recipe.samples; ++sample) {
        for (std::size_t snp = 0; snp < recipe.snps; ++snp) {
            calls[snp] = random.uniform() < frequencies[snp] ? 1 : 0;
            calls[snp] += random.uniform() < frequencies[snp] ? 1 : 0;
            cohort.genotypes.set_call(snp, sample,
                                      random.uniform() < recipe.missing_rate ? missing_call : calls[snp]);
        }
        const double effect = recipe.effect ? recipe.effect(calls) : 0;
        if (recipe.kind == TraitKind::CaseControl) {
            cohort.trait.values.push_back(random.uniform() < 1 / (1 + std::exp(-effect)) ? 1 : 0);
        } else {
            cohort.trait.values.push_back(effect + random.normal());
        }
    }
    return cohort;
}

Dataset as_dataset(Cohort cohort) {
    std::vector<Sample> samples;
    for (std::size_t sample = 0; sample < cohort.genotypes.sample_count(); ++sample) {
        const std::string id = "s" + std::to_string(sample);
        samples.push_back({id, id, Sex::Female, true});
    }
    return {std::move(cohort.genotypes), std::move(cohort.variants), samples, {cohort.trait}};
}

}  // namespace interloci::test
