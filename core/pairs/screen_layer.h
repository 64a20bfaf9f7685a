#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/stats/sample_sums.h"

namespace interloci {

/// A layer: one integer weight for each sample, which a kernel sums by genotype cell. It stands for a count,
/// a trait or a covariate. The magnitudes add up to less than 2^30.
struct ScreenLayer {
    std::vector<std::int32_t> weights;
    float unit = 1;             ///< What a weight of 1 stands for.
    bool is_for_bytes = false;  ///< The weights fit a signed byte, and only the additive coding reads them.
};

/// Real values rounded to a layer, with the rounding errors and their Euclidean length.
struct RoundedLayer {
    ScreenLayer layer;
    std::vector<double> errors;  ///< Each divided by the root of its sample's weight.
    double error_length = 0;
};

/// The coarsest rounding whose errors' length is at most `tolerated`, or else the finest that fits a layer.
/// Samples with no weight get 0.
RoundedLayer round_layer(std::span<const double> values, std::span<const NullTerms> samples,
                         double tolerated);

/// The finest rounding that fits a signed byte, if its errors' length is at most `tolerated`. Otherwise as
/// round_layer().
RoundedLayer round_to_bytes(std::span<const double> values, std::span<const NullTerms> samples,
                            double tolerated);

/// The samples' weights, rounded down to about a sixteenth of their mean.
ScreenLayer weight_layer(std::span<const NullTerms> samples);

/// 1 for each sample that has the trait; of a case-control trait, for those with this status.
ScreenLayer sample_layer(std::span<const NullTerms> samples);
ScreenLayer status_layer(std::span<const NullTerms> samples, double status);

}  // namespace interloci
