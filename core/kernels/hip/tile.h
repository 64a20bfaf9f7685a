#pragma once

// A block of threads counts a tile of rows × columns for one prefix.
//
// Layout: the tile's bit planes pass through shared memory once, a stage (1,024 entries) at a time, and the
// next stage is fetched while this one is counted. Each thread keeps its pairs' counts in registers.

#include "step_counts.h"

namespace interloci::hip {

/// [3 × row's call + column's call]
using PairTable = int32_t[9];

/// It goes through the segments in their order. Every thread of the block must make the same calls to `count`
/// and `skip_cell`.
template <uint32_t Planes>
class Tile {
public:
    static constexpr uint32_t pairs = Counts<Planes>::pairs;

    INTERLOCI_DEVICE Tile(const TileJob& job, const Thread& thread)
        : job_(job),
          thread_(thread),
          bound_(bounds_of(job.segments, thread.block_y)),
          last_end_(bound_[job.segments.cells * job.segments.runs]) {
        const TileShape& shape = job.shape;
        const uint32_t tiles_across = parts_of(job.columns.groups, shape.column_groups);
        row_group_ = thread.block_x / tiles_across * shape.row_groups;
        column_group_ = thread.block_x % tiles_across * shape.column_groups;

        const uint32_t team = thread.index / team_threads / teams_a_group;
        const uint32_t team_row = team / shape.column_groups;
        const uint32_t team_column = team % shape.column_groups;
        team_rows_ = team_row * stage_quads;
        team_columns_ = (shape.row_groups + team_column) * stage_quads;
        row_ = (row_group_ + team_row) * group_snps + lane() / 4;
        column_ = (column_group_ + team_column) * group_snps + 8 * first_half() + lane() % 4 * 2;

        const Prefix& prefix = job.segments.prefixes[thread.block_y];
        const uint32_t rows = joining(job.rows, prefix);
        const uint32_t columns = joining(job.columns, prefix);
        const auto is_pair = [&](uint32_t row, uint32_t column) {
            return row < rows && column < columns && job.rows.first + row < job.columns.first + column;
        };
        const auto has_pair = [&](uint32_t first_row, uint32_t first_column, uint32_t width) {
            return first_column < columns && is_pair(first_row, lesser(first_column + width, columns) - 1);
        };
        is_empty_ =
            !has_pair(row_group_ * group_snps, column_group_ * group_snps, shape.column_groups * group_snps);
        team_has_pairs_ = has_pair(row_ - lane() / 4, column_ - lane() % 4 * 2, group_snps / teams_a_group);
        INTERLOCI_UNROLL
        for (uint32_t pair = 0; pair < pairs; ++pair) {
            held_ |= is_pair(row(pair), column(pair)) ? 1U << pair : 0;
        }
        if (!is_empty_) {
            fetch_stage(0);
        }
    }

    /// The same for the whole block, which then has nothing to do.
    INTERLOCI_DEVICE bool is_empty() const { return is_empty_; }

    INTERLOCI_DEVICE bool holds(uint32_t pair) const { return (held_ >> pair & 1) != 0; }
    INTERLOCI_DEVICE uint32_t row(uint32_t pair) const { return row_ + pair / 2 % 2 * 8; }
    INTERLOCI_DEVICE uint32_t column(uint32_t pair) const { return column_ + pair / 4 * 8 + pair % 2; }

    /// Whether `fill` may be called at all. It then gives a true table even of a pair that is not held.
    INTERLOCI_DEVICE bool team_has_pairs() const { return team_has_pairs_; }

    INTERLOCI_DEVICE uint32_t entries_in_next_cell() const { return bound_[job_.segments.runs] - position_; }

    /// Only one without entries.
    INTERLOCI_DEVICE void skip_cell() { bound_ += job_.segments.runs; }

    /// The shared memory that is left for the caller.
    INTERLOCI_DEVICE Quad* spare_shared() const { return thread_.shared + 2 * tile_groups() * stage_quads; }

    /// One layer of one cell, for the thread's pairs.
    struct Layer {
        Counts<Planes> counts;
        uint32_t total;
        const Margin* row_margins;
        const Margin* column_margins;
    };

