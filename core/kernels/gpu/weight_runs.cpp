#include "core/kernels/gpu/weight_runs.h"

#include <algorithm>
#include <bit>
#include <functional>
#include <limits>

#include "core/kernels/gpu/gpu_queue.h"
#include "core/kernels/hip/jobs.h"

namespace interloci {
namespace {

/// In base −2 a small weight of either sign has few digits, and sums need no sign of their own.
std::uint64_t digits_of(std::int32_t weight) {
    constexpr std::uint64_t negative_places = 0xaaaaaaaaaaaaaaaa;
    return (static_cast<std::uint64_t>(std::int64_t{weight}) + negative_places) ^ negative_places;
}

/// A digit of one part of a layer.
struct Run {
    std::span<const std::int32_t> weights;
    int digit = 0;
    int power = 0;  ///< Of 2, in what the digit is worth.

    bool is_negative() const { return digit % 2 == 1; }
};

/// The digits that any sample has, highest first; at least one.
std::vector<Run> used_digits(const std::vector<ShiftedWeights>& parts) {
    std::vector<Run> runs;
    for (const auto& [weights, shift] : parts) {
        std::uint64_t used = 0;
        for (const std::int32_t weight : weights) {
            used |= digits_of(weight);
        }
        for (; used != 0; used &= used - 1) {
            runs.push_back({weights, std::countr_zero(used), std::countr_zero(used) + shift});
        }
    }
    std::ranges::stable_sort(runs, std::greater<>(), &Run::power);
    return runs.empty() ? std::vector<Run>(1) : runs;
}

/// What one run is worth over what the next is.
std::uint32_t factor_between(const Run& run, const Run& next) {
    const auto size = static_cast<std::uint32_t>(std::uint64_t{1} << (run.power - next.power));
    return run.is_negative() == next.is_negative() ? size : 0 - size;
}

}  // namespace

void WeightRuns::add_layer(const std::vector<ShiftedWeights>& parts) {
    const std::vector<Run> runs = used_digits(parts);
    entries.resize(run_bounds.back());
    std::uint32_t total = 0;
    for (auto run = runs.begin(); run != runs.end(); ++run) {
        for (std::uint32_t sample = 0; sample < run->weights.size(); ++sample) {
            if ((digits_of(run->weights[sample]) >> run->digit & 1) != 0) {
                entries.push_back(sample);
            }
        }
        if (entries.size() > std::numeric_limits<std::int32_t>::max() - hip::stage_entries) {
            throw GpuFailure(Message::tr("it cannot number so many traits' samples"));
        }
        run_factors.push_back(factor_between(*run, run + 1 != runs.end() ? run[1] : Run()));
        total = (total + static_cast<std::uint32_t>(entries.size()) - run_bounds.back()) * run_factors.back();
        run_bounds.push_back(static_cast<std::uint32_t>(entries.size()));
    }
    layer_runs.push_back(static_cast<std::uint32_t>(run_bounds.size() - 1));
    totals.push_back(static_cast<std::int32_t>(total));
    entries.resize(std::size_t{steps()} * hip::step_entries);
}

std::uint32_t WeightRuns::steps() const {
    return std::max(hip::parts_of(run_bounds.back(), hip::stage_entries), 1U) * hip::stage_steps;
}

}  // namespace interloci
