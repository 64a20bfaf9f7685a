#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/stats/background.h"

// The mixed model as a textbook writes it, with matrices of samples × samples.
namespace interloci::reference {

/// The genomic relationship matrix of these SNPs, by rows, with `dominance` times that of their dominance
/// deviations.
std::vector<double> relationship_matrix(const GenotypeMatrix& genotypes, std::span<const Index> markers,
                                        double dominance = 0);

class DenseMixedModel {
public:
    /// The fixed effects are the cohort's covariates and `loci`, and its background gives the weights of
    /// dominance and of the families' likeness. Each sample's residual variance is 1 / its weight.
    DenseMixedModel(const Cohort& cohort, std::span<const Covariate> loci, std::span<const Index> markers,
                    std::vector<double> weights = {});
    ~DenseMixedModel();

    /// The ratio of the genetic variance to the residual one that maximises the restricted likelihood.
    double estimate_variance() const;

    /// Needed by what follows.
    void set_variance(double variance);

    /// The F test of the last terms by generalised least squares. Samples that lack a call have a mean of
    /// their own.
    TermFit test(std::span<const Index> snps, const CellTerms& terms) const;

    /// The variance of the last term's score over that among independent samples.
    double variance_ratio(std::span<const Index> snps, const CellTerms& terms) const;

    /// K times these values.
    std::vector<double> relationships_times(std::span<const double> values) const;

private:
    struct Matrices;
    const Cohort& cohort_;
    std::unique_ptr<Matrices> matrices_;
};

}  // namespace interloci::reference
