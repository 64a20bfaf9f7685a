#pragma once

// The plain data that the pair screens take. See lanes.h for how a screen is used.

namespace interloci {

/// By the degrees of freedom, the least chi-square, or the least F × df, that must be nominated.
struct ScreenThresholds {
    float by_df[5];
};

/// How far the null model may raise a pair's statistic beyond what its table shows; see allowance.h. The
/// defaults are those of a model with nothing to adjust for.
struct Allowance {
    float kept = 1;      ///< The least share of the interaction's information that a background leaves.
    float share = 0;     ///< The share of it that the covariates may explain for any pair.
    float coupling = 0;  ///< They may explain (coupling × both SNPs' `explained`)² more.
    float shift = 0;     ///< The score may move by this times (1 + both SNPs' `own_score`).
};

/// A linear trait is scaled to a residual variance of 1.
struct TraitConstants {
    float total_squares;   ///< Linear only.
    float parameters;      ///< Of the null model, beyond the intercept.
    float rounding_error;  ///< The most that rounding, and any stand-in, moves a standardised score.
    float base_risk;       ///< Logistic only: the layers hold the fitted risks' differences from this.
    int is_adjusted;
    Allowance allowances[2][2];  ///< [whether the coding is genotypic][whether the SNPs are linked]
};

/// The places of the numbers that a screen knows of each SNP; see SnpTerms.
namespace snp_term {

inline constexpr int count = 3;

/// For a logistic table: the SNP's own fit, with half the empty model's intercept taken off.
inline constexpr int intercept = 0;
inline constexpr int slope = 1;

/// For the traits that share covariates: the root of the share of the SNP that those explain, the largest
/// leverage in its rarest genotype, and its place in the file.
inline constexpr int explained = 0;
inline constexpr int leverage = 1;
inline constexpr int place = 2;

/// For a trait: its squares over the samples with no call; the root of what the covariates gain in a model
/// with the SNP; and the root of the SNP's own chi-square.
inline constexpr int missing_squares = 0;
inline constexpr int pull = 1;
inline constexpr int own_score = 2;

}  // namespace snp_term
}  // namespace interloci
