#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/genotype/genotype_matrix.h"
#include "core/ranking/outcome.h"
#include "core/stats/p_value.h"

namespace interloci {

/// A number and its 95% interval; NaN where the test samples cannot tell.
struct ScoreInterval {
    double value = not_a_number;
    double low = not_a_number;
    double high = not_a_number;
};

/// How well the SNPs predict the trait in held-out samples, without interactions and with them. It is the one
/// row of prediction.tsv.
struct PredictionGain {
    std::string measure;  ///< "auc" or "r2".
    long samples = 0;
    long families = 0;
    ScoreInterval additive{};
    ScoreInterval transformer{};
    ScoreInterval gain{};  ///< The second less the first.

    /// Whether its interval lies above 0, by enough to be written with three decimals.
    bool shows_gain() const { return gain.low > 0 && gain.value >= 0.0005; }
    bool shows_loss() const { return gain.high < 0 && gain.value <= -0.0005; }
};

/// Scores what two models add to the baselines of the `test` samples, whose families have the labels given.
/// The intervals are percentiles from resampling whole families, the same ones for both models (Efron 1979).
PredictionGain measure_gain(const Outcome& outcome, std::span<const Index> test,
                            std::span<const Index> families, std::span<const float> additive,
                            std::span<const float> transformer);

}  // namespace interloci
