#pragma once

// The screens of a logistic model for which the table of controls and cases is sufficient.
//
// Layout: two tables of nine counts, each count a vector of pairs; see lanes.h.

#include "core/kernels/screens/splits.h"

namespace interloci::screens {

/// In place of a table of odds by which the model's are multiplied.
struct NoOffsets {
    INTERLOCI_SCREEN float operator[](int /*cell*/) const { return 1; }
};

/// `cleared` starts as the lanes that need no answer.
template <class L>
struct TableScreens : LaneMaths<L> {
    using Maths = LaneMaths<L>;
    using Real = typename L::Real;
    using Mask = typename L::Mask;

    /// With no covariates. The additive screen starts from the two SNPs' own fits.
    template <template <class> class SplitOf>
    static INTERLOCI_SCREEN Mask clears(const Table<L>& controls, const Table<L>& cases,
                                        const SnpTerms<L>& terms, const ScreenThresholds& thresholds,
                                        Mask cleared) {
        if constexpr (SplitOf<L>::is_genotypic) {
            const Real df = GenotypicSplit<L>::freedom(Maths::added(controls, cases)).df;
            return clears_genotypic(controls, cases, NoOffsets(), Maths::threshold(thresholds, df), cleared);
        } else {
            return clears_additive(controls, cases, NoOffsets(), own_fits(terms),
                                   Maths::number(Maths::slack * thresholds.by_df[1]), cleared);
        }
    }

    /// Whether the additive score statistic is under the threshold, where the two SNPs' own fits are as good
    /// as their joint one. It agrees with Wald's to the second order, and takes half the time of its bound.
    static INTERLOCI_SCREEN Mask has_low_score(const Table<L>& controls, const Table<L>& cases,
                                               const SnpTerms<L>& terms, const ScreenThresholds& thresholds) {
        constexpr float most_main_gain = 0.5F;
        Table<L> weights;
        Table<L> residuals;
        evaluate(cases, Maths::added(controls, cases), NoOffsets(), own_fits(terms), weights, residuals);
        const auto split = AdditiveSplit<L>::of(weights);
        const Squares<L> gain = split.squares(residuals);
        return split.is_trusted & (gain.main < most_main_gain) & (gain.interaction < thresholds.by_df[1]);
    }

    /// Newton steps from `beta`. A step that moves no cell's log odds by more than r changes
    /// no weight by more than the factor e^r, and leaves a remainder of about r times itself. So once r is
    /// small, the exact Wald statistic is known to lie under a bound. Most pairs are cleared by the first or
    /// second step.
    template <class Offsets>
    static INTERLOCI_SCREEN Mask clears_additive(const Table<L>& controls, const Table<L>& cases,
                                                 const Offsets& offsets, Reals<L, 4> beta, Real threshold,
                                                 Mask cleared) {
        constexpr int most_steps = 5;
        constexpr float longest_reach = 0.5F;
        const Table<L> counts = Maths::added(controls, cases);
        Mask is_decided = cleared;
        for (int count = 0; count < most_steps && !L::all(is_decided); ++count) {
            Table<L> weights;
            Table<L> residuals;
            evaluate(cases, counts, offsets, beta, weights, residuals);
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
                       (effect * effect * (1 + 3 * reach) < threshold * variance);
            // Further steps would hardly clear a pair that is beyond the threshold after a short one.
            is_decided = cleared | ((reach < longest_reach) & (beta[3] * beta[3] > threshold * variance));
        }
        return cleared;
    }

    /// The deviance at any estimate of the main effects is at least the likelihood ratio, and each count's
    /// part of it is at most 2 (seen − expected)² / (expected + the smaller of the two). So this is proved.
    /// The first estimate takes the SNPs as independent. Later rounds rescale the columns and the rows in
    /// turn, by iterative proportional fitting (Deming and Stephan 1940), and take the deviance itself, since
    /// that bound is loose where few cases are expected.
    template <class Offsets>
    static INTERLOCI_SCREEN Mask clears_genotypic(const Table<L>& controls, const Table<L>& cases,
                                                  const Offsets& offsets, Real threshold, Mask cleared) {
        constexpr int most_rounds = 4;
        const Table<L> counts = Maths::added(controls, cases);
        Reals<L, 3> row_odds;
        Reals<L, 3> column_odds;
        first_odds(controls, cases, offsets, row_odds, column_odds);
        INTERLOCI_UNROLL_ON_GPU
        for (int round = 0; round < most_rounds; ++round) {
            Table<L> due_controls;
            Table<L> due_cases;
            INTERLOCI_UNROLL
            for (int cell = 0; cell < 9; ++cell) {
                const Real odds = row_odds[cell / 3] * column_odds[cell % 3] * offsets[cell];
                due_controls[cell] = counts[cell] / (1 + odds);
                due_cases[cell] = due_controls[cell] * odds;
            }
            cleared |=
                (round == 0 ? deviance_bound(controls, cases, due_controls, due_cases)
                            : deviance(controls, due_controls) + deviance(cases, due_cases)) < threshold;
            if (L::all(cleared)) {
                break;
            }
            INTERLOCI_UNROLL
            for (int call = 0; call < 3; ++call) {
                if (round % 2 == 0) {
                    column_odds[call] *=
                        excess(Maths::column_sum(controls, call), Maths::column_sum(cases, call),
                               Maths::column_sum(due_controls, call), Maths::column_sum(due_cases, call));
                } else {
                    row_odds[call] *=
                        excess(Maths::row_sum(controls, call), Maths::row_sum(cases, call),
                               Maths::row_sum(due_controls, call), Maths::row_sum(due_cases, call));
                }
            }
        }
        return cleared;
    }

private:
    /// Keeps the odds of a margin with no cases, or no controls, finite.
    static constexpr float prior = 0.05F;

