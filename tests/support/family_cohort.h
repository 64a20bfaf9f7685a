#pragma once

#include <cstdint>

#include "core/genotype/dataset.h"

namespace interloci::test {

struct FamilyRecipe {
    std::size_t snps = 400;
    std::size_t samples = 300;
    std::size_t family_size = 10;
    TraitKind kind = TraitKind::Quantitative;
    double genetic_variance = 1;  ///< Of all SNPs together, beside a noise of variance 1, or as log odds.
    double baseline = 0;
    std::size_t covariates = 0;  ///< The first has an effect.
    double missing_rate = 0;
    double recombination = 0.05;  ///< Between neighbouring SNPs.
    double lowest_frequency = 0.1;
    std::uint64_t seed = 1;
};

/// Full siblings, at SNPs on ten chromosomes, with a trait to which every SNP adds a little.
Cohort family_cohort(const FamilyRecipe& recipe);

}  // namespace interloci::test
