#pragma once

#include <span>
#include <vector>

#include "core/base/random.h"
#include "core/genotype/dataset.h"
#include "core/ranking/outcome.h"

// Holding samples out of a model's training, and judging its predictions.
namespace interloci {

/// Both lists ascend.
struct SampleSplit {
    std::vector<Index> training;
    std::vector<Index> test;
};

/// Holds out `test_fraction` of the cases and of the controls, or of all samples for a quantitative trait.
/// At least two of each stay in training.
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
