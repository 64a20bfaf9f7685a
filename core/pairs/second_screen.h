#pragma once

#include "core/kernels/screens/constants.h"
#include "core/stats/sample_sums.h"

namespace interloci {

/// Stands between the kernels and an exact fit that is costly. Threads may share one.
class SecondScreen {
public:
    virtual ~SecondScreen() = default;

    /// Whether the exact statistic surely stays under the thresholds.
    virtual bool clears(const SampleCells& cells, const CellTerms& terms,
                        const ScreenThresholds& thresholds) const = 0;
};

}  // namespace interloci
