#pragma once

// What lets a screen cost the same whatever is adjusted for.
//
// A screen sees a pair only through its table of the null model's residuals, as if that model were known.
// The exact test fits it again. Let z be the root of the table's statistic, u² the share of the interaction
// that the covariates explain given the main effects, and t² what they gain in a model with the main effects.
// Then
//
//     the root of the exact statistic ≤ (z + u t) / √(1 − u²).
//
// The screen does not know u and t. It bounds t by the two SNPs' own, and u by chance, by how much of each
// SNP the covariates explain, and by the leverage of the samples in small cells. The constants of those
// bounds, and a background's effect, are measured on the study's own pairs (core/pairs/screen_allowance.h).
// So they are tested, and not proved.

#include "core/kernels/screens/lanes.h"

namespace interloci::screens {

/// The bounds for one pair and one trait: the exact root is at most (z + shift) / √kept.
template <class L>
struct PairAllowance {
    typename L::Real shift;
    typename L::Real kept;
};

/// What the allowance needs of a pair's table of counts, for any trait.
template <class L>
struct PairShape : LaneMaths<L> {
    using Maths = LaneMaths<L>;
    using Real = typename L::Real;

    /// SNPs at most this many places apart count as linked, as do those in LD.
    static constexpr float linked_places = 32;

    typename L::Mask is_linked;
    Real explained;     ///< The product of the two SNPs' terms.
    Real sparse_share;  ///< What the covariates may explain of the smallest cell.

    static INTERLOCI_SCREEN PairShape of(const Table<L>& counts, const SnpTerms<L>& terms) {
        const Real n = Maths::total(counts);
        Real smallest = n;
        INTERLOCI_UNROLL
        for (int cell = 0; cell < 9; ++cell) {
            smallest = counts[cell] > 0 ? Maths::at_most(counts[cell], smallest) : smallest;
        }
        const Real mean_a = (Maths::row_sum(counts, 1) + 2 * Maths::row_sum(counts, 2)) / n;
        const Real sum_b = Maths::column_sum(counts, 1) + 2 * Maths::column_sum(counts, 2);
        const Real squares_a = n * mean_a * (1 - mean_a) + 2 * Maths::row_sum(counts, 2);
        const Real squares_b = n * (sum_b + 2 * Maths::column_sum(counts, 2)) - sum_b * sum_b;
        const Real products = counts[4] + 2 * (counts[5] + counts[7]) + 4 * counts[8] - mean_a * sum_b;
        PairShape shape;
        shape.is_linked = (Maths::magnitude(terms.anchor[snp_term::place] - terms.partner[snp_term::place]) <=
                           linked_places) |
                          (products * products * n > 0.1F * squares_a * squares_b);
        shape.explained = terms.anchor[snp_term::explained] * terms.partner[snp_term::explained];
        const Real leverage = terms.sum(snp_term::leverage) - terms.least(snp_term::leverage);
        shape.sparse_share = 2 * leverage / (1 + smallest);
        return shape;
    }

    /// `by_linkage` is for pairs that are not linked, and then for those that are.
    INTERLOCI_SCREEN PairAllowance<L> allowance(const Allowance* by_linkage,
                                                const SnpTerms<L>& of_trait) const {
        const auto chosen = [&](float Allowance::* member) {
            return is_linked ? Maths::number(by_linkage[1].*member) : Maths::number(by_linkage[0].*member);
        };
        const Real coupled = chosen(&Allowance::coupling) * explained;
        const Real share = chosen(&Allowance::share) + sparse_share + coupled * coupled;
        return {L::square_root(share) * of_trait.sum(snp_term::pull) +
                    chosen(&Allowance::shift) * (1 + of_trait.sum(snp_term::own_score)),
                Maths::at_least(chosen(&Allowance::kept) * (1 - share), Real{})};
    }
};

}  // namespace interloci::screens
