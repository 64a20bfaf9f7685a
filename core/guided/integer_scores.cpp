#include "core/guided/integer_scores.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "core/base/random.h"
#include "core/stats/covariate_fit.h"
#include "core/stats/normal_scores.h"

namespace interloci::guided {
namespace {

std::vector<double> linear_residuals(std::vector<double> values, std::span<const Covariate> covariates) {
    const std::vector<double> expected =
        covariate_predictions(values, TraitKind::Quantitative, covariates, first_indices(values.size()));
    std::ranges::transform(values, expected, values.begin(), std::minus());
    return values;
}

/// The status less the risk, in standard deviations. Plain residuals vary more where the risk is nearer a
/// half, and a pattern that merely picked those samples would seem to have an effect.
std::vector<double> pearson_residuals(std::vector<double> status, std::span<const Covariate> covariates) {
    std::vector<double> variances =
        covariate_predictions(status, TraitKind::CaseControl, covariates, first_indices(status.size()));
    for (std::size_t sample = 0; sample < status.size(); ++sample) {
        const double risk = 1 / (1 + std::exp(-variances[sample]));
        status[sample] -= risk;
        variances[sample] = risk * (1 - risk);
    }
    // Without a floor, one case at a tiny risk would take up the whole scale.
    const double least = std::accumulate(variances.begin(), variances.end(), 0.0) / variances.size() / 4;
    std::ranges::transform(status, variances, status.begin(), [&](double residual, double variance) {
        return residual / std::sqrt(std::max(variance, least));
    });
    return status;
}

/// Stochastic rounding, which leaves every group's expected mean unchanged. Ranks, or rounding to the nearest
/// step, would treat a covariate's groups differently and so bring its effect back.
std::vector<std::uint8_t> rounded_at_random(const std::vector<double>& values) {
    constexpr double steps = 15;
    const auto [lowest, highest] = std::ranges::minmax(values);
    const double scale = highest > lowest ? steps / (highest - lowest) : 0;
    Random random(1);
    std::vector<std::uint8_t> scores(values.size());
    for (std::size_t sample = 0; sample < values.size(); ++sample) {
        scores[sample] =
            static_cast<std::uint8_t>(std::min((values[sample] - lowest) * scale + random.uniform(), steps));
    }
    return scores;
}

}  // namespace

std::vector<std::uint8_t> integer_scores(const Trait& trait, std::span<const Covariate> covariates) {
    const bool has_cases = trait.kind == TraitKind::CaseControl;
    const std::vector<double> values = has_cases ? trait.values : rank_normalised(trait).values;
    if (!covariates.empty()) {
        return rounded_at_random(
            linear_residuals(has_cases ? pearson_residuals(values, covariates) : values, covariates));
    }
    std::vector<std::uint8_t> scores(values.size());
    std::ranges::transform(values, scores.begin(), [&](double value) {
        return static_cast<std::uint8_t>(has_cases ? value
                                                   : std::round(2 * (std::clamp(value, -3.0, 3.0) + 3)));
    });
    return scores;
}

}  // namespace interloci::guided
