#include "core/pairs/screen_layer.h"

#include <algorithm>
#include <cmath>

#include "core/base/random.h"

namespace interloci {
namespace {

template <class Weight>
ScreenLayer layer_of(std::span<const NullTerms> samples, const Weight& weight_of) {
    ScreenLayer layer{std::vector<std::int32_t>(samples.size())};
    std::ranges::transform(samples, layer.weights.begin(), weight_of);
    return layer;
}

/// How many standard deviations of a random rounding's error are allowed for.
constexpr double deviations = 5;

RoundedLayer rounded_to(float unit, std::span<const double> values) {
    RoundedLayer rounded{{{}, unit}};
    double squares = 0;
    for (const double value : values) {
        const auto steps = static_cast<std::int32_t>(value / unit + std::copysign(0.5, value));
        rounded.layer.weights.push_back(steps);
        squares += std::pow(value - steps * double{unit}, 2);
    }
    rounded.error = std::sqrt(squares);
    return rounded;
}

std::int32_t rounded_at_random(double value, Random& random) {
    return static_cast<std::int32_t>(std::floor(value + random.uniform()));
}

}  // namespace

RoundedLayer round_layer(std::span<const double> values, double tolerated) {
    constexpr double largest_total = 1 << 28;
    double magnitudes = 0;
    double n = 0;
    for (const double value : values) {
        magnitudes += std::abs(value);
        n += value != 0 ? 1 : 0;
    }
    const double finest = std::max(magnitudes / largest_total, 1e-30);
    // Rounding to a step leaves each sample an error of variance step² / 12.
    for (double unit = 0.98 * tolerated * std::sqrt(12 / std::max(n, 1.0));; unit *= 0.9) {
        RoundedLayer rounded = rounded_to(static_cast<float>(std::max(unit, finest)), values);
        if (rounded.error <= tolerated || unit <= finest) {
            return rounded;
        }
    }
}

RoundedLayer round_to_bytes(std::span<const double> values, double tolerated) {
    constexpr double largest_byte = 127;
    double peak = 1e-30;
    for (const double value : values) {
        peak = std::max(peak, std::abs(value));
    }
    RoundedLayer rounded = rounded_to(static_cast<float>(peak / largest_byte), values);
    rounded.layer.is_for_bytes = true;
    return rounded.error <= tolerated ? rounded : round_layer(values, tolerated);
}

RoundedLayer round_at_random(std::span<const double> values, double tolerated) {
    // Each sample's error has a variance of step² / 6 on average.
    RoundedLayer rounded{{{}, static_cast<float>(tolerated / deviations * std::sqrt(6))}, tolerated};
    Random random(1);
    for (const double value : values) {
        rounded.layer.weights.push_back(rounded_at_random(value / rounded.layer.unit, random));
    }
    return rounded;
}

RiskLayers risk_layers(std::span<const NullTerms> samples, double tolerated) {
    constexpr double largest_step_share = 0.3;
    constexpr double units_in_usual_step = 16;
    constexpr double largest_total = 1 << 28;
    NullTerms total;
    for (const NullTerms& sample : samples) {
        total.weight += sample.weight;
        total.outcome += sample.outcome;
        total.count += sample.count;
    }
    const double mean_weight = total.weight / total.count;
    const double step_share =
        std::min(tolerated / deviations * std::sqrt(6 / mean_weight), largest_step_share);
    const auto unit = static_cast<float>(
        std::max(step_share * mean_weight / units_in_usual_step, total.count / largest_total));
    RiskLayers risks{total.outcome / total.count, {{{}, unit}}, {{}, unit}};
    Random random(1);
    double variance = 0;
    for (const NullTerms& sample : samples) {
        // The powers of two are placed so that samples near the mean variance share one.
        const double step =
            std::exp2(std::max(std::floor(std::log2(1.3 * step_share * sample.weight / unit)), 0.0));
        const double difference = sample.weight > 0 ? sample.outcome - sample.residual - risks.base_risk : 0;
        const auto rounded = [&](double value) {
            return static_cast<std::int32_t>(step) * rounded_at_random(value / (step * unit), random);
        };
        risks.differences.layer.weights.push_back(rounded(difference));
        risks.squares.weights.push_back(rounded(difference * difference));
        variance += sample.weight > 0 ? std::pow(step * unit, 2) / 6 : 0;
    }
    risks.differences.error = deviations * std::sqrt(variance / total.weight);
    return risks;
}

ScreenLayer sample_layer(std::span<const NullTerms> samples) {
    return layer_of(samples, [](const NullTerms& sample) { return sample.count > 0 ? 1 : 0; });
}

ScreenLayer status_layer(std::span<const NullTerms> samples, double status) {
    return layer_of(samples, [=](const NullTerms& sample) {
        return sample.weight > 0 && sample.outcome == status ? 1 : 0;
    });
}

}  // namespace interloci
