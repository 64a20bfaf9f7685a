#pragma once

// Every score is a sum of one term for each cell, minus the term of the cells' total. These are the terms in
// single precision, with no branch and no look-up, so that they cost the same whatever the counts.
//
// Layout: a Cell is two vectors, of counts and of summed weights, and each lane is a different table.

#include "core/kernels/generic/sets/vectors.h"

namespace interloci::exhaustive {

template <class Isa>
class CellTerms : Vectors<Isa> {
    using V = Vectors<Isa>;
    using typename V::Bits;
    using typename V::Floats;
    using typename V::Ints;
    template <std::size_t N>
    using Several = std::array<Floats, N>;

public:
    /// One cell in each lane: its samples, and the sum of their weights.
    struct Cell {
        Bits n;
        Bits sum;

        [[gnu::always_inline]] void operator-=(const Cell& part) {
            n -= part.n;
            sum -= part.sum;
        }
    };
    template <std::size_t N>
    using Cells = std::array<Cell, N>;

    /// A pair's cells: 3 × the row's call + the lane's call.
    using Table = Cells<9>;

    struct Totals {
        Floats terms{};
        Bits n{};
        Bits sum{};
        Bits groups{};

        [[gnu::always_inline]] void store(TileTerms& sums, std::size_t slot) const {
            V::store(sums.terms + slot, terms);
            V::store(sums.n + slot, n);
            V::store(sums.sum + slot, sum);
            V::store(sums.groups + slot, groups);
        }
    };

    /// A pair's table, from the samples that have call 0 at neither SNP, and the margins. Plane p is call p
    /// + 1.
    template <std::size_t Planes>
    [[gnu::always_inline]] static void complete(const Cells<Planes * Planes>& joint, Cells<Planes> row,
                                                Cells<Planes> lane, Cell rest, Table& table) {
#pragma GCC unroll 3
        for (std::size_t plane = 0; plane < Planes; ++plane) {
            rest -= lane[plane];
        }
#pragma GCC unroll 9
        for (std::size_t both = 0; both < Planes * Planes; ++both) {
            row[both / Planes] -= joint[both];
            lane[both % Planes] -= joint[both];
        }
#pragma GCC unroll 3
        for (std::size_t plane = 0; plane < Planes; ++plane) {
            rest -= row[plane];
        }
        table = {rest,     lane[0], lane[1],       row[0],           joint[0],
                 joint[1], row[1],  joint[Planes], joint[Planes + 1]};
    }

    using Adder = void (*)(const Table&, Totals&);

    /// The function that adds a table to the totals.
    static Adder adder(SetScore score) {
        switch (score) {
            case SetScore::K2:
                return add<SetScore::K2>;
            case SetScore::MutualInformation:
                return add<SetScore::MutualInformation>;
            case SetScore::ChiSquare:
                return add<SetScore::ChiSquare>;
            case SetScore::Anova:
                break;
        }
        return add<SetScore::Anova>;
    }

    /// The sum of the N cells' terms.
    template <SetScore Score, std::size_t N>
    [[gnu::always_inline]] static Floats terms(const Cell* cells) {
        if constexpr (Score == SetScore::K2) {
            return log_marginal_likelihoods<N>(cells);
        } else if constexpr (Score == SetScore::MutualInformation) {
            return log_likelihoods<N>(cells);
        } else {
            return squares_of_means<N>(cells);
        }
    }

private:
    template <SetScore Score>
    static void add(const Table& table, Totals& totals) {
        Totals added{.terms = terms<Score, 9>(table.data())};
#pragma GCC unroll 9
        for (const Cell& cell : table) {
            added.n += cell.n;
            added.sum += cell.sum;
            if constexpr (Score == SetScore::Anova) {
                added.groups += V::smaller(cell.n, Bits{} + 1);
            }
        }
        totals = {totals.terms + added.terms, totals.n + added.n, totals.sum + added.sum,
                  totals.groups + added.groups};
    }

