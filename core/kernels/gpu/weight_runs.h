#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace interloci {

/// One weight for each sample, times 2 to the power `shift`.
struct ShiftedWeights {
    std::span<const std::int32_t> weights;
    int shift = 0;
};

/// Layers of sample weights, as the GPU counts them (see hip/jobs.h).
struct WeightRuns {
    /// Adds a layer whose weights are the parts' sums. It is counted modulo 2³². Throws GpuFailure if the
    /// entries then pass 2³¹.
    void add_layer(const std::vector<ShiftedWeights>& parts);

    std::uint32_t runs() const { return layer_runs.back(); }
    std::uint32_t layers() const { return static_cast<std::uint32_t>(layer_runs.size() - 1); }
    std::uint32_t steps() const;

    std::vector<std::uint32_t> entries;  ///< Samples, run after run, then zeros to the end of the last stage.
    std::vector<std::uint32_t> run_bounds{0};
    std::vector<std::uint32_t> run_factors;
    std::vector<std::uint32_t> layer_runs{0};
    std::vector<std::int32_t> totals;  ///< Of each layer.
};

}  // namespace interloci
