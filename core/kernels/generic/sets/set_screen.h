#pragma once

// Finds the few sets of a tile whose score may reach the threshold. Each bound allows for the errors of
// cell_terms.h and for the rounding of every addition, so no set is lost.
//
// Layout: TileTerms has one slot for each set, at row × tile_edge + lane. A vector holds consecutive slots.

#include "core/kernels/generic/sets/cell_terms.h"

namespace interloci::exhaustive {

template <class Isa>
class SetScreen {
public:
    static std::size_t screen(const TileShape& shape, const TileTerms& sums, const SetScreenJob& job) {
        switch (job.score) {
            case SetScore::K2:
                return screen_rows<SetScore::K2>(shape, sums, job);
            case SetScore::MutualInformation:
                return screen_rows<SetScore::MutualInformation>(shape, sums, job);
            case SetScore::ChiSquare:
                return screen_rows<SetScore::ChiSquare>(shape, sums, job);
            case SetScore::Anova:
                break;
        }
        return screen_rows<SetScore::Anova>(shape, sums, job);
    }

private:
    using V = Vectors<Isa>;
    using Terms = CellTerms<Isa>;
    using Ints = typename Isa::Ints;
    using Floats = typename Isa::Floats;

    struct Range {
        Floats low;
        Floats high;
    };

    template <SetScore Score>
    static std::size_t screen_rows(const TileShape& shape, const TileTerms& sums, const SetScreenJob& job) {
        std::size_t count = 0;
        for (std::size_t row = 0; row < shape.rows; ++row) {
            const std::size_t end = V::end_lane(shape, row);
            for (std::size_t lane = 0; lane < end; lane += V::width) {
                const std::size_t slot = row * tile_edge + lane;
                const typename Terms::Cell total{V::load(sums.n + slot), V::load(sums.sum + slot)};
                const Range range = range_of<Score>(V::template load<Floats>(sums.terms + slot), total, job);
                Floats best = range.high;
                if constexpr (Score == SetScore::Anova) {
                    const Floats squares = job.squares - job.row_missing_squares[row] -
                                           V::template load<Floats>(job.lane_missing_squares + lane) -
                                           Terms::template terms<Score, 1>(&total);
                    best = anova_ceiling(range.high, squares, Ints(total.n),
                                         Ints(V::load(sums.groups + slot)), job.rounding_error);
                }
                for (unsigned open = Isa::lane_mask(~(best < job.threshold)); open != 0; open &= open - 1) {
                    if (const unsigned place = __builtin_ctz(open); lane + place < end) {
                        job.nominees[count++] = {static_cast<std::uint32_t>(slot + place), range.low[place],
                                                 range.high[place]};
                    }
                }
            }
        }
        return count;
    }

    template <SetScore Score>
    [[gnu::always_inline]] static Range range_of(Floats terms, const typename Terms::Cell& total,
                                                 const SetScreenJob& job) {
        const Floats gain = terms - Terms::template terms<Score, 1>(&total);
        const Floats n = V::to_floats(Ints(total.n));
        // The terms are added up nine at a time, and each addition may round the whole sum.
        const float rounding = 4e-6F + 1e-7F / 9 * job.cells;
        Floats slack = rounding * terms;
        Floats scale = Floats{} + 1.0F;
        if constexpr (Score == SetScore::K2) {
            // Each factorial of more than 0 has an error of its own, and empty cells pad the last vector.
            const float cells = job.cells + 9 * widest_vector;
            slack = rounding * n + 1e-4F * cells + 2.3e-4F * V::smaller(n, Floats{} + 2 * job.cells);
        } else if constexpr (Score == SetScore::MutualInformation) {
            slack = rounding * n;
            scale /= V::larger(n, scale);
        } else if constexpr (Score == SetScore::ChiSquare) {
            const Floats spread = V::to_floats(Ints(total.sum)) * V::to_floats(Ints(total.n - total.sum));
            scale = spread > 0 ? n * n / spread : Floats{};
        }
        return {(gain - slack) * scale, (gain + slack) * scale};
    }

    /// An upper bound of −log10 P. P is I_x(a, b), with x the share of the squares left within cells, and is
    /// at least x^a (1 − x)^(b − 1) / (a B(a, b)); for b = ½ the power b takes the place of b − 1. Stirling's
    /// formula gives B within a factor of e^⅓. Rounding the trait moves the root of either sum of squares by
    /// at most the length of the errors.
    [[gnu::always_inline]] static Floats anova_ceiling(Floats between, Floats squares, Ints n, Ints groups,
                                                       float error) {
        constexpr float two_pi = 6.28318531F;
        constexpr float log10_of_2 = 0.30103F;
        const Floats zero{};
        const Floats root_between = Isa::square_root(V::larger(between, zero)) + error;
        const Floats root_within = Isa::square_root(V::larger(squares - between, zero)) - error;
        const Floats a = V::to_floats(n - groups) / 2;
        const Floats b = V::to_floats(groups - 1) / 2;
        const Floats unit = (a + b) / (root_between * root_between + root_within * root_within);
        // Each share over its mean. The bound falls again on the far side of the mean, where P only rises.
        const Floats excess = V::larger(root_between * root_between * unit / b, zero + 1);
        const Floats shortfall = V::smaller(root_within * root_within * unit / a, zero + 1);
        const Floats factor = two_pi * a * (groups > 2 ? excess * excess * b / (a + b) : (a + b) / b);
        const auto logs = V::template log2<3>({shortfall, excess, factor});
        const Floats bits = logs[2] / 2 - a * logs[0] - b * logs[1] + (0.5F + 4e-6F * (a + b));
        const Floats ceiling = root_within > 0 ? 1.00001F * log10_of_2 * bits : zero + __builtin_inff();
        return ((groups < 2) | (n <= groups)) ? zero : ceiling;
    }
};

}  // namespace interloci::exhaustive
