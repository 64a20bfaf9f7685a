#pragma once

#include <span>
#include <vector>

#include "core/genotype/dataset.h"

namespace interloci {

/// Predicts every sample's trait from an intercept and the covariates: log odds for cases and controls, and
/// otherwise the value. The regression reads only the `fitted` samples' values. A slight ridge penalty (Hoerl
/// and Kennard 1970) keeps it finite under collinearity and separation.
std::vector<double> covariate_predictions(std::span<const double> values, TraitKind kind,
                                          std::span<const Covariate> covariates,
                                          std::span<const Index> fitted);

}  // namespace interloci
