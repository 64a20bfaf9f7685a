#include "core/pairs/covariate_refit.h"

#include <Eigen/Cholesky>
#include <numeric>

namespace interloci {

CovariateRefit::CovariateRefit(const CellMoments& moments, const CellColumns& columns)
    : means_(moments.covariates),
      factor_(moments.covariates * moments.covariates),
      overlaps_(moments.covariates * columns.count) {
    // A covariate may not vary in these samples. Over all samples its sum of squares is 1.
    constexpr double ridge = 1e-6;
    const std::size_t size = means_.size();
    const double weight = std::accumulate(moments.weights.begin(), moments.weights.end(), 0.0);
    for (std::size_t cell = 0; cell < moments.weights.size() && weight > 0; ++cell) {
        for (std::size_t covariate = 0; covariate < size; ++covariate) {
            means_[covariate] += moments.covariate_sums[cell * moments.stride + covariate] / weight;
        }
    }
    Eigen::Map<Eigen::MatrixXd> factor(factor_.data(), std::ssize(means_), std::ssize(means_));
    for (std::size_t covariate = 0; covariate < size; ++covariate) {
        for (std::size_t other = 0; other <= covariate; ++other) {
            factor_[other * size + covariate] = moments.products[covariate * moments.stride + other] -
                                                weight * means_[covariate] * means_[other] +
                                                (other == covariate ? ridge : 0);
        }
        for (std::size_t cell = 0; cell < moments.weights.size(); ++cell) {
            const double centred = moments.covariate_sums[cell * moments.stride + covariate] -
                                   moments.weights[cell] * means_[covariate];
            for (std::size_t column = 0; column < columns.count; ++column) {
                overlaps_[column * size + covariate] += columns.by_cell[cell][column] * centred;
            }
        }
    }
    const Eigen::LLT<Eigen::Ref<Eigen::MatrixXd>> in_place(factor);
    in_place.matrixL().solveInPlace(Eigen::Map<Eigen::MatrixXd>(overlaps_.data(), factor.rows(),
                                                                static_cast<Eigen::Index>(columns.count)));
}

void CovariateRefit::adjust_products(ColumnProducts& columns) const {
    const std::size_t size = means_.size();
    for (std::size_t column = 0; column < columns.size; ++column) {
        const double* own = overlaps_.data() + column * size;
        for (std::size_t other = 0; other < columns.size; ++other) {
            columns.products[column][other] -=
                std::inner_product(own, own + size, overlaps_.data() + other * size, 0.0);
        }
    }
}

double CovariateRefit::adjust_scores(ColumnProducts& columns, std::vector<double> covariate_scores,
                                     double residual) const {
    const Eigen::Index size = std::ssize(means_);
    Eigen::Map<Eigen::VectorXd> scores(covariate_scores.data(), size);
    scores -= residual * Eigen::Map<const Eigen::VectorXd>(means_.data(), size);
    Eigen::Map<const Eigen::MatrixXd>(factor_.data(), size, size)
        .triangularView<Eigen::Lower>()
        .solveInPlace(scores);
    for (std::size_t column = 0; column < columns.size; ++column) {
        columns.scores[column] -= std::inner_product(covariate_scores.begin(), covariate_scores.end(),
                                                     overlaps_.data() + column * means_.size(), 0.0);
    }
    return scores.squaredNorm();
}

}  // namespace interloci
