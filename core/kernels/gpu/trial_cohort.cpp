#include "core/kernels/gpu/trial_cohort.h"

#include <algorithm>

#include "core/base/random.h"

namespace interloci {
namespace {

using Word = GenotypeMatrix::Word;

constexpr int chance_digits = 7;

/// Each bit is set with a chance of `chance` / 128.
Word random_bits(std::uint64_t chance, Random& random) {
    Word bits = 0;
    for (int digit = 0; digit < chance_digits; ++digit) {
        bits = (chance >> digit & 1) != 0 ? bits | random.bits() : bits & random.bits();
    }
    return bits;
}

}  // namespace

Cohort trial_cohort(std::size_t snps, std::size_t samples, TraitKind kind, bool has_missing_calls,
                    std::size_t covariates) {
    Random random(1);
    Cohort cohort{GenotypeMatrix(snps, samples), std::vector<Variant>(snps), {"trial", kind, {}, {}, {}}};
    for (std::size_t snp = 0; snp < snps; ++snp) {
        const std::uint64_t frequency = 7 + random.below(58);
        for (Word& word : cohort.genotypes.row(snp)) {
            const Word alleles = random_bits(frequency, random);
            word = (alleles & GenotypeMatrix::low_bits) + (alleles >> 1 & GenotypeMatrix::low_bits);
            word |=
                has_missing_calls ? missing_call * (random_bits(1, random) & GenotypeMatrix::low_bits) : 0;
        }
        cohort.genotypes.clear_padding(snp);
    }
    for (std::size_t sample = 0; sample < samples; ++sample) {
        cohort.trait.values.push_back(kind == TraitKind::CaseControl ? static_cast<double>(random.below(2))
                                                                     : random.normal());
    }
    cohort.covariates.resize(covariates, {"trial", std::vector<double>(samples)});
    for (Covariate& covariate : cohort.covariates) {
        std::ranges::generate(covariate.values, [&] { return random.normal(); });
    }
    return cohort;
}

}  // namespace interloci
