#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/kernels/carrier_planes.h"
#include "core/pairs/byte_layers.h"
#include "core/pairs/dosage_margin.h"
#include "core/pairs/dosage_sieve.h"
#include "core/pairs/nominee.h"
#include "core/pairs/pair_fit.h"
#include "core/pairs/screen_plan.h"

namespace interloci {

/// Runs a ScreenPlan on the CPU.
///
/// Counting is fast only while a block's rows stay in the cache. A large study is therefore cut into slices
/// of samples, and several anchors are counted against one slice before the next is read.
class PairScreen {
public:
    /// A SNP's carriers in each layer, listed once for all its partners.
    struct Anchor {
        std::size_t place = 0;
        /// By slice, and then by layer. They are empty for the layers that are summed as bytes.
        std::vector<std::array<RowList, plane_count>> lists;
        std::vector<std::array<std::int32_t, plane_count + 1>> totals;  ///< [layer][call]
        /// With several slices: every layer's sums with the current block.
        AlignedVector<std::int32_t> cross;
        ByteLayers::Anchor bytes;
        DosageSieve::Anchor dosages;
    };

    /// One thread's memory.
    struct Workspace {
        CallBytes calls;
        RowList carriers;
        RowList of_call;
        AlignedVector<std::int32_t> cross;
        AlignedVector<std::uint32_t> scratch;
        AlignedVector<float> states;
        std::vector<std::uint32_t> nominated;
        std::vector<std::uint8_t> is_linked;  ///< By lane, for dosages.
        DosageSieve::Batch unsifted;
        ByteLayers::Workspace bytes;
    };

    /// Where SNPs have dosages, a `margin` and a `sieve` must be given.
    PairScreen(const GenotypeMatrix& genotypes, std::span<const Index> snps, const ScreenPlan& plan,
               const KernelSet& kernels, const DosageMargin* margin = nullptr,
               const DosageSieve* sieve = nullptr);

    std::size_t lanes() const { return kernels_.lanes; }
    void prepare(std::size_t place, Anchor& anchor, Workspace& workspace) const;

    /// The most that one prepared anchor takes.
    double anchor_bytes() const;

    /// Screens each anchor with the later places in [first, end), which must lie in one block.
    void screen(std::span<Anchor> anchors, std::size_t first, std::size_t end,
                std::span<const ScreenRequest> requests, Workspace& workspace,
                const Nominate& nominate) const;

private:
    class BlockScreening;

    bool is_sliced() const { return lists_.size() > plan_.layers.size(); }
    std::size_t cross_size() const { return plane_count * plane_count * lanes(); }
    void count_by_slices(std::span<Anchor> anchors, std::size_t block, Workspace& workspace) const;

    const GenotypeMatrix& genotypes_;
    std::span<const Index> snps_;
    const ScreenPlan& plan_;
    const KernelSet& kernels_;
    const DosageMargin* margin_;
    const DosageSieve* sieve_;
    CarrierPlanes planes_;
    ByteLayers bytes_;
    std::vector<RowList> lists_;                        ///< By slice, and then by layer.
    std::vector<AlignedVector<std::int32_t>> margins_;  ///< [layer][block][call − 1][lane]
};

}  // namespace interloci
