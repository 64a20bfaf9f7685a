#pragma once

// The screens of a logistic model without covariates, for which the table of controls and cases is
// sufficient.
//
// Layout: two tables of nine counts, each count a vector of pairs; see lanes.h.

#include "core/kernels/screens/splits.h"

namespace interloci::screens {

template <class L>
struct TableScreens : LaneMaths<L> {
    using Maths = LaneMaths<L>;
    using Real = typename L::Real;
    using Mask = typename L::Mask;

    /// Newton steps from the two SNPs' own fits. A step that moves no cell's log odds by more than r changes
    /// no weight by more than the factor e^r, and leaves a remainder of about r times itself. So once r is
    /// small, the exact Wald statistic is known to lie under a bound. Most pairs are cleared by the first or
    /// second step. `cleared` starts as the lanes that need no answer.
    static INTERLOCI_SCREEN Mask clears_additive(const Table<L>& controls, const Table<L>& cases,
                                                 const SnpTerms<L>& terms, const ScreenThresholds& thresholds,
                                                 Mask cleared) {
        constexpr int most_steps = 5;
        constexpr float longest_reach = 0.5F;
        const Table<L> counts = Maths::added(controls, cases);
        Reals<L, 4> beta{{terms.sum(snp_term::intercept), terms.anchor[snp_term::slope],
                          terms.partner[snp_term::slope], Real{}}};
        for (int count = 0; count < most_steps && !L::all(cleared); ++count) {
            Table<L> weights;
            Table<L> residuals;
            evaluate(cases, counts, beta, weights, residuals);
            const auto split = AdditiveSplit<L>::of(weights);
            const Reals<L, 4> right = split.eliminated(residuals);
            const Reals<L, 4> step = split.coefficients(right);
            const Table<L> moves = split.by_cell(step);
            const Squares<L> gain = split.squares(right);
            Real reach{};
            INTERLOCI_UNROLL
            for (int cell = 0; cell < 9; ++cell) {
                reach = Maths::at_least(counts[cell] > 0 ? Maths::magnitude(moves[cell]) : Real{}, reach);
            }
            INTERLOCI_UNROLL
            for (int term = 0; term < 4; ++term) {
                beta[term] += step[term];
            }
            // z × its standard error, which spares a division.
            const Real variance = split.inverse_pivots[3];
            const Real effect =
                Maths::magnitude(beta[3]) + reach * L::square_root((gain.main + gain.interaction) * variance);
            // Under separation the weights sink into the rounding error, where a step can seem short.
            const Mask has_weight = variance < 100;
            cleared |= split.is_trusted & has_weight & (reach < longest_reach) &
                       (effect * effect * (1 + 3 * reach) < Maths::slack * thresholds.by_df[1] * variance);
        }
        return cleared;
    }

    /// The deviance at any estimate of the main effects is at least the likelihood ratio, and each count's
    /// part of it is at most 2 (seen − expected)² / (expected + the smaller of the two). So this is proved.
    /// The first estimate takes the SNPs as independent. Later rounds rescale the columns and the rows in
    /// turn, by iterative proportional fitting (Deming and Stephan 1940).
    static INTERLOCI_SCREEN Mask clears_genotypic(const Table<L>& controls, const Table<L>& cases,
                                                  const ScreenThresholds& thresholds, Mask cleared) {
        constexpr int most_rounds = 4;
        constexpr float prior = 0.05F;  // Keeps the odds of a margin with no cases, or no controls, finite.
        const Table<L> counts = Maths::added(controls, cases);
        const Real threshold = Maths::threshold(thresholds, GenotypicSplit<L>::freedom(counts).df);
        const Real inverse_odds = (Maths::total(controls) + prior) / (Maths::total(cases) + prior);
        Reals<L, 3> row_odds;
        Reals<L, 3> column_odds;
        INTERLOCI_UNROLL
        for (int call = 0; call < 3; ++call) {
            row_odds[call] = (Maths::row_sum(cases, call) + prior) / (Maths::row_sum(controls, call) + prior);
            column_odds[call] = inverse_odds * (Maths::column_sum(cases, call) + prior) /
                                (Maths::column_sum(controls, call) + prior);
        }
        for (int round = 0; round < most_rounds; ++round) {
            Table<L> due_controls;
            Table<L> due_cases;
            Real half_deviance{};
            INTERLOCI_UNROLL
            for (int cell = 0; cell < 9; ++cell) {
                const Real odds = row_odds[cell / 3] * column_odds[cell % 3];
                due_controls[cell] = counts[cell] / (1 + odds);
                due_cases[cell] = due_controls[cell] * odds;
                const Real gap = cases[cell] - due_cases[cell];
                const Real first = due_cases[cell] + Maths::at_most(due_cases[cell], cases[cell]);
                const Real second = due_controls[cell] + Maths::at_most(due_controls[cell], controls[cell]);
                half_deviance += counts[cell] > 0 ? gap * gap * (first + second) / (first * second) : Real{};
            }
            cleared |= 2 * half_deviance < threshold;
            if (L::all(cleared)) {
                break;
            }
            Reals<L, 3>& mended = round % 2 == 0 ? column_odds : row_odds;
            INTERLOCI_UNROLL
            for (int call = 0; call < 3; ++call) {
                mended[call] *=
                    (margin(cases, call, round) + prior) * (margin(due_controls, call, round) + prior) /
                    ((margin(controls, call, round) + prior) * (margin(due_cases, call, round) + prior));
            }
        }
        return cleared;
    }

    /// The additive model has an estimate if the cells that hold both cases and controls can tell its terms
    /// apart.
    static INTERLOCI_SCREEN Mask is_never_separated(const Table<L>& controls, const Table<L>& cases) {
        Table<L> mixed;
        INTERLOCI_UNROLL
        for (int cell = 0; cell < 9; ++cell) {
            mixed[cell] = Maths::one_if(controls[cell] > 0 && cases[cell] > 0);
        }
        return AdditiveSplit<L>::of(mixed).is_trusted;
    }

private:
    static INTERLOCI_SCREEN Real margin(const Table<L>& table, int call, int round) {
        return round % 2 == 0 ? Maths::column_sum(table, call) : Maths::row_sum(table, call);
    }

    /// Flat beyond ±20: a fit that strays there never converges, and is nominated.
    static INTERLOCI_SCREEN Real odds_of(Real log_odds) {
        return L::exponential(
            Maths::at_most(Maths::at_least(log_odds, Maths::number(-20)), Maths::number(20)));
    }

    static INTERLOCI_SCREEN void evaluate(const Table<L>& cases, const Table<L>& counts,
                                          const Reals<L, 4>& beta, Table<L>& weights, Table<L>& residuals) {
        const Real per_a = odds_of(beta[1]);
        const Real per_ab = odds_of(beta[3]);
        Real odds_at_zero = odds_of(beta[0]);
        Real per_b = odds_of(beta[2]);
        INTERLOCI_UNROLL
        for (int a = 0; a < 3; ++a) {
            Real odds = odds_at_zero;
            INTERLOCI_UNROLL
            for (int b = 0; b < 3; ++b) {
                const int cell = 3 * a + b;
                const Real control_share = 1 / (1 + odds);
                const Real expected = counts[cell] * odds * control_share;
                weights[cell] = expected * control_share;
                residuals[cell] = cases[cell] - expected;
                odds *= per_b;
            }
            odds_at_zero *= per_a;
            per_b *= per_ab;
        }
    }
};

}  // namespace interloci::screens
