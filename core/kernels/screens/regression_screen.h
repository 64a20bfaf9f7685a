#pragma once

// The screen of every linear model, and of logistic models with covariates.
//
// On a pair's samples let M be the space of the main effects, Z that of the interaction given M, Q the
// covariates' basis and r the trait's residuals. If u bounds |P_Z Q|, h bounds |P_M Q| and c bounds
// |P_(M+Z) Q|, and the samples left out hold at most the share λ of Q, then the interaction explains at most
//
//     (|P_Z r| + u (|Qᵀr| + h |P_M r|) / (1 − λ − h²))² × (1 + u² / (1 − λ − c²)).
//
// Rounding a layer moves each of these lengths by at most the length of its errors. The covariates enter only
// through u, h and c, so a few levels are enough for them. For a linear model the bound is proved.

#include "core/kernels/screens/table_screens.h"

namespace interloci::screens {

/// Call a start function, add each covariate's layer, and then screen any number of traits. Tables (see
/// lanes.h) are in their layers' true units. It is plain data, so a kernel may store it between layers.
template <class L, template <class> class SplitOf>
struct RegressionScreen : LaneMaths<L> {
    using Maths = LaneMaths<L>;
    using Real = typename L::Real;
    using Mask = typename L::Mask;
    using Split = SplitOf<L>;

    Split split;
    Real samples;
    Freedom<L> freedom;
    Squares<L> of_covariates;
    Table<L> weights;  ///< Logistic only.

    INTERLOCI_SCREEN void start_linear(const Table<L>& counts) { start(counts, counts); }

    /// `null_weights` may err low. Where the status alone may leave the model no estimate, nothing is
    /// cleared.
    INTERLOCI_SCREEN void start_logistic(const Table<L>& controls, const Table<L>& cases,
                                         const Table<L>& null_weights) {
        const Table<L> counts = Maths::added(controls, cases);
        start(counts, null_weights);
        weights = null_weights;
        INTERLOCI_UNROLL
        for (int cell = 0; cell < 9; ++cell) {
            split.is_trusted &= weights[cell] > 0 || counts[cell] == 0;
        }
        if constexpr (!Split::is_genotypic) {
            split.is_trusted &= TableScreens<L>::is_never_separated(controls, cases);
        }
    }

    INTERLOCI_SCREEN void add_covariate(const Table<L>& sums) {
        const Squares<L> squares = split.squares(sums);
        of_covariates.main += squares.main;
        of_covariates.interaction += squares.interaction;
    }

    /// Allows for covariates' sums with the anchor's call that also hold the samples which the partner lacks.
    /// Those samples' Σ w a² is `squares`, so by Cauchy and Schwarz the excess is at most its root times the
    /// norm of their part of Q.
    INTERLOCI_SCREEN void widen_covariates(Real squares, const GroupConstants& group,
                                           const SnpTerms<L>& of_group) {
        const Real excess = Maths::root(squares) *
                            (Maths::root(of_group.partner[snp_term::missing_share]) + group.covariate_error);
        Table<L> with_anchor_alone{};
        with_anchor_alone[0] = -excess;
        with_anchor_alone[3] = excess;
        const Squares<L> moved = split.squares(with_anchor_alone);
        const Real main = Maths::root(of_covariates.main) + Maths::root(moved.main);
        const Real interaction = Maths::root(of_covariates.interaction) + Maths::root(moved.interaction);
        of_covariates = Squares<L>{main * main, interaction * interaction};
    }

    /// Without covariates `of_group` is not read, and of `of_trait` only the missing squares are.
    INTERLOCI_SCREEN Mask clears_linear(const Table<L>& sums, const GroupConstants& group,
                                        const SnpTerms<L>& of_group, const TraitConstants& trait,
                                        const SnpTerms<L>& of_trait,
                                        const ScreenThresholds& thresholds) const {
        const Squares<L> squares = split.squares(sums);
        const Real main = Maths::root(squares.main) + trait.rounding_error;
        const Real interaction = Maths::root(squares.interaction) + trait.rounding_error + 2e-3F * main;
        Bound bound{interaction * interaction, main * main, split.is_trusted};
        if (group.covariates > 0) {
            bound = adjusted(main, interaction, group, of_group, of_trait);
        }
        // Samples missing at both SNPs are taken off twice, which only lowers the residual.
        const Real residual = trait.total_squares * (1 - 1e-3F) - of_trait.sum(snp_term::missing_squares) -
                              bound.others - bound.gain;
        const Real residual_df = samples - freedom.parameters - group.covariates;
        return bound.holds & (residual > 0) & (residual_df > 0) &
               (bound.gain * residual_df < threshold(thresholds) * residual);
    }

