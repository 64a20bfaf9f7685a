#pragma once

// Scores pairs whose tables were counted by generic/counting.h.
//
// Layout: each vector lane is one partner of the same SNP. The sums are indexed as in PairRowJob.

#include "core/kernels/generic/sets/cell_terms.h"

namespace interloci::exhaustive {

template <class Isa>
class PairSumming {
public:
    static void sum_pairs(SetScore score, const PairRowJob& job, TileTerms& sums) {
        const auto add = Terms::adder(score);
        const Bits also_counted = Bits{} - (score == SetScore::Anova ? 0U : 1U);
        const auto cell_of = [&](Bits first, Bits second) {
            return Cell{first + (second & also_counted), second};
        };
        const auto in_lanes = [&](const std::int32_t* first) {
            return cell_of(V::load(first), V::load(first + 3 * job.stride));
        };
        const auto repeated = [&](const std::int32_t* layers) {
            return cell_of(Bits(Ints{} + layers[0]), Bits(Ints{} + layers[1]));
        };
        for (std::size_t lane = 0; lane < tile_edge; lane += V::width) {
            std::array<Cell, 9> joint;
#pragma GCC unroll 9
            for (std::size_t both = 0; both < 9; ++both) {
                joint[both] = in_lanes(job.joint + (both / 3 * 6 + both % 3) * job.stride + lane);
            }
            const std::int32_t* margins = job.lanes + lane;
            typename Terms::Table table;
            Terms::template complete<3>(
                joint, {repeated(job.row[0]), repeated(job.row[1]), repeated(job.row[2])},
                {in_lanes(margins), in_lanes(margins + job.stride), in_lanes(margins + 2 * job.stride)},
                repeated(job.totals), table);
            typename Terms::Totals totals;
            add(table, totals);
            totals.store(sums, lane);
        }
    }

private:
    using V = Vectors<Isa>;
    using Terms = CellTerms<Isa>;
    using Bits = typename Isa::Bits;
    using Ints = typename Isa::Ints;
    using Cell = typename Terms::Cell;
};

}  // namespace interloci::exhaustive
