#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/guided/pattern.h"

namespace interloci::guided {

/// The samples of a pattern's cells, in runs of equal score; each cell has at least one run. One cell is left
/// out, the largest where the form allows, since its tallies follow from the totals.
struct CellLists {
    struct Run {
        std::uint32_t end;  ///< In `samples`.
        std::uint8_t score;
    };
    struct Cell {
        std::uint32_t end;  ///< In `runs`.
        Tally tally;
    };
    std::vector<Index> samples;
    std::vector<Run> runs;
    std::vector<Cell> cells;
    /// For a rule: whether its one listed cell holds the samples for which it fails.
    bool is_opposite = false;

    CellLists(const Pattern& pattern, const SnpPool& pool);
};

/// One tile of the pool, unpacked.
struct Tile {
    std::span<const TileRow> rows;
    const TileTallies& totals;
};

/// For each SNP of the tile, the chi-square of the best rule that adds a term on it, and in `held` the
/// tallies of the samples for which the rule holds so far.
void screen_rule(Form form, const CellLists& rule, const Tile& tile, const TraitScores& trait,
                 TileTallies& held, TileTallies::Lanes& chi_squares);

/// For each SNP of the tile, about twice the evidence that it adds to the table.
void screen_table(const CellLists& table, const Tile& tile, const TraitScores& trait,
                  TileTallies::Lanes& gains);

}  // namespace interloci::guided
