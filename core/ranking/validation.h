#pragma once

#include <ranges>
#include <span>
#include <vector>

#include "core/base/random.h"
#include "core/genotype/dataset.h"
#include "core/ranking/outcome.h"

// Holding samples out of a model's training, and judging its predictions.
namespace interloci {

/// The items at these places, in that order.
template <std::ranges::random_access_range Items>
auto values_at(const Items& items, std::span<const Index> places) {
    std::vector<std::ranges::range_value_t<Items>> chosen;
    chosen.reserve(places.size());
    for (const Index place : places) {
        chosen.push_back(items[place]);
    }
    return chosen;
}

/// Both lists ascend.
struct SampleSplit {
    std::vector<Index> training;
    std::vector<Index> test;
};

/// How many of some cases, controls or measured samples are held out. At least two stay in training.
long test_samples_among(long samples, double test_fraction);

/// Holds out `test_fraction` of the cases and of the controls, or of all samples for a quantitative trait.
SampleSplit split_samples(std::span<const double> trait, TraitKind kind, double test_fraction,
                          Random& random);

/// For cases and controls, 1 or 0, with the covariates' log odds as the baseline. For a measurement, its
/// standardised residual given the covariates. The fit and the scale use only the `training` samples.
Outcome training_outcome(std::span<const double> trait, TraitKind kind, std::span<const Covariate> covariates,
                         std::span<const Index> training);

/// The mean cross-entropy or squared error, where `added` is what a model adds to each of the samples'
/// baselines. NaN with no samples.
double mean_loss(const Outcome& outcome, std::span<const Index> samples, std::span<const float> added);

/// How well `added` alone predicts: the area under the ROC curve (Hanley and McNeil 1982), or R². NaN when
/// the targets do not vary.
double prediction_score(const Outcome& outcome, std::span<const Index> samples, std::span<const float> added);

}  // namespace interloci
