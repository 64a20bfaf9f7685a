#pragma once

#include <span>
#include <vector>

#include "core/kernels/gpu/weight_runs.h"
#include "core/kernels/hip/jobs.h"
#include "core/pairs/screen_layer.h"

namespace interloci {

/// A screen's layers as bit fields of the fewer layers that a GPU counts. A field is wide enough for the sum
/// over any set of samples.
struct PackedLayers {
    /// A layer's absolute weights must add up to less than 2³¹.
    explicit PackedLayers(std::span<const ScreenLayer> layers);

    WeightRuns runs;
    std::vector<hip::LayerField> fields;  ///< One for each of the screen's layers.
};

}  // namespace interloci
