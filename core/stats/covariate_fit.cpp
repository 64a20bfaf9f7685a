#include "core/stats/covariate_fit.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

namespace interloci {
namespace {

using Eigen::ArrayXd;
using Eigen::MatrixXd;
using Eigen::VectorXd;

/// The intercept, and each covariate in standard deviations.
struct Design {
    Design(std::span<const Covariate> covariates, Eigen::Index samples)
        : matrix(MatrixXd::Ones(samples, std::ssize(covariates) + 1)), scales(std::ssize(covariates)) {
        for (Eigen::Index column = 0; column < scales.size(); ++column) {
            const Eigen::Map<const ArrayXd> values(covariates[column].values.data(), samples);
            const ArrayXd centred = values - values.mean();
            const bool varies = values.minCoeff() < values.maxCoeff();
            scales[column] = varies ? 1 / std::sqrt(centred.square().mean()) : 0;
            matrix.col(column + 1) = centred * scales[column];
        }
    }

    MatrixXd matrix;
    ArrayXd scales;  ///< What each covariate was multiplied by.
};

VectorXd newton_step(const MatrixXd& design, const ArrayXd& weights, const VectorXd& slope, double ridge) {
    MatrixXd curvature = design.transpose() * (weights.matrix().asDiagonal() * design);
    curvature.diagonal().array() += ridge;
    return curvature.llt().solve(slope);
}

VectorXd logistic_coefficients(const MatrixXd& design, const ArrayXd& status, const ArrayXd& used,
                               const ArrayXd& offsets, double ridge) {
    constexpr int most_steps = 50;
    constexpr double least_gain = 1e-9;
    const auto loss_at = [&](const VectorXd& coefficients) {
        const ArrayXd odds = (design * coefficients).array() + offsets;
        return (used * (odds.max(0) - odds * status + (-odds.abs()).exp().log1p())).sum() +
               ridge / 2 * coefficients.squaredNorm();
    };
    VectorXd coefficients = VectorXd::Zero(design.cols());
    for (int steps = 0; steps < most_steps; ++steps) {
        const ArrayXd risks = 1 / (1 + ((-design * coefficients).array() - offsets).exp());
        const VectorXd slope = design.transpose() * (used * (status - risks)).matrix() - ridge * coefficients;
        VectorXd step = newton_step(design, used * risks * (1 - risks), slope, ridge);
        const double loss = loss_at(coefficients);
        while (step.dot(slope) > least_gain && loss_at(coefficients + step) > loss) {
            step /= 2;
        }
        coefficients += step;
        if (step.dot(slope) <= least_gain) {
            break;
        }
    }
    return coefficients;
}

}  // namespace

CovariateFit fit_covariates(std::span<const double> values, TraitKind kind,
                            std::span<const Covariate> covariates, std::span<const Index> fitted,
                            const CovariateFitSettings& settings) {
    const auto [design, scales] = Design(covariates, std::ssize(values));
    ArrayXd used = ArrayXd::Zero(design.rows());
    ArrayXd known = used;
    for (const Index sample : fitted) {
        used[sample] = 1;
        known[sample] = values[sample];
    }
    ArrayXd offsets = ArrayXd::Zero(design.rows());
    std::ranges::copy(settings.offsets, offsets.begin());
    VectorXd coefficients;
    if (kind == TraitKind::CaseControl) {
        coefficients = logistic_coefficients(design, known, used, offsets, settings.ridge);
    } else {
        // The ridge must not shrink the mean, which may be huge beside the spread.
        known -= used * offsets;
        const double mean = known.sum() / used.sum();
        const VectorXd slope = design.transpose() * (used * (known - mean)).matrix();
        coefficients = newton_step(design, used, slope, settings.ridge);
        offsets += mean;
    }
    const ArrayXd predictions = (design * coefficients).array() + offsets;
    const ArrayXd effects = coefficients.tail(scales.size()).array() * scales;
    return {{predictions.begin(), predictions.end()}, {effects.begin(), effects.end()}};
}

}  // namespace interloci
