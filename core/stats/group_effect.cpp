#include "core/stats/group_effect.h"

#include <algorithm>
#include <cmath>

#include "core/stats/tails.h"

namespace interloci {
namespace {

/// `spread` is a variance that is added to each estimate's own.
Coefficient weighted_mean(std::span<const Coefficient> estimates, double spread) {
    double sum = 0;
    double weights = 0;
    for (const Coefficient& each : estimates) {
        const double weight = 1 / (each.se * each.se + spread);
        sum += weight * each.beta;
        weights += weight;
    }
    return {sum / weights, 1 / std::sqrt(weights)};
}

}  // namespace

bool Coefficient::is_usable(bool is_log_odds) const {
    constexpr double widest_finite = 10;
    return std::isfinite(beta) && std::isfinite(se) && se > 0 && (!is_log_odds || se < widest_finite);
}

Effect Coefficient::effect(bool is_log_odds) const {
    const double margin = se * normal_quantile(0.975);
    if (!is_usable(is_log_odds)) {
        return {};
    }
    return is_log_odds ? Effect{std::exp(beta), std::exp(beta - margin), std::exp(beta + margin)}
                       : Effect{beta, beta - margin, beta + margin};
}

PValue Coefficient::p() const {
    return chi_square_tail(beta * beta / (se * se), 1);
}

PooledEstimate pool_estimates(std::span<const Coefficient> estimates) {
    PooledEstimate pooled;
    if (!estimates.empty()) {
        pooled.fixed = pooled.random = weighted_mean(estimates, 0);
    }
    if (estimates.size() < 2) {
        return pooled;
    }
    double weights = 0;
    double squared_weights = 0;
    pooled.q = 0;
    for (const Coefficient& each : estimates) {
        const double weight = 1 / (each.se * each.se);
        weights += weight;
        squared_weights += weight * weight;
        pooled.q += weight * std::pow(each.beta - pooled.fixed.beta, 2);
    }
    const auto df = static_cast<double>(estimates.size() - 1);
    const double excess = std::max(pooled.q - df, 0.0);
    pooled.p_heterogeneity = chi_square_tail(pooled.q, df);
    pooled.i2 = excess > 0 ? 100 * excess / pooled.q : 0;
    pooled.random = weighted_mean(estimates, excess / (weights - squared_weights / weights));
    return pooled;
}

}  // namespace interloci
