#pragma once

#include <cmath>

#include "core/stats/cell_table.h"

namespace interloci {

/// One cell's contribution to a logistic regression at given log odds: its fitted risk, binomial variance,
/// residual and log-likelihood.
struct LogisticTerms {
    LogisticTerms(const Cell& cell, double log_odds) {
        const double smaller_odds = std::exp(-std::abs(log_odds));
        const double rarer = smaller_odds / (1 + smaller_odds);
        // Computed from the less likely outcome, whose probability keeps its precision near 0.
        const double rarer_count = log_odds > 0 ? cell.n - cell.sum : cell.sum;
        risk = log_odds > 0 ? 1 - rarer : rarer;
        weight = cell.n * rarer * (1 - rarer);
        residual = (log_odds > 0 ? -1 : 1) * (rarer_count - cell.n * rarer);
        log_likelihood = -rarer_count * std::abs(log_odds) - cell.n * std::log1p(smaller_odds);
    }

    double risk;
    double weight;
    double residual;  ///< Observed minus expected cases.
    double log_likelihood;
};

}  // namespace interloci
