#pragma once

#include "core/background/krylov_basis.h"
#include "core/stats/p_value.h"

// The variance τ of the random effect, in a model whose covariance is proportional to I + τK. The response is
// the basis's first vector.
namespace interloci {

/// The score test of τ = 0 (Lin 1997), with a chi-square of the same three moments as its null distribution
/// (Liu et al. 2009). The basis needs two blocks.
PValue test_variance_component(const KrylovBasis& basis);

/// The estimate by restricted maximum likelihood (Patterson and Thompson 1971). Where the basis is not
/// complete, the trace in the likelihood's slope comes from its random vectors (Hutchinson 1990). A logistic
/// model's residual variance is 1, and a linear one's is estimated.
double estimate_variance_component(const KrylovBasis& basis, RegressionModel model);

/// Twice the restricted log-likelihood at this variance, less that at 0.
double restricted_likelihood_gain(const KrylovBasis& basis, RegressionModel model, double variance);

}  // namespace interloci
