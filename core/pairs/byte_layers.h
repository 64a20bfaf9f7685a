#pragma once

#include <array>
#include <vector>

#include "core/kernels/carrier_planes.h"
#include "core/pairs/screen_plan.h"

namespace interloci {

/// Sums those layers of a plan whose weights fit a byte, with the ByteKernels, a batch of layers at a time.
///
/// The tables are folded: the sum for call 2 of either SNP is added twice to call 1, and subtracted once from
/// call 0. That preserves the sums with 1, a, b and a·b, which are all that the additive coding reads.
class ByteLayers {
public:
    /// A SNP's samples with call 2, call 1 and no call, in quads, and their weights.
    struct Anchor {
        std::vector<std::uint32_t> samples;
        std::array<std::size_t, plane_count> end_quads{};
        std::vector<std::int32_t> weights;                              ///< [batch][quad][layer]
        std::vector<std::array<std::int32_t, plane_count + 1>> totals;  ///< [layer][call]
    };

    /// One thread's memory.
    struct Workspace {
        AlignedVector<std::uint32_t> packed;
        AlignedVector<std::int32_t> cross;  ///< The sums of one batch.
        std::size_t block = 0;
        std::size_t batch = 0;
    };

    /// It holds no layer if the kernels have no ByteKernels.
    ByteLayers(const ScreenPlan& plan, const CarrierPlanes& planes, const KernelSet& kernels);

    bool holds(std::size_t layer) const { return numbers_[layer] != none; }

    void prepare(const CallBytes& calls, Anchor& anchor) const;

    /// Call it before sums(), for each anchor and block.
    void pack(const Anchor& anchor, std::size_t block, Workspace& workspace) const;

    /// All but the partners' sums. Layers are best asked for in the order of the plan's groups.
    LayerSums sums(const Anchor& anchor, std::size_t layer, Workspace& workspace) const;

private:
    static constexpr std::size_t none = -1;

    void add(const ScreenPlan& plan, std::size_t layer);
    void list_samples(const CallBytes& calls, Anchor& anchor) const;

    const CarrierPlanes& planes_;
    const ByteKernels* kernels_;
    std::uint32_t samples_;
    std::vector<std::size_t> numbers_;  ///< By the plan's layer: its place among those held.
    struct Layer {
        std::vector<std::int8_t> weights;  ///< With a 0 for the padding.
        std::int32_t total;
        float unit;
    };
    std::vector<Layer> layers_;
};

}  // namespace interloci
