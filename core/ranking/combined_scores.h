#pragma once

#include <span>
#include <vector>

#include "core/guided/guided_search.h"

namespace interloci {

/// Each SNP's log10 posterior odds of having an effect, alone or in a set. `transformer_scores` may be on any
/// scale: only their order counts. Both are in file order. `inflation` is the single-SNP tests' λ, or NaN.
std::vector<double> combined_scores(const GuidedSearch& search, std::span<const double> transformer_scores,
                                    double inflation);

}  // namespace interloci
