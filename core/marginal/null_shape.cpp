#include "core/marginal/null_shape.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace interloci {
namespace {

/// Σ w³ and Σ w⁴ of weights that are scaled to Σ w² = 1.
struct PowerSums {
    double third = 1;
    double fourth = 1;
};

PowerSums power_sums_of(const FloatMatrix& correlations) {
    constexpr std::size_t most_samples = 512;
    const FloatMatrix a = correlations.corner(most_samples);
    const std::size_t count = a.rows();
    FloatMatrix squared(count, count);
    add_lower_products(a, squared);
    double pairs = 0;
    double triangles = 0;
    double rings = 0;  // Walks of four steps, less those that come to a sample twice.
    for (std::size_t row = 0; row < count; ++row) {
        const double own = squared[row][row];
        pairs += own;
        rings -= own * own;
        for (std::size_t column = 0; column < row; ++column) {
            const double direct = a[row][column];
            const double by_another = squared[row][column];
            triangles += 2 * by_another * direct;
            rings += 2 * (by_another * by_another + direct * direct * direct * direct);
        }
    }
    const auto n = static_cast<double>(count);
    const double second = pairs / (n * (n - 1));
    if (count < 4 || !(second > 0)) {
        return {};
    }
    // Noise may take the estimates beyond what weights that add up to 1 allow.
    const double third = std::clamp(triangles / (n * (n - 1) * (n - 2)) / (second * std::sqrt(second)),
                                    std::min(std::sqrt(second), 1.0), 1.0);
    const double fourth = rings / (n * (n - 1) * (n - 2) * (n - 3)) / (second * second);
    return {third, std::min(std::max(fourth, third * third), third * std::cbrt(third))};
}

/// A few equal leading weights and one χ² for the rest, which together have these sums.
ChiSquareMixture mixture_with(PowerSums sums) {
    constexpr double most_leading = 16;
    constexpr double least_weight = 1e-4;
    const double count =
        std::clamp(std::floor(std::pow(sums.third, 4) / std::pow(sums.fourth, 3)), 1.0, most_leading);
    const auto with_leading = [&](double weight) {
        const double squares = std::max(1 - count * weight * weight, 1e-9);
        const double rest = std::clamp((sums.third - count * weight * weight * weight) / squares,
                                       least_weight, std::max(weight, least_weight));
        return ChiSquareMixture{std::vector(static_cast<std::size_t>(count), weight), squares / rest,
                                squares};
    };
    double low = sums.third;
    double high = std::cbrt(sums.third / count);
    for (int halving = 0; halving < 30; ++halving) {
        const double weight = (low + high) / 2;
        const ChiSquareMixture tried = with_leading(weight);
        const double fourth = count * std::pow(weight, 4) +
                              std::pow(tried.rest_sum_of_squares, 3) / std::pow(tried.rest_sum, 2);
        (fourth < sums.fourth ? low : high) = weight;
    }
    return with_leading(high);
}

}  // namespace

NullShape::NullShape(const FloatMatrix& correlations)
    : mixture_(mixture_with(power_sums_of(correlations))),
      mixture_mean_(std::accumulate(mixture_.leading.begin(), mixture_.leading.end(), mixture_.rest_sum)) {
    const auto count = static_cast<double>(correlations.rows());
    mean_square_ = dot_product(correlations.values(), correlations.values()) / (count * (count - 1));
    const FloatMatrix squares = correlations.squared();
    mean_cube_ = dot_product(correlations.values(), squares.values()) / (count * (count - 1));
}

std::vector<double> NullShape::mean_squares(const FloatMatrix& weights, const FloatMatrix& squares) const {
    constexpr double pairs_of_plain_mean = 200;
    const FloatMatrix by_sample = products_with_lower(weights, squares);
    std::vector<double> means(weights.rows(), mean_square_);
    for (std::size_t row = 0; row < weights.rows(); ++row) {
        const double sum = std::accumulate(weights[row].begin(), weights[row].end(), 0.0);
        const double of_singles = dot_product(weights[row], weights[row]);
        if (const double of_pairs = sum * sum - of_singles; of_singles > 0 && of_pairs > 1e-3 * of_singles) {
            const double samples = sum * sum / of_singles;
            const double pairs = samples * (samples - 1) / 2;
            const double own = 2 * dot_product(by_sample[row], weights[row]) / of_pairs;
            means[row] += (own - mean_square_) * pairs / (pairs + pairs_of_plain_mean);
        }
    }
    return means;
}

PValue NullShape::tail(double score, double skewness) const {
    // It solves Cornish and Fisher's score = x + skewness (x² − 1) / 6.
    const double shifted = score + skewness / 6;
    score = 2 * shifted / (1 + std::sqrt(1 + std::max(2 * skewness * shifted / 3, 0.0)));
    return mixture_tail(mixture_mean_ + std::numbers::sqrt2 * score, mixture_);
}

}  // namespace interloci
