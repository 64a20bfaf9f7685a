#include "core/guided/tail_factors.h"

#include <algorithm>
#include <cmath>

namespace interloci::guided {
namespace {

struct Tilted {
    double mean = 0;
    double variance = 0;
    double log_total = 0;
};

/// The scores' distribution with each count multiplied by exp(tilt × score).
Tilted tilted(std::span<const double> counts, double tilt) {
    const double step = std::exp(tilt);
    double factor = 1;
    double total = 0;
    double sum = 0;
    double squares = 0;
    for (std::size_t score = 0; score < counts.size(); ++score, factor *= step) {
        total += factor * counts[score];
        sum += factor * counts[score] * score;
        squares += factor * counts[score] * score * score;
    }
    return {sum / total, squares / total - sum * sum / (total * total), std::log(total)};
}

double rate_function(std::span<const double> counts, double mean) {
    double low = -30;
    double high = 30;
    for (int halving = 0; halving < 36; ++halving) {
        const double middle = (low + high) / 2;
        (tilted(counts, middle).mean < mean ? low : high) = middle;
    }
    return high * mean - tilted(counts, high).log_total + tilted(counts, 0).log_total;
}

}  // namespace

TailFactors::TailFactors(std::span<const double> counts) {
    constexpr std::size_t intervals = 1024;
    for (; counts.size() > 1 && counts.front() == 0; counts = counts.subspan(1)) {
        ++lowest_;
    }
    if (counts.size() < 2) {
        return;
    }
    points_a_score_ = intervals / (counts.size() - 1.0);
    const Tilted plain = tilted(counts, 0);
    factors_.resize(intervals + 1);
    for (std::size_t point = 0; point <= intervals; ++point) {
        const double mean = point / points_a_score_;
        const double normal_rate = std::pow(mean - plain.mean, 2) / (2 * plain.variance);
        factors_[point] = normal_rate > 1e-9 ? std::min(rate_function(counts, mean) / normal_rate, 1.0) : 1;
    }
}

double TailFactors::at(double mean) const {
    const double place = std::max(mean - lowest_, 0.0) * points_a_score_;
    const std::size_t point = std::min(static_cast<std::size_t>(place), factors_.size() - 2);
    return factors_[point] + (place - point) * (factors_[point + 1] - factors_[point]);
}

}  // namespace interloci::guided
