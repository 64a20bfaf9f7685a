#pragma once

// Scores one set at a time, for sets with many small cells.
//
// Layout: a cell is one 64-bit word, with its count in the low half and its sum of weights in the high half.
// A vector holds consecutive cells of the set's other SNPs, so no lane is idle however short the shortlist.

#include <utility>

#include "core/kernels/generic/sets/cell_terms.h"

namespace interloci::exhaustive {

template <class Isa>
class CellSumming {
public:
    static void sum_cells(SetScore score, const CellJob& job, TileTerms& sums, std::size_t slot) {
        const auto add = Terms::adder(score);
        const auto tabulate = job.planes == 2 ? take_table<2> : take_table<3>;
        typename Terms::Totals totals;
        for (std::size_t cell = 0; cell < job.cell_count; cell += V::width) {
            typename Terms::Table table;
            tabulate(job, cell, table);
            add(table, totals);
        }
        sums.terms[slot] = across(totals.terms);
        sums.n[slot] = across(totals.n);
        sums.sum[slot] = across(totals.sum);
        sums.groups[slot] = across(totals.groups);
    }

private:
    using V = Vectors<Isa>;
    using Terms = CellTerms<Isa>;
    using Bits = typename Isa::Bits;
    using Cell = typename Terms::Cell;

    template <class Vector>
    [[gnu::always_inline]] static auto across(Vector vector) {
        auto total = vector[0];
#pragma GCC unroll 16
        for (std::size_t lane = 1; lane < V::width; ++lane) {
            total += vector[lane];
        }
        return total;
    }

    /// Parts the halves of packed cells. The order of the cells does not matter, so this is the one that
    /// takes a single instruction: two from each vector in turn.
    template <std::size_t Half, std::size_t... Lane>
    [[gnu::always_inline]] static Bits halves(Bits first, Bits second,
                                              std::index_sequence<Lane...> /*lanes*/) {
        using Floats = typename Isa::Floats;
        return Bits(
            __builtin_shufflevector(Floats(first), Floats(second),
                                    (Lane / 4 * 4 + Lane % 2 * 2 + Lane / 2 % 2 * V::width + Half)...));
    }

    [[gnu::always_inline]] static Cell unpack(const PackedCell* cells) {
        constexpr std::make_index_sequence<V::width> lanes;
        const Bits first = V::load(cells);
        const Bits second = V::load(cells + V::width / 2);
        return {halves<0>(first, second, lanes), halves<1>(first, second, lanes)};
    }

    template <std::size_t Planes>
    static void take_table(const CellJob& job, std::size_t cell, typename Terms::Table& table) {
        const CellJob held = job;  // The stores below might otherwise change it, for all the compiler knows.
        std::array<Cell, Planes * Planes> joint;
        std::array<Cell, Planes> row;
        std::array<Cell, Planes> lane;
#pragma GCC unroll 9
        for (std::size_t both = 0; both < Planes * Planes; ++both) {
            PackedCell* cells = held.joint + (both / Planes * 3 + both % Planes) * held.stride + cell;
            joint[both] = unpack(cells);
            V::store(cells, Bits{});
            V::store(cells + V::width / 2, Bits{});
        }
#pragma GCC unroll 3
        for (std::size_t plane = 0; plane < Planes; ++plane) {
            row[plane] = unpack(held.row + plane * held.stride + cell);
            lane[plane] = unpack(held.lane + plane * held.stride + cell);
        }
        Terms::template complete<Planes>(joint, row, lane, unpack(held.totals + cell), table);
    }
};

}  // namespace interloci::exhaustive
