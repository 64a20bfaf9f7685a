#include "core/ranking/validation.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "core/stats/covariate_fit.h"
#include "core/stats/p_value.h"

namespace interloci {
namespace {

double area_under_curve(std::span<const float> predictions, std::span<const float> targets) {
    std::vector<float> cases;
    std::vector<float> controls;
    for (std::size_t sample = 0; sample < targets.size(); ++sample) {
        (targets[sample] > 0 ? cases : controls).push_back(predictions[sample]);
    }
    if (cases.empty() || controls.empty()) {
        return not_a_number;
    }
    std::ranges::sort(controls);
    double wins = 0;
    for (const float prediction : cases) {
        const auto ties = std::ranges::equal_range(controls, prediction);
        wins += static_cast<double>(ties.begin() - controls.begin()) + 0.5 * static_cast<double>(ties.size());
    }
    return wins / static_cast<double>(cases.size() * controls.size());
}

double variance_of(const std::vector<double>& values) {
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    double variance = 0;
    for (const double value : values) {
        variance += (value - mean) * (value - mean) / count;
    }
    return variance;
}

}  // namespace

long test_samples_among(long samples, double test_fraction) {
    constexpr long fewest_in_training = 2;
    return std::min(std::lround(test_fraction * static_cast<double>(samples)),
                    std::max(samples - fewest_in_training, 0L));
}

SampleSplit split_samples(std::span<const double> trait, TraitKind kind, double test_fraction,
                          Random& random) {
    std::array<std::vector<Index>, 2> strata;
    for (Index sample = 0; sample < trait.size(); ++sample) {
        strata[kind == TraitKind::CaseControl && trait[sample] > 0 ? 1 : 0].push_back(sample);
    }
    SampleSplit split;
    for (std::vector<Index>& stratum : strata) {
        random.shuffle(stratum);
        const auto cut = stratum.begin() + test_samples_among(std::ssize(stratum), test_fraction);
        split.test.insert(split.test.end(), stratum.begin(), cut);
        split.training.insert(split.training.end(), cut, stratum.end());
    }
    std::ranges::sort(split.training);
    std::ranges::sort(split.test);
    return split;
}

Outcome training_outcome(std::span<const double> trait, TraitKind kind, std::span<const Covariate> covariates,
                         std::span<const Index> training) {
    const std::vector<double> expected = covariate_predictions(trait, kind, covariates, training);
    if (kind == TraitKind::CaseControl) {
        return {true, {trait.begin(), trait.end()}, {expected.begin(), expected.end()}};
    }
    std::vector<double> residuals(trait.size());
    std::ranges::transform(trait, expected, residuals.begin(), std::minus());
    const double variance = variance_of(values_at(residuals, training));
    const double deviation = variance > 0 ? std::sqrt(variance) : 1;
    Outcome outcome{false, std::vector<float>(trait.size()), std::vector<float>(trait.size())};
    std::ranges::transform(residuals, outcome.targets.begin(),
                           [&](double residual) { return static_cast<float>(residual / deviation); });
    return outcome;
}

double mean_loss(const Outcome& outcome, std::span<const Index> samples, std::span<const float> added) {
    double total = 0;
    for (std::size_t member = 0; member < samples.size(); ++member) {
        const double prediction = outcome.baselines[samples[member]] + added[member];
        const double target = outcome.targets[samples[member]];
        total += outcome.is_binary ? std::max(prediction, 0.0) - prediction * target +
                                         std::log1p(std::exp(-std::abs(prediction)))
                                   : (prediction - target) * (prediction - target);
    }
    return samples.empty() ? not_a_number : total / static_cast<double>(samples.size());
}

double prediction_score(const Outcome& outcome, std::span<const Index> samples,
                        std::span<const float> added) {
    const std::vector<float> targets = values_at(outcome.targets, samples);
    if (outcome.is_binary) {
        return area_under_curve(added, targets);
    }
    const double variance = variance_of({targets.begin(), targets.end()});
    return variance > 0 ? 1 - mean_loss(outcome, samples, added) / variance : not_a_number;
}

}  // namespace interloci