    /// Counts the next segments, which are these runs of this layer of this cell.
    INTERLOCI_DEVICE void count(uint32_t cell, uint32_t layer, uint32_t first_run, uint32_t end_run,
                                Layer& result) {
        const Segments& segments = job_.segments;
        result.counts = {};
        result.total = 0;
        for (uint32_t run = first_run; run < end_run; ++run) {
            const uint32_t end = *++bound_;
            const uint32_t factor = segments.run_factors[run];
            result.total = (result.total + end - position_) * factor;
            count_up_to(end, result.counts);
            result.counts.change_each([factor](uint32_t count) { return count * factor; });
        }
        if constexpr (Planes == 2) {
            result.row_margins = margins_of(segments, job_.rows, thread_.block_y, cell, layer);
            result.column_margins = margins_of(segments, job_.columns, thread_.block_y, cell, layer);
        }
    }

    INTERLOCI_DEVICE void fill(const Layer& layer, uint32_t pair, PairTable& table) const {
        uint32_t cells[3][3];
        INTERLOCI_UNROLL
        for (uint32_t planes = 0; planes < Planes * Planes; ++planes) {
            cells[3 - Planes + planes / Planes][3 - Planes + planes % Planes] =
                layer.counts.of[planes / Planes][planes % Planes][pair];
        }
        if constexpr (Planes == 2) {
            const Margin of_row = layer.row_margins[row(pair)];
            const Margin of_column = layer.column_margins[column(pair)];
            cells[1][0] = of_row.one - cells[1][1] - cells[1][2];
            cells[2][0] = of_row.two - cells[2][1] - cells[2][2];
            cells[0][1] = of_column.one - cells[1][1] - cells[2][1];
            cells[0][2] = of_column.two - cells[1][2] - cells[2][2];
            cells[0][0] = layer.total - of_row.one - of_row.two - cells[0][1] - cells[0][2];
        }
        INTERLOCI_UNROLL
        for (uint32_t cell = 0; cell < 9; ++cell) {
            table[cell] = static_cast<int32_t>(cells[cell / 3][cell % 3]);
        }
    }

private:
    static constexpr uint32_t teams_a_group = 2 / Counts<Planes>::halves;
    static constexpr uint32_t step_quads = Planes * team_threads;  ///< Of one group.
    static constexpr uint32_t stage_quads = stage_steps * step_quads;

    INTERLOCI_DEVICE uint32_t lane() const { return thread_.index % team_threads; }
    INTERLOCI_DEVICE uint32_t first_half() const { return thread_.index / team_threads % teams_a_group; }
    INTERLOCI_DEVICE uint32_t tile_groups() const { return job_.shape.row_groups + job_.shape.column_groups; }

    /// Stages take the two halves of shared memory in turns.
    INTERLOCI_DEVICE Quad* home_of(uint32_t stage) const {
        return thread_.shared + stage % 2 * tile_groups() * stage_quads;
    }

    /// A team copies a whole group, which lies in one piece.
    INTERLOCI_DEVICE void fetch_stage(uint32_t stage) const {
        if (stage * stage_entries >= last_end_) {
            return;
        }
        INTERLOCI_NO_UNROLL
        for (uint32_t place = thread_.index / team_threads; place < tile_groups();
             place += thread_.count / team_threads) {
            const bool is_row = place < job_.shape.row_groups;
            const Side side = is_row ? job_.rows : job_.columns;
            const uint32_t group =
                is_row ? row_group_ + place : column_group_ + place - job_.shape.row_groups;
            if (group < side.groups) {
                const Quad* from =
                    planes_of(job_.segments, side, thread_.block_y, stage * stage_steps, group);
                Quad* to = home_of(stage) + place * stage_quads;
                INTERLOCI_UNROLL
                for (uint32_t quad = 0; quad < stage_quads; quad += team_threads) {
                    start_copy(to + lane() + quad, from + lane() + quad);
                }
            }
        }
    }

