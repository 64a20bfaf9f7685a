#pragma once

#include <vector>

#include "core/kernels/gpu/block_runner.h"
#include "core/pairs/gpu/packed_layers.h"
#include "core/pairs/pair_pass.h"

namespace interloci {

/// Carries out a pass's ScreenPlan on a GPU (hip/pair_screening.h). A nominee's `which` is its model × the
/// number of codings + its coding's place.
class ScreenKernels final : public BlockKernels {
public:
    /// The pass must have a plan.
    explicit ScreenKernels(const PairPass& pass);

    const CountingPlan& plan() const { return plan_; }

    std::string name() const override { return "pairs"; }
    std::vector<std::span<const std::byte>> constants() const override;
    std::size_t scratch_bytes(const GpuBlock& block) const override;
    std::uint32_t nominees_a_pair() const override;
    std::uint32_t details_a_nominee() const override { return hip::pair_details; }
    void launch(const ArrangedBlock& arranged) const override;

private:
    hip::TermRows add_terms(const SnpTermTable& terms);

    const PairPass& pass_;
    PackedLayers layers_;
    CountingPlan plan_;
    std::vector<float> term_rows_;  ///< The first is zeros, for the terms that a screen does not read.
    std::vector<hip::TraitScreen> traits_;
    std::vector<hip::TermRows> group_terms_;
};

}  // namespace interloci