    static INTERLOCI_SCREEN Reals<L, 4> own_fits(const SnpTerms<L>& terms) {
        return {{terms.sum(snp_term::intercept), terms.anchor[snp_term::slope],
                 terms.partner[snp_term::slope], Real{}}};
    }

    /// Each margin's cases over the cases that its controls and the offsets would give.
    template <class Offsets>
    static INTERLOCI_SCREEN void first_odds(const Table<L>& controls, const Table<L>& cases,
                                            const Offsets& offsets, Reals<L, 3>& row_odds,
                                            Reals<L, 3>& column_odds) {
        Table<L> implied;
        INTERLOCI_UNROLL
        for (int cell = 0; cell < 9; ++cell) {
            implied[cell] = controls[cell] * offsets[cell];
        }
        const Real inverse_odds = (Maths::total(implied) + prior) / (Maths::total(cases) + prior);
        INTERLOCI_UNROLL
        for (int call = 0; call < 3; ++call) {
            row_odds[call] = (Maths::row_sum(cases, call) + prior) / (Maths::row_sum(implied, call) + prior);
            column_odds[call] = inverse_odds * (Maths::column_sum(cases, call) + prior) /
                                (Maths::column_sum(implied, call) + prior);
        }
    }

    static INTERLOCI_SCREEN Real deviance_bound(const Table<L>& controls, const Table<L>& cases,
                                                const Table<L>& due_controls, const Table<L>& due_cases) {
        Real half{};
        INTERLOCI_UNROLL
        for (int cell = 0; cell < 9; ++cell) {
            const Real gap = cases[cell] - due_cases[cell];
            const Real first = due_cases[cell] + Maths::at_most(due_cases[cell], cases[cell]);
            const Real second = due_controls[cell] + Maths::at_most(due_controls[cell], controls[cell]);
            half +=
                controls[cell] + cases[cell] > 0 ? gap * gap * (first + second) / (first * second) : Real{};
        }
        return 2 * half;
    }

    /// The cases' or the controls' part. For x above 1, ln x is at most 2 (r − 1 / r) with r the fourth root
    /// of x, and within 20% of it up to x = 50.
    static INTERLOCI_SCREEN Real deviance(const Table<L>& seen, const Table<L>& due) {
        Real half{};
        INTERLOCI_UNROLL
        for (int cell = 0; cell < 9; ++cell) {
            const Real gap = seen[cell] - due[cell];
            const Real root = L::square_root(L::square_root(seen[cell] / due[cell]));
            const Real above = 2 * seen[cell] * (root - 1 / root) - gap;
            const Real near = gap * gap / (due[cell] + Maths::at_most(due[cell], seen[cell]));
            // For a small gap the first form is a difference of large numbers, and the second is tight.
            half += seen[cell] + due[cell] > 0 ? (gap > 0.25F * due[cell] ? above : near)
                                               : seen[cell] + due[cell];
        }
        return 2 * half;
    }

    /// A margin's odds over those that are due.
    static INTERLOCI_SCREEN Real excess(Real controls, Real cases, Real due_controls, Real due_cases) {
        return (cases + prior) * (due_controls + prior) / ((controls + prior) * (due_cases + prior));
    }

    /// Flat beyond ±20: a fit that strays there never converges, and is nominated.
    static INTERLOCI_SCREEN Real odds_of(Real log_odds) {
        return L::exponential(
            Maths::at_most(Maths::at_least(log_odds, Maths::number(-20)), Maths::number(20)));
    }

    template <class Offsets>
    static INTERLOCI_SCREEN void evaluate(const Table<L>& cases, const Table<L>& counts,
                                          const Offsets& offsets, const Reals<L, 4>& beta, Table<L>& weights,
                                          Table<L>& residuals) {
        const Real per_a = odds_of(beta[1]);
        const Real per_ab = odds_of(beta[3]);
        Real odds_at_zero = odds_of(beta[0]);
        Real per_b = odds_of(beta[2]);
        INTERLOCI_UNROLL
        for (int a = 0; a < 3; ++a) {
            Real of_terms = odds_at_zero;
            INTERLOCI_UNROLL
            for (int b = 0; b < 3; ++b) {
                const int cell = 3 * a + b;
                const Real odds = of_terms * offsets[cell];
                const Real control_share = 1 / (1 + odds);
                const Real expected = counts[cell] * odds * control_share;
                weights[cell] = expected * control_share;
                residuals[cell] = cases[cell] - expected;
                of_terms *= per_b;
            }
            odds_at_zero *= per_a;
            per_b *= per_ab;
        }
    }
};

}  // namespace interloci::screens
