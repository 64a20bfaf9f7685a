#include "core/stats/score_tail.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstring>
#include <numbers>

#include "core/base/cpu_clones.h"
#include "core/stats/padded_matrix.h"
#include "core/stats/tails.h"
#include "core/stats/vector_exponential.h"

namespace interloci {
namespace {

/// The chances' log odds, each moved by gap × (shift + slope × weight).
struct Tilt {
    double shift = 0;
    double slope = 0;
};

/// The means and the covariances of the residuals' sum and of the score, under a tilt.
struct TiltedMoments {
    double sum = 0;
    double score = 0;
    double sum_variance = 0;
    double covariance = 0;
    double score_variance = 0;
    double cumulant = 0;  ///< ln of the mean of exp(shift × sum + slope × score) with no tilt.

    double determinant() const { return sum_variance * score_variance - covariance * covariance; }
};

INTERLOCI_AVX2_CLONES
TiltedMoments tilted_moments(const double* gaps, const double* chances, std::span<const double> weights,
                             Tilt tilt) {
    using AlignedFour [[gnu::vector_size(32)]] = double;
    constexpr double widest_product = 1e100;
    AlignedFour sum{};
    AlignedFour score{};
    AlignedFour sum_variance{};
    AlignedFour covariance{};
    AlignedFour score_variance{};
    AlignedFour cumulant{};
    double product = 1;  // Which saves a logarithm for each sample.
    double logarithms = 0;
    for (std::size_t first = 0; first < weights.size(); first += 4) {
        AlignedFour gap{};
        AlignedFour chance{};
        AlignedFour weight{};
        const auto load = [&](std::size_t bytes) {
            std::memcpy(&gap, gaps + first, bytes);
            std::memcpy(&chance, chances + first, bytes);
            std::memcpy(&weight, &weights[first], bytes);
        };
        first + 4 <= weights.size() ? load(sizeof(AlignedFour))
                                    : load((weights.size() - first) * sizeof(double));
        const AlignedFour move = gap * (tilt.shift + tilt.slope * weight);
        AlignedFour odds_factor = move;
        exponentiate<double>(odds_factor);
        const AlignedFour total = 1 - chance + chance * odds_factor;
        const AlignedFour tilted = chance * odds_factor / total;
        const AlignedFour mean = gap * (tilted - chance);
        const AlignedFour variance = gap * gap * tilted * (1 - tilted);
        sum += mean;
        score += mean * weight;
        sum_variance += variance;
        covariance += variance * weight;
        score_variance += variance * weight * weight;
        cumulant -= chance * move;
        product *= (total[0] * total[1]) * (total[2] * total[3]);
        if (product > widest_product || product < 1 / widest_product) [[unlikely]] {
            logarithms += std::log(product);
            product = 1;
        }
    }
    const auto joined = [](const AlignedFour& lanes) {
        return (lanes[0] + lanes[1]) + (lanes[2] + lanes[3]);
    };
    return {joined(sum),        joined(score),          joined(sum_variance),
            joined(covariance), joined(score_variance), joined(cumulant) + logarithms + std::log(product)};
}

/// For sizes that are sorted from the largest down: the mean of the `other` side's over the same stretch of
/// their running sum.
std::vector<double> mirrored_sizes(std::span<const double> sizes, std::span<const double> other) {
    std::vector<double> mirrors;
    std::size_t place = 0;
    double used = 0;
    for (const double size : sizes) {
        double sum = 0;
        double wanted = size;
        while (place + 1 < other.size() && wanted > other[place] - used) {
            sum += (other[place] - used) * other[place];
            wanted -= other[place++] - used;
            used = 0;
        }
        used += wanted;
        mirrors.push_back((sum + wanted * other[place]) / size);
    }
    return mirrors;
}

}  // namespace

ScoreTail::ScoreTail(std::span<const double> residuals)
    : residuals_(residuals.begin(), residuals.end()), gaps_(residuals.size()), chances_(residuals.size()) {
    std::array<std::vector<std::size_t>, 2> samples;  // Those above 0, and those below.
    for (std::size_t sample = 0; sample < residuals.size(); ++sample) {
        if (residuals[sample] != 0) {
            samples.at(residuals[sample] > 0 ? 0 : 1).push_back(sample);
        }
    }
    std::array<std::vector<double>, 2> sizes;
    for (const std::size_t side : {0, 1}) {
        const auto size_of = [&](std::size_t sample) { return std::abs(residuals[sample]); };
        std::ranges::stable_sort(samples.at(side), std::greater<>(), size_of);
        std::ranges::transform(samples.at(side), std::back_inserter(sizes.at(side)), size_of);
    }
    for (std::size_t side = 0; side < 2 && !sizes.at(1 - side).empty(); ++side) {
        const std::vector<double> mirrors = mirrored_sizes(sizes.at(side), sizes.at(1 - side));
        for (std::size_t place = 0; place < mirrors.size(); ++place) {
            const std::size_t sample = samples.at(side)[place];
            gaps_[sample] = sizes.at(side)[place] + mirrors[place];
            chances_[sample] = (side == 0 ? mirrors : sizes[1])[place] / gaps_[sample];
        }
    }
}

/// By Skovgaard's double saddlepoint. Finding it is a logistic regression on two columns, by Newton's method.
/// Stopping early can only raise the tail.
double ScoreTail::log_tail(std::span<const double> weights, double score) const {
    constexpr double settled = 1e-4;
    // No log odds move by more in one step, or a rare case's would overshoot. Four odds multiplied then stay
    // within a double.
    constexpr double largest_move = 5;
    constexpr int most_steps = 23;
    double largest_gap = 0;
    double largest_term = 0;
    for (std::size_t sample = 0; sample < gaps_.size(); ++sample) {
        largest_gap = std::max(largest_gap, gaps_[sample]);
        largest_term = std::max(largest_term, std::abs(gaps_[sample] * weights[sample]));
    }
    Tilt tilt;
    const TiltedMoments start = tilted_moments(gaps_.data(), chances_.data(), weights, tilt);
    TiltedMoments now = start;
    for (int round = 0;
         round < most_steps && now.determinant() > 1e-9 * start.sum_variance * start.score_variance;
         ++round) {
        const double score_left = score - now.score;
        const Tilt step{(-now.score_variance * now.sum - now.covariance * score_left) / now.determinant(),
                        (now.sum_variance * score_left + now.covariance * now.sum) / now.determinant()};
        if (step.slope * score_left - step.shift * now.sum < settled) {
            break;
        }
        const double share = std::min(
            largest_move / (largest_gap * std::abs(step.shift) + largest_term * std::abs(step.slope)), 1.0);
        tilt = {tilt.shift + share * step.shift, tilt.slope + share * step.slope};
        now = tilted_moments(gaps_.data(), chances_.data(), weights, tilt);
    }
    const double deviance = 2 * (tilt.slope * score - now.cumulant);
    const auto log_of_one_side = [](double square) {
        return chi_square_tail(square, 1).log() - std::numbers::ln2;
    };
    if (!(deviance > 1)) {
        return log_of_one_side(std::max(deviance, 0.0));  // The correction below is 0 / 0 at the mean.
    }
    const double root = std::sqrt(deviance);
    // Where a few carriers decide it, the score moves in steps. With no correction for those, as in SAIGE,
    // the P values of many such scores are uniform together.
    const double wald =
        std::abs(tilt.slope) * std::sqrt(std::max(now.determinant(), 0.0) / start.sum_variance);
    const double corrected = std::max(root + std::log(wald / root) / root, 0.0);
    // At the edge of what the draws can reach the correction runs away. Chernoff's bound always holds.
    return std::min(log_of_one_side(corrected * corrected), -deviance / 2);
}

double ScoreTail::chi_square(std::span<const double> weights) const {
    const double score = dot_product(residuals_, weights);
    const auto [lower, higher] = std::minmax({log_tail(weights, score), log_tail(weights, -score)});
    const double log_p = higher + std::log1p(std::exp(lower - higher));
    return log_p < 0 ? chi_square_critical(PValue::from_log(log_p), 1) : 0;
}

double excess_factor(double excess, double exact, double normal_variance, double variance_at_zero) {
    // Leaving each sample out of its own weight takes about this much off both χ², and the sum's test puts it
    // back.
    constexpr double left_out = 2;
    if (!(excess > 0) || !(normal_variance > 0)) {
        return 1;
    }
    const double ratio = (exact + left_out) / (excess * excess / normal_variance + left_out);
    // The factor f solves f² / (fixed + f (1 − fixed)) = ratio. A low ratio means that a few samples carry
    // the excess, and then the many other scores do not steady it.
    const double fixed = std::min(variance_at_zero / normal_variance, 1.0) * std::min(ratio, 1.0);
    const double half = ratio * (1 - fixed) / 2;
    return half + std::sqrt(half * half + ratio * fixed);
}

}  // namespace interloci
