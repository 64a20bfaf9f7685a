#pragma once

#include <functional>
#include <vector>

#include "core/kernels/gpu/block_runner.h"
#include "core/refine/exhaustive/search_panel.h"

namespace interloci {

/// The layers that a score is counted from, and the kernel that bounds it (hip/set_scores.h).
class ScoreKernels final : public BlockKernels {
public:
    /// A set is nominated if its score may reach what `threshold` returns at the launch.
    ScoreKernels(const Cohort& cohort, std::span<const Index> shortlist, int order, TableScore score,
                 std::function<double()> threshold);

    const CountingPlan& plan() const { return plan_; }

    std::string name() const override;
    std::vector<std::span<const std::byte>> constants() const override;
    std::size_t scratch_bytes(const GpuBlock& block) const override;
    void launch(const ArrangedBlock& arranged) const override;

private:
    double most_cells() const;
    double fixed_point_unit() const;
    void look_up(const ArrangedBlock& arranged, const hip::SetJob& set) const;
    void add_squares(const ArrangedBlock& arranged, const hip::SetJob& set) const;

    TableScore score_;
    std::function<double()> threshold_;
    /// Its order, commonest first, gives neighbouring threads cells of much the same size, whose look-ups
    /// fall into different banks. And the rare SNPs make the prefixes, where an empty cell costs nothing.
    exhaustive::SearchPanel panel_;
    CountingPlan plan_;
    std::vector<std::uint32_t> by_count_;
    std::vector<double> log_gamma_half_;
};

}  // namespace interloci