    [[gnu::always_inline]] static Floats size_or_one(const Cell& cell) {
        return V::to_floats(V::larger(Ints(cell.n), Ints{} + 1));
    }

    /// The cases or the controls, whichever are fewer.
    [[gnu::always_inline]] static Floats minority(const Cell& cell) {
        return V::to_floats(V::smaller(Ints(cell.sum), Ints(cell.n - cell.sum)));
    }

    template <std::size_t N>
    [[gnu::always_inline]] static Floats squares_of_means(const Cell* cells) {
        Floats total{};
#pragma GCC unroll 9
        for (std::size_t each = 0; each < N; ++each) {
            const Floats sum = V::to_floats(Ints(cells[each].sum));
            total += sum * sum / size_or_one(cells[each]);
        }
        return total;
    }

    /// Σ a ln x + b ln (1 − x), where the smaller count a is the share x of a + b. Each is within 3e-6 a.
    template <std::size_t N>
    [[gnu::always_inline]] static Floats entropies(const Several<N>& counts, const Several<N>& shares) {
        // The minimax fit of (1 − x) log2(1 − x) / x, up to ½.
        constexpr float fit[]{0.185256751F, -0.0289091097F, 0.150538022F,
                              0.236521293F, 0.721530021F,   -1.4426964F};
        const Several<N> own = V::template log2<N>(shares);
        const Several<N> other = V::template quintic<N>(shares, fit);
        Floats total{};
#pragma GCC unroll 9
        for (std::size_t each = 0; each < N; ++each) {
            total += counts[each] * (own[each] + other[each]);
        }
        return total * V::ln2;
    }

    template <std::size_t N>
    [[gnu::always_inline]] static Floats log_likelihoods(const Cell* cells) {
        Several<N> counts;
        Several<N> shares;
#pragma GCC unroll 9
        for (std::size_t each = 0; each < N; ++each) {
            counts[each] = minority(cells[each]);
            shares[each] = counts[each] / size_or_one(cells[each]);
        }
        return entropies<N>(counts, shares);
    }

    /// Σ ln a! + ln b! − ln (a + b + 1)!. With Burnside's formula (1917) for the first two and Stirling's for
    /// the third, that is the entropy of a + ½ and b + ½, less ½ ln (a + b + 1) and what each formula is off
    /// by. Hyperbolas give those amounts: exactly for an empty cell, and else within 1.5e-4 and 8e-5.
    template <std::size_t N>
    [[gnu::always_inline]] static Floats log_marginal_likelihoods(const Cell* cells) {
        constexpr float half_log_two_pi = 0.918938533F;
        constexpr float burnside_slope = 23.2F;
        constexpr float burnside_shift = 0.0956399F;
        constexpr float stirling_slope = 11.87F;
        constexpr float stirling_shift = 0.0392854F;
        // Three sizes multiply without overflow, and then share one logarithm.
        constexpr std::size_t product_count = (N + 2) / 3;
        Several<N> counts;
        Several<N> shares;
        Several<product_count> products;
        Floats burnside{};
        Floats stirling{};
#pragma GCC unroll 9
        for (std::size_t each = 0; each < N; ++each) {
            const Floats size = V::to_floats(Ints(cells[each].n + 1));
            counts[each] = minority(cells[each]) + 0.5F;
            shares[each] = counts[each] / size;
            products[each / 3] = each % 3 == 0 ? size : products[each / 3] * size;
            burnside += Isa::rough_reciprocal(counts[each] + burnside_shift) +
                        Isa::rough_reciprocal(size - counts[each] + burnside_shift);
            stirling += Isa::rough_reciprocal(size + stirling_shift);
        }
        Floats total = N * half_log_two_pi - burnside * (1 / burnside_slope) -
                       stirling * (1 / stirling_slope) + entropies<N>(counts, shares);
#pragma GCC unroll 3
        for (const Floats log_product : V::template log2<product_count>(products)) {
            total -= V::ln2 / 2 * log_product;
        }
        return total;
    }
};

}  // namespace interloci::exhaustive