    /// The same bound holds for the score statistic at the fit of the covariates alone. The exact statistic
    /// differs from that as far as the main effects, and the interaction, move each cell's log odds. The
    /// margin for it follows the second-order terms with room to spare; it is tested, and not proved.
    INTERLOCI_SCREEN Mask clears_logistic(const Table<L>& sums, const GroupConstants& group,
                                          const SnpTerms<L>& of_group, const TraitConstants& trait,
                                          const SnpTerms<L>& of_trait,
                                          const ScreenThresholds& thresholds) const {
        Table<L> by_main;
        Table<L> by_interaction;
        split.fit(sums, by_main, by_interaction);
        Real main_squares{};
        Real interaction_squares{};
        Real curvature_squares{};
        INTERLOCI_UNROLL
        for (int cell = 0; cell < 9; ++cell) {
            const Real main = Maths::magnitude(by_main[cell]);
            const Real move = Maths::magnitude(by_interaction[cell]);
            // A likelihood ratio is up to twice the score in a cell that is emptied of cases or of controls.
            const Real excess =
                Maths::at_most(1 + (Split::is_genotypic ? move : move * move / 4), Maths::number(2));
            const Real weight_loss = Maths::at_most(1 + main + main * main, Maths::number(4));
            const Real curvature = Maths::at_most(0.6F * main * main, main);
            main_squares += weights[cell] * main * main;
            interaction_squares += weights[cell] * move * move * excess * weight_loss;
            curvature_squares += weights[cell] * curvature * curvature;
        }
        const Real main = L::square_root(main_squares) + trait.rounding_error;
        const Real interaction = L::square_root(interaction_squares) + L::square_root(curvature_squares) +
                                 trait.rounding_error + 0.1F;
        const Bound bound = adjusted(main, interaction, group, of_group, of_trait);
        return bound.holds & (bound.gain < threshold(thresholds));
    }

private:
    struct Bound {
        Real gain;    ///< The squares that the interaction explains.
        Real others;  ///< Those that the main effects and the covariates explain.
        Mask holds;
    };

    INTERLOCI_SCREEN void start(const Table<L>& counts, const Table<L>& cell_weights) {
        split = Split::of(cell_weights);
        samples = Maths::total(counts);
        freedom = Split::freedom(counts);
        of_covariates = Squares<L>{Real{}, Real{}};
    }

    INTERLOCI_SCREEN Real threshold(const ScreenThresholds& thresholds) const {
        return Split::is_genotypic ? Maths::threshold(thresholds, freedom.df)
                                   : Maths::number(Maths::slack * thresholds.by_df[1]);
    }

    INTERLOCI_SCREEN Bound adjusted(Real main, Real interaction, const GroupConstants& group,
                                    const SnpTerms<L>& of_group, const SnpTerms<L>& of_trait) const {
        constexpr float least_share = 0.05F;
        const Real u = Maths::root(of_covariates.interaction) + group.covariate_error;
        const Real h = Maths::root(of_covariates.main) + group.covariate_error;
        const Real c = Maths::root(of_covariates.main + of_covariates.interaction) + group.covariate_error;
        const Real kept = 1 - of_group.sum(snp_term::missing_share);
        const Real free = kept - c * c;
        // Qᵀr is 0 over all samples. So it is what each SNP's missing calls hold, less what both do.
        const Real missing_at_both = samples - group.samples + of_group.sum(snp_term::missing_count);
        const Real shared_score = Maths::at_most(missing_at_both * of_trait.least(snp_term::missing_peak),
                                                 L::square_root(of_group.least(snp_term::missing_share) *
                                                                of_trait.least(snp_term::missing_squares)));
        const Real pull = of_trait.sum(snp_term::missing_score) + shared_score + h * main;
        const Real slope = pull / (kept - h * h);
        const Real effect = interaction + u * slope;
        return {effect * effect * (1 + u * u / free), main * main + pull * slope,
                split.is_trusted & (free > least_share)};
    }
};

}  // namespace interloci::screens
