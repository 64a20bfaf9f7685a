#pragma once

#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

#include "core/stats/regression.h"

namespace interloci {

/// A cache of which pair tables have no estimate. Collinearity and separation depend only on which cells hold
/// cases and which hold controls. Pairs of rare alleles fail by the million in a few such patterns, so each
/// pattern is fitted once. Covariates cannot remove such a failure. Threads may share one.
class FailurePatterns {
public:
    FitFailure failure_of(std::span<const Cell, 9> cells, RegressionModel model, Coding coding);

private:
    /// By pattern, the failure plus 1, or 0 until it is known.
    std::vector<std::atomic<std::uint8_t>> failures_ =
        std::vector<std::atomic<std::uint8_t>>(std::size_t{1} << 19);
};

}  // namespace interloci
