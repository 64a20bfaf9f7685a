#pragma once

// Weighted least squares on a pair's 3 × 3 table, under each coding. A split is the factorisation for one
// table of weights. It then divides any layer's sum of squares between the main effects and the interaction.
//
// Layout: a table is nine values, cell 3a + b for calls a and b. Each value is a vector of pairs; see
// lanes.h.

#include "core/kernels/screens/lanes.h"

namespace interloci::screens {

/// The sums of squares that the main effects and the interaction explain.
template <class L>
struct Squares {
    typename L::Real main;  ///< With the intercept.
    typename L::Real interaction;
};

/// How many terms the occupied cells support.
template <class L>
struct Freedom {
    typename L::Real parameters;
    typename L::Real df;  ///< Of the interaction.
};

/// The terms 1, a, b and a·b, by elimination in that order.
template <class L>
struct AdditiveSplit : LaneMaths<L> {
    using Maths = LaneMaths<L>;
    using Real = typename L::Real;
    using Terms = Reals<L, 4>;
    static constexpr bool is_genotypic = false;

    Reals<L, 6> factors;  ///< Of the elimination, at below(row, pivot).
    Terms inverse_pivots;
    typename L::Mask is_trusted;

    static INTERLOCI_SCREEN AdditiveSplit of(const Table<L>& weights) {
        const Table<L> sums = moments(weights);
        Reals<L, 16> matrix;
        INTERLOCI_UNROLL
        for (int place = 0; place < 16; ++place) {
            matrix[place] = sums[powers(place / 4) + powers(place % 4)];
        }
        AdditiveSplit split;
        split.is_trusted = sums[0] > 0;
        INTERLOCI_UNROLL
        for (int pivot = 0; pivot < 4; ++pivot) {
            split.is_trusted &= matrix[5 * pivot] > Maths::smallest_pivot * sums[2 * powers(pivot)];
            split.inverse_pivots[pivot] = 1 / matrix[5 * pivot];
            INTERLOCI_UNROLL
            for (int row = pivot + 1; row < 4; ++row) {
                const Real factor = matrix[4 * pivot + row] * split.inverse_pivots[pivot];
                split.factors[below(row, pivot)] = factor;
                INTERLOCI_UNROLL
                for (int column = row; column < 4; ++column) {
                    matrix[4 * row + column] -= factor * matrix[4 * pivot + column];
                }
            }
        }
        return split;
    }

    static INTERLOCI_SCREEN Freedom<L> freedom(const Table<L>& /*counts*/) {
        return {Maths::number(4), Maths::number(1)};
    }

    /// Each term's sum with the layer, given the terms before it.
    INTERLOCI_SCREEN Terms eliminated(const Table<L>& sums) const {
        const Table<L> all = moments(sums);
        Terms right;
        INTERLOCI_UNROLL
        for (int row = 0; row < 4; ++row) {
            right[row] = all[powers(row)];
            INTERLOCI_UNROLL
            for (int pivot = 0; pivot < row; ++pivot) {
                right[row] -= factors[below(row, pivot)] * right[pivot];
            }
        }
        return right;
    }

    INTERLOCI_SCREEN Squares<L> squares(const Terms& right) const {
        Terms parts;
        INTERLOCI_UNROLL
        for (int term = 0; term < 4; ++term) {
            parts[term] = right[term] * right[term] * inverse_pivots[term];
        }
        return {parts[0] + parts[1] + parts[2], parts[3]};
    }
    INTERLOCI_SCREEN Squares<L> squares(const Table<L>& sums) const { return squares(eliminated(sums)); }

    INTERLOCI_SCREEN Terms coefficients(const Terms& right) const {
        Terms beta;
        INTERLOCI_UNROLL
        for (int done = 0; done < 4; ++done) {
            const int term = 3 - done;
            beta[term] = right[term] * inverse_pivots[term];
            INTERLOCI_UNROLL
            for (int row = term + 1; row < 4; ++row) {
                beta[term] -= factors[below(row, term)] * beta[row];
            }
        }
        return beta;
    }

    static INTERLOCI_SCREEN Table<L> by_cell(const Terms& beta) {
        Table<L> values;
        INTERLOCI_UNROLL
        for (int cell = 0; cell < 9; ++cell) {
            const int row = cell / 3;
            const auto a = static_cast<float>(row);
            const auto b = static_cast<float>(cell % 3);
            values[cell] = (beta[0] + a * beta[1]) + b * (beta[2] + a * beta[3]);
        }
        return values;
    }

private:
    static INTERLOCI_SCREEN int below(int row, int pivot) { return row * (row - 1) / 2 + pivot; }

    /// A term's powers of a and b as a place in `moments`; the places of a product's factors add up.
    static INTERLOCI_SCREEN int powers(int term) { return 3 * (term % 2) + term / 2; }

