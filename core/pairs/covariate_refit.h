#pragma once

#include <vector>

#include "core/stats/mixed_covariance.h"
#include "core/stats/normal_equations.h"

namespace interloci {

/// What fitting the covariates again, on only the samples in the cells of `moments`, does to some columns. It
/// depends on no trait, so all the traits of a basis share one. The columns may have one more cell, for the
/// other samples; the results then hold once a column for that cell has been eliminated.
class CovariateRefit {
public:
    CovariateRefit(const CellMoments& moments, const CellColumns& columns);

    /// Takes out of the columns' products about their means what the covariates explain.
    void adjust_products(ColumnProducts& columns) const;

    /// The same for their scores, from the covariates' scores and the sum of the residuals in those samples.
    /// Returns the sum of squares that the covariates gain.
    double adjust_scores(ColumnProducts& columns, std::vector<double> covariate_scores,
                         double residual) const;

private:
    std::vector<double> means_;
    std::vector<double> factor_;    ///< Cholesky's, of the covariates' products about those means.
    std::vector<double> overlaps_;  ///< Each column's products with the covariates made orthonormal.
};

}  // namespace interloci
