#pragma once

#include <functional>
#include <span>
#include <vector>

#include "core/stats/cell_table.h"
#include "core/stats/normal_equations.h"

// Linear and logistic regression in double precision. Every reported test comes from here, whichever device
// screened the candidates.
namespace interloci {

/// Computes the moments of a logistic model whose log odds differ from a starting fit's by a shift for each
/// cell and a coefficient for each covariate.
using LogisticEvaluator = std::function<void(std::span<const double> cell_shifts,
                                             std::span<const double> covariate_shifts, CellMoments& moments)>;

/// The result of fit_logistic.
struct LogisticFit {
    /// The change from the starting fit, in the order of NormalEquations' columns. Under separation some are
    /// diverging.
    std::vector<double> coefficients;
    double deviance = 0;          ///< Under separation, its limit.
    double last_information = 0;  ///< 1 / se² of the last column.
    FitFailure failure = FitFailure::None;
};

/// Maximum likelihood for the first `term_count` terms, by Newton's method with step halving (iteratively
/// reweighted least squares; Nelder and Wedderburn 1972). It reports separation (Albert and Anderson 1984) of
/// the terms. A covariate's infinite coefficient is no failure, since the terms' estimates still converge.
LogisticFit fit_logistic(CellMoments moments, const CellTerms& terms, std::size_t term_count,
                         const LogisticEvaluator& evaluate, const NewtonSettings& newton);

/// The F test of a linear model's last terms, from the moments of `n` samples. A residual sum of squares up
/// to `rounding_squares` counts as 0.
TermFit test_linear(const CellMoments& moments, double n, const CellTerms& terms, double rounding_squares);

/// The Wald test (Wald 1943) or likelihood-ratio test (Wilks 1938) of a logistic model's last terms.
/// `fit_saturated` is a faster fit of the full model, used if the terms are saturated.
TermFit test_logistic(const CellMoments& start, double n, const CellTerms& terms,
                      const LogisticEvaluator& evaluate, const std::function<LogisticFit()>& fit_saturated,
                      const NewtonSettings& newton);

/// Either test without covariates, from the genotype table alone. A Wald test fails if any term is collinear
/// with the others.
TermFit test_table(std::span<const Cell> cells, const CellTerms& terms, RegressionModel model,
                   const NewtonSettings& newton = {});

}  // namespace interloci
