#pragma once

#include <vector>

#include "core/kernels/carrier_planes.h"
#include "core/refine/exhaustive/tile_counter.h"

namespace interloci::exhaustive {

/// Counts a set's table by visiting only the samples that carry both of its two rarest SNPs, about one in
/// fifteen, and adding each to its cell of the other SNPs. The rest of the table follows from the margins,
/// which many sets share. A quantitative trait and missing calls cost almost nothing extra.
class CarrierCounter final : public TileCounter {
public:
    /// Each SNP's carriers, by place. All threads share them.
    using Lists = std::vector<std::vector<Carrier>>;
    static Lists lists_of(const SearchPanel& panel, std::size_t order);

    /// The edge that keeps a tile's lists within a few megabytes.
    static std::size_t edge_for(std::size_t samples);

    CarrierCounter(const SearchPanel& panel, const Lists& lists, std::size_t order, SetScore score,
                   const SetKernels& kernels);

    void begin_tile(const PairTile& tile) override;
    void begin_stem(const PairTile& tile, const PrefixCells& stem) override;
    void sum_terms(const PairTile& tile, std::size_t last, TileTerms& terms) override;

private:
    /// For one of the tile's own SNPs.
    PackedCell* margin_of(std::size_t snp) { return &margins_[snp * 3 * stride_]; }

    const SearchPanel& panel_;
    const Lists& lists_;
    SetScore score_;
    const SetKernels& kernels_;
    std::size_t stride_;

    PairTile listed_;
    std::vector<Carrier> pair_carriers_;  ///< Of `listed_`, row by row.
    std::vector<std::size_t> pair_starts_;
    const PrefixCells* stem_ = nullptr;
    PrefixCells cells_;  ///< Of the stem and the last SNP.
    AlignedVector<PackedCell> margins_;
    AlignedVector<PackedCell> joint_;
};

}  // namespace interloci::exhaustive
