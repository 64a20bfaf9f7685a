#include "core/pairs/dosage_margin.h"

#include <algorithm>
#include <cmath>

namespace interloci {

namespace {

/// No more than the narrowest kernel's lanes.
constexpr std::size_t places_in_stretch = 64;

}  // namespace

double sparseness_of(const AdjustedModel& model) {
    NullTerms total;
    for (const NullTerms& sample : model.samples()) {
        total.count += sample.count;
        total.residual += sample.residual;
    }
    double squares = 0;
    double fourth_powers = 0;
    for (const NullTerms& sample : model.samples()) {
        const double square = sample.count * std::pow(sample.residual - total.residual / total.count, 2);
        squares += square;
        fourth_powers += square * square;
    }
    return std::max(squares > 0 ? fourth_powers / (squares * squares) : 1, 2 / total.count);
}

double least_root_of_calls(double root, const CallError& one, const CallError& other, double sparseness) {
    constexpr double deviations = 5;
    const double shared = (1.0 - one.loss) * (1.0 - other.loss);
    // About the square of what one sample can add to the difference.
    const double lump =
        2 * sparseness * (one.concentration * other.kurtosis + other.concentration * one.kurtosis);
    const double variance = (1 - shared) * (1 + root * root * lump / 4) + 2 * lump;
    return std::max(std::sqrt(shared) * root - deviations * std::sqrt(variance), 0.0);
}

DosageMargin::DosageMargin(const PairSpace& space, std::span<const AdjustedModel> models)
    : errors_(space.call_errors), worst_in_stretch_(errors_.size() / places_in_stretch + 1) {
    // Linked SNPs have a correlation over 0.2, or 30% more or fewer double carriers than chance gives.
    const float correlation_root = std::sqrt(0.2F);
    const float excess_root = std::sqrt(0.3F);
    for (std::size_t place = 0; place < errors_.size(); ++place) {
        const CallError& error = errors_[place];
        worst_in_stretch_[place / places_in_stretch].take_in(error);
        linkage_terms_[0].push_back(error.mean_call);
        linkage_terms_[1].push_back(correlation_root * error.call_deviation);
        linkage_terms_[2].push_back(excess_root * std::min(error.mean_call, 2 - error.mean_call));
    }
    for (const AdjustedModel& model : models) {
        sparseness_.push_back(sparseness_of(model));
    }
}

bool DosageMargin::applies_to(std::size_t anchor, std::size_t first, std::size_t end) const {
    return errors_[anchor].loss > 0 || worst_of(first, end).loss > 0;
}

ScreenThresholds DosageMargin::lowered(ScreenThresholds thresholds, std::size_t anchor, std::size_t first,
                                       std::size_t end, std::size_t model) const {
    const double root = least_root_of_calls(std::sqrt(thresholds.by_df[1]), errors_[anchor],
                                            worst_of(first, end), sparseness_[model]);
    thresholds.by_df[1] = static_cast<float>(root * root);
    return thresholds;
}

bool DosageMargin::is_wide(const ScreenThresholds& given, const ScreenThresholds& lowered) {
    constexpr float most_share = 0.6F;
    return lowered.by_df[1] < most_share * given.by_df[1];
}

void DosageMargin::mark_linked(LinkageJob job, std::size_t anchor, std::size_t start) const {
    for (std::size_t term = 0; term < linkage_terms_.size(); ++term) {
        job.anchor[term] = &linkage_terms_.at(term)[anchor];
        job.partners[term] = &linkage_terms_.at(term)[start];
    }
    mark_linked_lanes(job);
}

CallError DosageMargin::worst_of(std::size_t first, std::size_t end) const {
    CallError worst;
    for (std::size_t stretch = first / places_in_stretch; stretch * places_in_stretch < end; ++stretch) {
        worst.take_in(worst_in_stretch_[stretch]);
    }
    return worst;
}

}  // namespace interloci
