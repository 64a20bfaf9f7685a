#pragma once

#include <cstdint>

#include "core/kernels/carrier_planes.h"
#include "core/refine/exhaustive/sample_groups.h"
#include "core/refine/exhaustive/tile_counter.h"

namespace interloci::exhaustive {

/// Counts a whole tile at once, by population counts over words of samples. Each stem is counted in all
/// samples, and each last SNP in its carriers only.
class WordCounter final : public TileCounter {
public:
    /// The split of the weights for a search of this order. All threads share it.
    static SplitWeights split_for(const SearchPanel& panel, std::size_t order);

    WordCounter(const SearchPanel& panel, const SplitWeights& split, SetScore score,
                const SetKernels& kernels);

    void begin_tile(const PairTile& tile) override;
    void begin_stem(const PairTile& tile, const PrefixCells& stem) override;
    void sum_terms(const PairTile& tile, std::size_t last, TileTerms& terms) override;

private:
    WordJob job_of_groups();

    const SearchPanel& panel_;
    SetScore score_;
    const SetKernels& kernels_;

    std::size_t planes_ = 2;
    const PrefixCells* stem_ = nullptr;
    StemTables stem_tables_{};
    SampleGroups groups_;
    std::vector<GenotypeMatrix::Word> no_carriers_;
    AlignedVector<std::uint32_t> sample_rows_;
    AlignedVector<std::uint32_t> words_;
    AlignedVector<std::uint32_t> margins_;
    AlignedVector<std::uint32_t> stem_sums_;
};

}  // namespace interloci::exhaustive
