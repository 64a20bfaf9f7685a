#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/stats/term_fit.h"

namespace interloci {

/// The sufficient statistics of weighted least squares, when every term but the covariates is constant within
/// a genotype cell. Each sample has a weight w, a residual e, and a row q of a CovariateBasis.
struct CellMoments {
    std::size_t covariates = 0;
    std::size_t stride = 0;              ///< Of the rows below: `covariates` or a little more.
    std::vector<double> weights;         ///< By cell: Σ w.
    std::vector<double> residuals;       ///< By cell: Σ e.
    std::vector<double> covariate_sums;  ///< A row a cell: Σ w q.
    std::vector<double> products;        ///< A row a covariate: Σ w q qᵀ. Only the lower triangle counts.
    std::vector<double> scores;          ///< Σ e q.
    double deviance = 0;                 ///< Σ e² (linear), or −2 × the log-likelihood.

    /// Sets the sizes, and every sum to 0.
    void clear(std::size_t cells, std::size_t covariate_count, std::size_t row_stride);
};

/// Solves the normal equations for the intercept, the covariates and the first `term_count` terms, in that
/// order of columns. A column that is collinear with earlier ones is dropped, and its coefficient is 0.
class NormalEquations {
public:
    void solve(const CellMoments& moments, const CellTerms& terms, std::size_t term_count);

    std::span<const double> coefficients() const { return coefficients_; }

    /// The column's weighted sum of squares, given the columns before it; 0 if it was dropped.
    double information(std::size_t column) const { return pivots_[column]; }

    /// How many columns were kept, from this one on.
    int rank(std::size_t first_column = 0) const;

    /// The sequential sum of squares of the columns from this one on. For a Newton step, the predicted fall
    /// in deviance.
    double explained(std::size_t first_column = 0) const;

private:
    void assemble(const CellMoments& moments, const CellTerms& terms, std::size_t term_count);

    std::size_t size_ = 0;
    std::vector<double> matrix_;  ///< Lower triangle, by rows.
    std::vector<double> right_;
    std::vector<double> pivots_;
    std::vector<double> coefficients_;
};

}  // namespace interloci
