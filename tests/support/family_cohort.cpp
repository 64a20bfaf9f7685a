#include "tests/support/family_cohort.h"

#include <array>
#include <cmath>

#include "core/base/random.h"
#include "tests/support/random_cohort.h"

namespace interloci::test {

Cohort family_cohort(const FamilyRecipe& recipe) {
    Random random(recipe.seed, 2);
    Cohort cohort{GenotypeMatrix(recipe.snps, recipe.samples),
                  random_cohort({.snps = recipe.snps, .samples = 1, .chromosomes = 10}).variants,
                  {"trait", recipe.kind, {}, {}, {}}};
    cohort.covariates.resize(recipe.covariates);
    std::vector<double> frequencies(recipe.snps);
    std::vector<double> effects(recipe.snps);
    for (std::size_t snp = 0; snp < recipe.snps; ++snp) {
        const double frequency = frequencies[snp] = std::lerp(recipe.lowest_frequency, 0.5, random.uniform());
        effects[snp] =
            random.normal() * std::sqrt(recipe.genetic_variance / static_cast<double>(recipe.snps) /
                                        (2 * frequency * (1 - frequency)));
    }
    std::vector<std::array<std::uint8_t, 4>> parents(recipe.snps);
    for (std::size_t sample = 0; sample < recipe.samples; ++sample) {
        for (std::size_t snp = 0; sample % recipe.family_size == 0 && snp < recipe.snps; ++snp) {
            for (std::uint8_t& allele : parents[snp]) {
                allele = random.uniform() < frequencies[snp] ? 1 : 0;
            }
        }
        double value = recipe.baseline;
        std::uint64_t strands = 0;
        for (std::size_t snp = 0; snp < recipe.snps; ++snp) {
            const bool is_first = snp == 0 || cohort.variants[snp].chrom != cohort.variants[snp - 1].chrom;
            strands = is_first || random.uniform() < 2 * recipe.recombination ? random.below(4) : strands;
            const auto call =
                static_cast<std::uint8_t>(parents[snp].at(strands % 2) + parents[snp].at(2 + strands / 2));
            value += effects[snp] * (call - 2 * frequencies[snp]);
            cohort.genotypes.set_call(snp, sample,
                                      random.uniform() < recipe.missing_rate ? missing_call : call);
        }
        for (Covariate& covariate : cohort.covariates) {
            covariate.values.push_back(random.normal());
        }
        value += recipe.covariates > 0 ? 0.5 * cohort.covariates[0].values.back() : 0;
        cohort.trait.values.push_back(
            recipe.kind == TraitKind::Quantitative
                ? value + random.normal()
                : static_cast<double>(random.uniform() < 1 / (1 + std::exp(-value))));
    }
    return cohort;
}

}  // namespace interloci::test
