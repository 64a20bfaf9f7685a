#pragma once

#include <array>
#include <vector>

#include "core/genotype/genotype_matrix.h"
#include "core/stats/padded_matrix.h"

namespace interloci {

/// What centring the residuals within each genotype of a SNP does to Σ uᵢ uₗ aᵢₗ (see NullShape). It lowers
/// the mean and the variance where a genotype's carriers are alike at the partners, as they are in pedigrees.
class Centring {
public:
    /// Enough for a small correction.
    static constexpr std::size_t most_sampled = 512;

    /// `correlations` are those of the first of `subsample`, as NullShape takes them. All but they must
    /// outlive this.
    Centring(const GenotypeMatrix& genotypes, std::span<const Index> snps, std::span<const Index> subsample,
             const FloatMatrix& correlations);

    struct Effect {
        double mean = 0;         ///< Of the sum.
        double mean_square = 0;  ///< Of a.
    };

    /// For the SNP of this row, from each sample's u² on any scale, and the mean of a² without the centring.
    Effect changes(std::size_t row, std::span<const float> squares, double mean_square) const;

private:
    const GenotypeMatrix& genotypes_;
    std::span<const Index> snps_;
    std::span<const Index> samples_;
    /// Three rows for each SNP, one a genotype: 1 for the samples that have it, and each sample's Σ a with
    /// those.
    FloatMatrix members_;
    FloatMatrix likeness_;
};

}  // namespace interloci
