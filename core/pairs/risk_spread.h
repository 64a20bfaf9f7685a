#pragma once

#include "core/stats/adjusted_model.h"

namespace interloci {

/// How much a logistic model's fitted risks differ. The screens' approximations worsen with it.
struct RiskSpread {
    explicit RiskSpread(const AdjustedModel& model);

    double weight = 0;             ///< Σ μ(1 − μ).
    double explained = 0;          ///< The share of the status's variance that the model explains.
    double log_odds_variance = 0;  ///< Under the samples' weights.
};

}  // namespace interloci
