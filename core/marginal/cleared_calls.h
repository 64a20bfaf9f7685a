#pragma once

#include <functional>

#include "core/genotype/dataset.h"
#include "core/marginal/call_sums.h"

namespace interloci {

/// A row for the intercept and for each covariate that adds something, orthonormal under these weights.
FloatMatrix basis_of_covariates(std::span<const Covariate> covariates, std::span<const double> weights);

/// How an orthonormal basis of covariates fits some SNPs' filled_calls().
struct CallRegression {
    CallRegression(const GenotypeMatrix& genotypes, std::vector<Index> fitted, const FloatMatrix& basis,
                   UnitRunner& runner);

    std::vector<Index> snps;
    FloatMatrix loadings;  ///< SNP k's fitted calls are Σ loadings[q][k] × basis[q].
    /// One over the standard deviation of what is left. A rare allele is scaled like one of frequency 0.05,
    /// so that two samples that share it do not outweigh the rest. It is 0 for a SNP that does not vary.
    std::vector<float> scales;
};

/// Some SNPs' filled_calls(), less their regression on the covariates. The packed calls stay as they are, and
/// the regression is taken off each result.
class ClearedCalls {
public:
    /// Takes a tile's first SNP, and its scores: a row for each row of weights.
    using TileVisitor = std::function<void(std::size_t, FloatMatrix&)>;

    /// The regression is as in CallRegression. The genotypes must outlive this.
    ClearedCalls(const GenotypeMatrix& genotypes, std::vector<Index> snps, FloatMatrix basis,
                 FloatMatrix loadings, const KernelSet& kernels, UnitRunner& runner);

    const std::vector<Index>& snps() const { return snps_; }
    const FloatMatrix& basis() const { return basis_; }

    /// Of the SNP at this place in snps().
    void row(std::size_t place, std::span<float> values) const;

    /// Σ weight × cleared call, for rows of round_to_bytes(). It skips the tiles that lie wholly within the
    /// places from `skipped_begin` to `skipped_end`.
    void for_each_tile(const FloatMatrix& rounded, std::size_t skipped_begin, std::size_t skipped_end,
                       const TileVisitor& visit) const;

private:
    const GenotypeMatrix& genotypes_;
    std::vector<Index> snps_;
    FloatMatrix basis_;
    FloatMatrix loadings_;
    CallSums sums_;
};

}  // namespace interloci
