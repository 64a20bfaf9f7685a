#include "core/kernels/gpu/weight_runs.h"

#include <algorithm>
#include <bit>
#include <limits>
#include <numeric>

#include "core/kernels/gpu/gpu_queue.h"
#include "core/kernels/hip/jobs.h"

namespace interloci {
namespace {

/// In base −2 a small weight of either sign has few digits, and sums need no sign of their own.
std::uint64_t digits_of(std::int32_t weight) {
    constexpr std::uint64_t negative_places = 0xaaaaaaaaaaaaaaaa;
    return (static_cast<std::uint64_t>(std::int64_t{weight}) + negative_places) ^ negative_places;
}

}  // namespace

void WeightRuns::add_layer(std::span<const std::int32_t> weights) {
    std::uint64_t used = 1;
    for (const std::int32_t weight : weights) {
        used |= digits_of(weight);
    }
    entries.resize(run_bounds.back());
    for (auto digit = static_cast<int>(std::bit_width(used)) - 1; digit >= 0; --digit) {
        for (std::uint32_t sample = 0; sample < weights.size(); ++sample) {
            if ((digits_of(weights[sample]) >> digit & 1) != 0) {
                entries.push_back(sample);
            }
        }
        if (entries.size() > std::numeric_limits<std::int32_t>::max() - hip::stage_entries) {
            throw GpuFailure(Message::tr("it cannot number so many traits' samples"));
        }
        run_bounds.push_back(static_cast<std::uint32_t>(entries.size()));
    }
    layer_runs.push_back(static_cast<std::uint32_t>(run_bounds.size() - 1));
    totals.push_back(std::accumulate(weights.begin(), weights.end(), 0));
    entries.resize(std::size_t{steps()} * hip::step_entries);
}

std::uint32_t WeightRuns::steps() const {
    return std::max(hip::parts_of(run_bounds.back(), hip::stage_entries), 1U) * hip::stage_steps;
}

}  // namespace interloci
