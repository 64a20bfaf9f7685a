#include "core/background/variance_component.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/stats/tails.h"

namespace interloci {
namespace {

/// Over the basis's seven random vectors.
double mean_of_probes(const BlockRow& values) {
    return std::accumulate(values.begin() + 1, values.end(), 0.0) / (band_width - 1);
}

double mean_eigenvalue(const KrylovBasis& basis) {
    return basis.matrix().trace() / static_cast<double>(basis.matrix().dimensions());
}

double log_determinant(const KrylovBasis& basis, double variance) {
    double sum = 0;
    for (const auto& row : factor_beside_identity(basis.band(), variance)) {
        sum += 2 * std::log(row[0]);
    }
    return sum;
}

/// The slope of −2 × the restricted log-likelihood against log τ.
class LikelihoodSlope {
public:
    LikelihoodSlope(const KrylovBasis& basis, RegressionModel model)
        : basis_(basis), model_(model), start_(basis.starting_coordinates()) {
        const std::vector<BlockRow> image = basis.band_times(start_);
        probe_mean_ = mean_of_probes(lane_products(start_, image));
        probe_variance_ = mean_of_probes(lane_products(image, image)) - probe_mean_ * probe_mean_;
    }

    double at(double variance) const {
        const BandMatrix factor = factor_beside_identity(basis_.band(), variance);
        std::vector<BlockRow> solved = start_;
        solve_lower(factor, std::span(solved));
        solve_upper(factor, std::span(solved));
        const BlockRow forms = lane_products(start_, solved);
        const double precision =
            model_ == RegressionModel::Linear ? dimensions() / forms[0] : basis_.response_squares();
        return effective_parameters(variance, 1 - mean_of_probes(forms)) -
               precision * (forms[0] - lane_products(solved, solved)[0]);
    }

private:
    double dimensions() const { return static_cast<double>(basis_.matrix().dimensions()); }

    /// The trace of τK(I + τK)⁻¹, of which the random vectors saw the mean `shrinkage`.
    double effective_parameters(double variance, double shrinkage) const {
        if (basis_.is_complete()) {
            constexpr double step = 1e-4;
            return (log_determinant(basis_, variance * std::exp(step)) -
                    log_determinant(basis_, variance * std::exp(-step))) /
                   (2 * step);
        }
        // The trace of K is known, and serves as a control variate.
        const double covariance = probe_mean_ - shrinkage / variance - shrinkage * probe_mean_;
        return dimensions() *
               (shrinkage - covariance / probe_variance_ * (probe_mean_ - mean_eigenvalue(basis_)));
    }

    const KrylovBasis& basis_;
    RegressionModel model_;
    std::vector<BlockRow> start_;
    double probe_mean_;
    double probe_variance_;
};

}  // namespace

PValue test_variance_component(const KrylovBasis& basis) {
    const WeightedRelationships& matrix = basis.matrix();
    const auto dimensions = static_cast<double>(matrix.dimensions());
    const double mean = mean_eigenvalue(basis);
    const auto about_mean = [&](const std::vector<BlockRow>& coordinates) {
        std::vector<BlockRow> image = basis.band_times(coordinates);
        for (std::size_t row = 0; row < image.size(); ++row) {
            std::ranges::transform(image[row], coordinates[row], image[row].begin(),
                                   [=](double value, double own) { return value - mean * own; });
        }
        return image;
    };
    const std::vector<BlockRow> once = about_mean(basis.starting_coordinates());
    const double second_moment = mean_of_probes(lane_products(once, once));
    const double third_moment = mean_of_probes(lane_products(once, about_mean(once)));

    // K's diagonal tells nothing of relatives, and lets an outlier pass for heritability.
    double on_diagonal = 0;
    double diagonal_sum = 0;
    for (std::size_t sample = 0; sample < matrix.roots().size(); ++sample) {
        const double entry =
            matrix.roots()[sample] * matrix.roots()[sample] * matrix.relationships().diagonal()[sample];
        on_diagonal += entry * basis.blocks()[0][sample][0] * basis.blocks()[0][sample][0];
        diagonal_sum += entry;
    }
    const auto weighted = std::ranges::count_if(matrix.roots(), [](double root) { return root > 0; });
    const double excess = once[0][0] - (on_diagonal - diagonal_sum / static_cast<double>(weighted));

    constexpr double most_df = 1e6;
    const double df =
        std::clamp(dimensions * std::pow(second_moment, 3) / (third_moment * third_moment), 1.0, most_df);
    return chi_square_tail(df + excess * std::sqrt(dimensions * df / second_moment), df);
}

double estimate_variance_component(const KrylovBasis& basis, RegressionModel model) {
    constexpr int halvings = 40;
    constexpr double least_ratio = 1e-5;
    // Of the genetic variance to the residual one. Near separation a logistic model's estimate has no bound.
    const double most_ratio = model == RegressionModel::Linear ? 99 : 5;
    const LikelihoodSlope slope(basis, model);
    double low = least_ratio / mean_eigenvalue(basis);
    double high = most_ratio / mean_eigenvalue(basis);
    for (int count = 0; count < halvings; ++count) {
        const double middle = std::sqrt(low * high);
        (slope.at(middle) < 0 ? low : high) = middle;
    }
    return low;
}

/// The slope's integral over log τ, by the midpoint rule. Below the range the slope is as good as 0.
double restricted_likelihood_gain(const KrylovBasis& basis, RegressionModel model, double variance) {
    constexpr int steps = 200;
    constexpr double step = 0.06;
    const LikelihoodSlope slope(basis, model);
    double gain = 0;
    for (int count = 0; count < steps; ++count) {
        gain -= step * slope.at(variance * std::exp(-step * (count + 0.5)));
    }
    return gain;
}

}  // namespace interloci
