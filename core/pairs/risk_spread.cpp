#include "core/pairs/risk_spread.h"

#include <algorithm>

namespace interloci {

RiskSpread::RiskSpread(const AdjustedModel& model) {
    double cases = 0;
    double count = 0;
    double sum = 0;
    double squares = 0;
    for (std::size_t sample = 0; sample < model.samples().size(); ++sample) {
        const NullTerms& terms = model.samples()[sample];
        weight += terms.weight;
        cases += terms.outcome;
        count += terms.count;
        sum += terms.weight * model.log_odds()[sample];
        squares += terms.weight * model.log_odds()[sample] * model.log_odds()[sample];
    }
    explained = std::max(1 - weight / (cases * (1 - cases / count)), 0.0);
    log_odds_variance = std::max(squares / weight - sum * sum / (weight * weight), 0.0);
}

}  // namespace interloci
