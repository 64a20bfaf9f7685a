#pragma once

#include <vector>

#include "core/genotype/dataset.h"
#include "core/stats/mixed_covariance.h"
#include "core/stats/term_fit.h"

namespace interloci {

/// Samples that are close relatives.
using Family = std::vector<Index>;

/// The genetic background of a trait: a few strong loci as fixed effects, and the rest of the genome as a
/// random one (Yu et al. 2006). core/background fits it, and AdjustedModel tests given it.
struct Background {
    std::vector<Index> locus_snps;
    std::vector<Covariate> loci;  ///< Their allele counts, with the mean for a missing call.
    /// Each sample's predicted random effect (the BLUP of Henderson 1975), in the trait's unit or as log
    /// odds.
    std::vector<double> prediction;
    MixedCovariance covariance;

    double residual_squares = 0;  ///< Of a linear model's trait y: yᵀ(I + τK)⁻¹y.
    double residual_df = 0;
    double typical_ratio = 1;  ///< The variance_ratio() of a usual test.
    double variance = 0;       ///< τ.
    double dominance = 0;      ///< K is the additive relationships, and this times those of dominance.
    double family_weight = 0;  ///< K also has this times the FamilyLikeness of `families`.
    std::vector<Family> families{};
    /// The random effect's share of the variance that the fixed effects leave, without the families' part; of
    /// the liability, for cases and controls.
    double heritability = 0;
    std::size_t markers = 0;  ///< The SNPs behind K.

    /// Renumbers the samples: sample i becomes `places[i]` of `count`.
    void spread(std::span<const Index> places, std::size_t count);
};

/// A column that gives the samples without a cell a mean of their own, and then the terms.
CellColumns columns_with_missing(const CellTerms& terms);

/// The F test of the last terms by generalised least squares, with the variances held at their estimates
/// under the null model, as in EMMAX (Kang et al. 2010). `sums` has the cells' counts and residuals, and
/// `unit` is that of the residuals and of the result.
TermFit test_by_generalised_squares(const Background& background, const SampleCells& cells,
                                    std::span<const NullTerms> sums, const CellTerms& terms, double unit);
/// The same from the columns' products, with their scores in the mixed form. The tested terms are the last.
TermFit test_by_generalised_squares(const Background& background, MixedProducts products, double n,
                                    const CellTerms& terms, double unit);

/// Corrects a logistic test that held the prediction fixed, as an offset, by its score's variance under the
/// mixed model (Chen et al. 2016; Zhou et al. 2018).
TermFit with_mixed_variance(TermFit fit, const Background& background, const SampleCells& cells,
                            const CellTerms& terms);

/// The same, given the variance_ratio() of the tested terms.
TermFit with_variance_ratio(TermFit fit, double ratio);

}  // namespace interloci
