#pragma once

#include "core/stats/chi_square_mixture.h"
#include "core/stats/padded_matrix.h"

namespace interloci {

/// The null distribution of Σ uᵢ uₗ aᵢₗ over pairs of different samples, where u has length 1 and a is the
/// samples' correlation over the partners.
///
/// It is a centred mixture of χ²₁ whose weights are the eigenvalues of the partners' LD. The sum of their
/// k-th powers is the mean product of a around a ring of k samples. Unlike the eigenvalues of the observed
/// LD, that has no bias where partners outnumber samples, and a few hundred samples are enough.
class NullShape {
public:
    NullShape() = default;
    /// From the correlations of a random subsample, with zeros on the diagonal and for pairs that do not
    /// count.
    explicit NullShape(const FloatMatrix& correlations);

    /// Of a, over all pairs.
    double mean_square() const { return mean_square_; }
    double mean_cube() const { return mean_cube_; }

    /// For each row, which holds the subsample's u², the mean of a² over pairs weighted by uᵢ² uₗ². It
    /// differs from the plain mean where a SNP's carriers are of one ancestry or kin. The fewer the pairs
    /// that carry the weight, the nearer to the plain mean it is drawn. `squares` has the squared
    /// correlations below its diagonal.
    std::vector<double> mean_squares(const FloatMatrix& weights, const FloatMatrix& squares) const;

    /// Of a sum that has been divided by its standard deviation, and has `skewness` beyond the mixture's.
    PValue tail(double score, double skewness) const;

private:
    double mean_square_ = 0;
    double mean_cube_ = 0;
    ChiSquareMixture mixture_;  ///< With Σ w² = 1.
    double mixture_mean_ = 0;
};

}  // namespace interloci
