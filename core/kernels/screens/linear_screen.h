#pragma once

// The screen of linear models: least squares on the table of a trait's residuals. Rounding a layer moves the
// root of a sum of squares by at most the length of its errors, so with nothing to adjust for the bound is
// proved.

#include "core/kernels/screens/allowance.h"
#include "core/kernels/screens/splits.h"

namespace interloci::screens {

/// Call start(), and then screen any number of traits. Tables (see lanes.h) are in their layers' true units.
/// It is plain data, so a kernel may store it between layers.
template <class L, template <class> class SplitOf>
struct LinearScreen : LaneMaths<L> {
    using Maths = LaneMaths<L>;
    using Real = typename L::Real;
    using Split = SplitOf<L>;

    Split split;
    Real samples;
    Freedom<L> freedom;
    PairShape<L> shape;  ///< Only for traits that are adjusted.

    INTERLOCI_SCREEN void start(const Table<L>& counts) {
        split = Split::of(counts);
        samples = Maths::total(counts);
        freedom = Split::freedom(counts);
    }

    INTERLOCI_SCREEN typename L::Mask clears(const Table<L>& sums, const TraitConstants& trait,
                                             const SnpTerms<L>& of_trait,
                                             const ScreenThresholds& thresholds) const {
        const Squares<L> squares = split.squares(sums);
        Real main = Maths::root(squares.main) + trait.rounding_error;
        Real interaction = Maths::root(squares.interaction) + trait.rounding_error + 2e-3F * main;
        if (trait.is_adjusted != 0) {
            const PairAllowance<L> allowance =
                shape.allowance(trait.allowances[Split::is_genotypic], of_trait);
            const Real scale = 1 / L::square_root(allowance.kept);
            main = scale * (main + of_trait.sum(snp_term::pull));
            interaction = scale * (interaction + allowance.shift);
        }
        // Samples missing at both SNPs are taken off twice, which only lowers the residual.
        const Real gain = interaction * interaction;
        const Real residual =
            trait.total_squares * (1 - 1e-3F) - of_trait.sum(snp_term::missing_squares) - main * main - gain;
        const Real residual_df = samples - freedom.parameters - trait.parameters;
        const Real threshold = Split::is_genotypic ? Maths::threshold(thresholds, freedom.df)
                                                   : Maths::number(Maths::slack * thresholds.by_df[1]);
        return split.is_trusted & (residual > 0) & (residual_df > 0) &
               (gain * residual_df < threshold * residual);
    }
};

}  // namespace interloci::screens