    INTERLOCI_DEVICE void count_up_to(uint32_t end, Counts<Planes>& counts) {
        while (position_ < end) {
            const uint32_t stage = position_ / stage_entries;
            const uint32_t begin = position_ % stage_entries;
            if (begin == 0) {
                // After the barrier nobody reads the stage before, so one barrier a stage is enough.
                finish_copies();
                thread_.barrier();
                fetch_stage(stage + 1);
            }
            const uint32_t entries = lesser(end - position_, stage_entries - begin);
            if (team_has_pairs_) {
                count_in_stage(home_of(stage), begin, begin + entries, counts);
            }
            position_ += entries;
        }
    }

    INTERLOCI_DEVICE void count_in_stage(const Quad* home, uint32_t begin, uint32_t end,
                                         Counts<Planes>& counts) const {
        const auto at = [&](uint32_t step) {
            const Quad* quads = home + step * step_quads;
            return Step{quads + team_rows_,
                        quads + team_columns_,
                        lane(),
                        first_half(),
                        step * step_words,
                        begin,
                        end};
        };
        if (end - begin == stage_entries) {
            INTERLOCI_UNROLL
            for (uint32_t step = 0; step < stage_steps; ++step) {
                count_step<true>(at(step), counts);
            }
            return;
        }
        INTERLOCI_NO_UNROLL
        for (uint32_t step = begin / step_entries; step * step_entries < end; ++step) {
            count_step<false>(at(step), counts);
        }
    }

    const TileJob& job_;
    const Thread& thread_;
    const uint32_t* bound_;  ///< Where the next segment begins,
    uint32_t position_ = 0;  ///< and its value.
    uint32_t last_end_;
    uint32_t row_group_;  ///< The tile's first.
    uint32_t column_group_;
    uint32_t team_rows_;  ///< Where the team's groups are within a stage in shared memory.
    uint32_t team_columns_;
    uint32_t row_;  ///< The thread's first.
    uint32_t column_;
    uint32_t held_ = 0;
    bool is_empty_;
    bool team_has_pairs_;
};

/// Writes every table out, for the pair screens and the self-test.
template <uint32_t Planes>
struct Tables {
    using Job = TablesJob;

    static INTERLOCI_DEVICE void run(const Job& job, const Thread& thread) {
        Tile<Planes> tile(job.tile, thread);
        if (tile.is_empty()) {
            return;
        }
        const Segments& segments = job.tile.segments;
        const size_t patches_across = job.tile.columns.groups * group_snps / patch_columns;
        const size_t patch =
            (size_t{thread.block_y} * job.tile.rows.groups + tile.row(0) / group_snps) * patches_across +
            tile.column(0) / patch_columns;
        const size_t patch_quads = size_t{segments.cells} * segments.layers * 9 * team_threads;
        Quad* to = reinterpret_cast<Quad*>(job.tables) + patch * patch_quads + thread.index % team_threads;
        for (uint32_t cell = 0; cell < segments.cells; ++cell) {
            for (uint32_t layer = 0; layer < segments.layers; ++layer, to += 9 * team_threads) {
                typename Tile<Planes>::Layer sums;
                tile.count(cell, layer, segments.layer_runs[layer], segments.layer_runs[layer + 1], sums);
                INTERLOCI_UNROLL
                for (uint32_t half = 0; half < Counts<Planes>::halves; ++half) {
                    if (tile.team_has_pairs()) {
                        write_four(tile, sums, 4 * half, to + half * patch_quads);
                    }
                }
            }
        }
    }

    /// A thread's pairs of a patch go out together, so that a team's store is one piece of 512 bytes.
    static INTERLOCI_DEVICE void write_four(const Tile<Planes>& tile,
                                            const typename Tile<Planes>::Layer& sums, uint32_t first_pair,
                                            Quad* to) {
        PairTable tables[4];
        INTERLOCI_UNROLL
        for (uint32_t pair = 0; pair < 4; ++pair) {
            tile.fill(sums, first_pair + pair, tables[pair]);
        }
        INTERLOCI_UNROLL
        for (uint32_t cell = 0; cell < 9; ++cell) {
            const auto of = [&](uint32_t pair) { return static_cast<uint32_t>(tables[pair][cell]); };
            to[cell * team_threads] = {{of(0), of(1)}, {of(2), of(3)}};
        }
    }
};

}  // namespace interloci::hip
