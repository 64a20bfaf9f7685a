#pragma once

#include "core/kernels/screens/constants.h"
#include "core/stats/adjusted_model.h"

namespace interloci {

/// Whether a pair's logistic test with covariates surely stays under the thresholds. As in the kernels, each
/// cell stands in as a binomial, but the sums are not rounded and the covariates' part is known. It costs
/// about a thirtieth of the fit. `margin` is the model's binomial_margin().
bool passes_second_screen(const AdjustedModel& model, const SampleCells& cells, const CellTerms& terms,
                          const ScreenThresholds& thresholds, double margin);

}  // namespace interloci