    /// Element 3p + q is the sum over cells of a^p × b^q × the cell.
    static INTERLOCI_SCREEN Table<L> moments(const Table<L>& cells) {
        Table<L> by_row;
        Table<L> sums;
        INTERLOCI_UNROLL
        for (int a = 0; a < 3; ++a) {
            by_row[3 * a] = Maths::row_sum(cells, a);
            by_row[3 * a + 1] = cells[3 * a + 1] + 2 * cells[3 * a + 2];
            by_row[3 * a + 2] = cells[3 * a + 1] + 4 * cells[3 * a + 2];
        }
        INTERLOCI_UNROLL
        for (int q = 0; q < 3; ++q) {
            sums[q] = Maths::column_sum(by_row, q);
            sums[3 + q] = by_row[3 + q] + 2 * by_row[6 + q];
            sums[6 + q] = by_row[3 + q] + 4 * by_row[6 + q];
        }
        return sums;
    }
};

/// A mean for each cell, against an effect for each row and each column. The rows are eliminated first, which
/// leaves two equations, for the partner's calls 1 and 2. Empty rows and columns drop out.
template <class L>
struct GenotypicSplit : LaneMaths<L> {
    using Maths = LaneMaths<L>;
    using Real = typename L::Real;
    static constexpr bool is_genotypic = true;

    Table<L> inverse_cells;
    Reals<L, 3> inverse_rows;
    Reals<L, 6> row_shares;  ///< At 2a + b − 1: the share of row a's weight that is in column b.
    Reals<L, 2> inverse_pivots;
    Real factor;
    typename L::Mask is_trusted;

    static INTERLOCI_SCREEN GenotypicSplit of(const Table<L>& weights) {
        GenotypicSplit split;
        INTERLOCI_UNROLL
        for (int cell = 0; cell < 9; ++cell) {
            split.inverse_cells[cell] = Maths::inverse_or_zero(weights[cell]);
        }
        const Real ones = Maths::column_sum(weights, 1);
        const Real twos = Maths::column_sum(weights, 2);
        Real first = ones;
        Real second = twos;
        Real cross{};
        INTERLOCI_UNROLL
        for (int a = 0; a < 3; ++a) {
            split.inverse_rows[a] = Maths::inverse_or_zero(Maths::row_sum(weights, a));
            split.row_shares[2 * a] = weights[3 * a + 1] * split.inverse_rows[a];
            split.row_shares[2 * a + 1] = weights[3 * a + 2] * split.inverse_rows[a];
            first -= split.row_shares[2 * a] * weights[3 * a + 1];
            cross -= split.row_shares[2 * a] * weights[3 * a + 2];
            second -= split.row_shares[2 * a + 1] * weights[3 * a + 2];
        }
        split.inverse_pivots[0] = Maths::inverse_or_zero(first);
        split.factor = cross * split.inverse_pivots[0];
        second -= split.factor * cross;
        split.inverse_pivots[1] = Maths::inverse_or_zero(second);
        split.is_trusted = (first >= Maths::smallest_pivot * ones) & (second >= Maths::smallest_pivot * twos);
        return split;
    }

    /// The df is exact where the occupied cells hang together, as they do in a trusted split, and else too
    /// low.
    static INTERLOCI_SCREEN Freedom<L> freedom(const Table<L>& counts) {
        Real cells{};
        Real margins{};
        INTERLOCI_UNROLL
        for (int cell = 0; cell < 9; ++cell) {
            cells += Maths::one_if(counts[cell] > 0);
        }
        INTERLOCI_UNROLL
        for (int call = 0; call < 3; ++call) {
            margins += Maths::one_if(Maths::row_sum(counts, call) > 0) +
                       Maths::one_if(Maths::column_sum(counts, call) > 0);
        }
        return {cells, cells - margins + Maths::one_if(cells > 0)};
    }

    INTERLOCI_SCREEN Squares<L> squares(const Table<L>& sums) const {
        const Reals<L, 2> right = eliminated(sums);
        Real main = right[0] * right[0] * inverse_pivots[0] + right[1] * right[1] * inverse_pivots[1];
        Real all{};
        INTERLOCI_UNROLL
        for (int a = 0; a < 3; ++a) {
            main += Maths::row_sum(sums, a) * Maths::row_sum(sums, a) * inverse_rows[a];
        }
        INTERLOCI_UNROLL
        for (int cell = 0; cell < 9; ++cell) {
            all += sums[cell] * sums[cell] * inverse_cells[cell];
        }
        // The difference loses digits where the main effects are strong.
        return {main, all - (1 - 1e-3F) * main};
    }

private:
    INTERLOCI_SCREEN Reals<L, 2> eliminated(const Table<L>& sums) const {
        Reals<L, 2> right{{Maths::column_sum(sums, 1), Maths::column_sum(sums, 2)}};
        INTERLOCI_UNROLL
        for (int a = 0; a < 3; ++a) {
            right[0] -= row_shares[2 * a] * Maths::row_sum(sums, a);
            right[1] -= row_shares[2 * a + 1] * Maths::row_sum(sums, a);
        }
        right[1] -= factor * right[0];
        return right;
    }
};

}  // namespace interloci::screens
