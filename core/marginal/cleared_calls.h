#pragma once

#include <functional>

#include "core/genotype/dataset.h"
#include "core/marginal/call_sums.h"

namespace interloci {

/// A row for the intercept and for each covariate that adds something, orthonormal under these weights.
FloatMatrix basis_of_covariates(std::span<const Covariate> covariates, std::span<const double> weights);

/// Some SNPs' filled_calls(), less their regression on the covariates. The packed calls stay as they are, and
/// the regression is taken off each result.
class ClearedCalls {
public:
    /// Takes a tile's first SNP, and its scores: a row for each row of weights.
    using TileVisitor = std::function<void(std::size_t, FloatMatrix&)>;

    /// `basis` is orthonormal. The genotypes must outlive this.
    ClearedCalls(const GenotypeMatrix& genotypes, std::vector<Index> snps, FloatMatrix basis,
                 const KernelSet& kernels);
    /// With the regression given: SNP k's fitted calls are Σ loadings[q][k] × basis[q].
    ClearedCalls(const GenotypeMatrix& genotypes, std::vector<Index> snps, FloatMatrix basis,
                 FloatMatrix loadings, const KernelSet& kernels);

    const std::vector<Index>& snps() const { return snps_; }
    const FloatMatrix& basis() const { return basis_; }
    const FloatMatrix& loadings() const { return loadings_; }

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
