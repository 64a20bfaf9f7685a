#pragma once

#include "core/kernels/screens/allowance.h"
#include "core/stats/sample_sums.h"

namespace interloci {

/// One that keeps nothing is unknown, and clears nothing.
using DoubleAllowance = screens::PairAllowance<screens::ScalarLane<double>>;

/// Stands between the kernels and an exact fit that is costly. Threads may share one.
class SecondScreen {
public:
    virtual ~SecondScreen() = default;

    /// Whether the exact statistic surely stays under the thresholds. `allowance` is the kernels' for this
    /// pair.
    virtual bool clears(const SampleCells& cells, const CellTerms& terms, const ScreenThresholds& thresholds,
                        const DoubleAllowance& allowance) const = 0;
};

}  // namespace interloci
