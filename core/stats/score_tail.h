#pragma once

#include <span>
#include <vector>

namespace interloci {

/// The far tail of a score Σ rᵢ hᵢ, for residuals r that add up to 0 and fixed weights h. It holds where the
/// normal's does not: with few cases, outliers, rare alleles or a variance that differs between samples.
///
/// Each residual is taken as one of two possible values, itself or its *mirror*, with the chances that give a
/// mean of 0. The mirror is the residual as far out on the other side, counted by the residuals' sum. So a
/// case mirrors a control, and under symmetric noise only the sign is left to chance. Threads may share one.
class ScoreTail {
public:
    ScoreTail() = default;
    explicit ScoreTail(std::span<const double> residuals);

    /// The χ²₁ that is as unlikely as a score this far from 0, on either side. `weights` has one for each
    /// sample.
    double chi_square(std::span<const double> weights) const;

private:
    /// ln of the chance of this score or one further out, given that the residuals add up to 0.
    double log_tail(std::span<const double> weights, double score) const;

    std::vector<double> residuals_;
    std::vector<double> gaps_;     ///< Between each residual's two values.
    std::vector<double> chances_;  ///< Of the higher one.
};

/// A sum of squared scores, less what each sample adds with itself, is one score too: its weights are
/// the scores, each without the sample's own part. Given that `excess` and its `exact` χ², this returns what
/// to multiply it by, so that it is as unlikely among normal scores. Among those, the score would have
/// `normal_variance`. Of that, `variance_at_zero` is half the variance of the sum, and the rest grows with
/// the excess.
double excess_factor(double excess, double exact, double normal_variance, double variance_at_zero);

}  // namespace interloci
