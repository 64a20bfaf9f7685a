#pragma once

#include <cstddef>

#include "core/kernels/set_kernels.h"
#include "core/refine/exhaustive/prefix_cells.h"
#include "core/refine/exhaustive/set_units.h"

namespace interloci::exhaustive {

/// Counts the tables of a tile's sets and sums their scores' terms. One for each thread. A set is a pair of
/// the tile, the SNPs of a stem, and a last SNP. Each call takes the tile of the call above it, or a part of
/// that from PairTile::before.
class TileCounter {
public:
    virtual ~TileCounter() = default;

    virtual void begin_tile(const PairTile& tile) = 0;

    /// The cells must stay as they are until the next stem.
    virtual void begin_stem(const PairTile& tile, const PrefixCells& stem) = 0;

    virtual void sum_terms(const PairTile& tile, std::size_t last, TileTerms& terms) = 0;
};

inline TileShape shape_of(const PairTile& tile, std::size_t planes) {
    return {tile.rows, tile.lanes(), tile.is_diagonal(), planes};
}

}  // namespace interloci::exhaustive
