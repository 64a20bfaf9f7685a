#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/stats/sample_sums.h"

namespace interloci {

/// A layer: one integer weight for each sample, which a kernel sums by genotype cell. It stands for a count,
/// a trait or a fitted risk. The magnitudes add up to less than 2^30.
struct ScreenLayer {
    std::vector<std::int32_t> weights;
    float unit = 1;             ///< What a weight of 1 stands for.
    bool is_for_bytes = false;  ///< The weights fit a signed byte, and only the additive coding reads them.
};

struct RoundedLayer {
    ScreenLayer layer;
    double error = 0;  ///< The most that the rounding moves a standardised score.
};

/// The coarsest rounding whose errors' Euclidean length is at most `tolerated`, or else the finest that fits
/// a layer.
RoundedLayer round_layer(std::span<const double> values, double tolerated);

/// The finest rounding that fits a signed byte, if its errors' length is at most `tolerated`. Otherwise as
/// round_layer().
RoundedLayer round_to_bytes(std::span<const double> values, double tolerated);

/// Rounds up or down at random, without bias. The errors of any score then have a known spread whatever the
/// genotypes (Hoeffding 1963), and `error` is five times that. It takes about half the binary digits of
/// round_layer().
RoundedLayer round_at_random(std::span<const double> values, double tolerated);

/// A logistic model's fitted risks, rounded at random. A sample's step is a fraction of its variance, so that
/// a small risk keeps its precision.
struct RiskLayers {
    double base_risk = 0;
    RoundedLayer differences;  ///< From the base risk.
    ScreenLayer squares;       ///< Of the differences.
};

RiskLayers risk_layers(std::span<const NullTerms> samples, double tolerated);

/// 1 for each sample that has the trait; of a case-control trait, for those with this status, unless the
/// covariates settle it.
ScreenLayer sample_layer(std::span<const NullTerms> samples);
ScreenLayer status_layer(std::span<const NullTerms> samples, double status);

}  // namespace interloci
