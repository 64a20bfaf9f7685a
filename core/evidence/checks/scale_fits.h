#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/genotype/dataset.h"

namespace interloci {

/// How a mean follows from a sum of effects.
enum class Link {
    Identity,
    Log,
    Logit,
    Probit,
    Odds,              ///< The sum is the odds.
    ComplementaryLog,  ///< The sum is −ln(1 − risk), as it is for independent causes.
};

/// The weight with which a fit on this link is as good as maximum likelihood, for a sample of this risk.
double binomial_weight(Link link, double risk);

/// Fits one set of additive effects on several scales. If they do add up on a scale, its residuals have a
/// mean of 0 in every genotype cell, so an interaction test of those residuals is a score test on that scale.
class AdditiveFits {
public:
    /// Only these samples take part. The residuals of all others are NaN.
    AdditiveFits(std::span<const Covariate> effects, std::vector<Index> samples, std::size_t sample_count);
    ~AdditiveFits();

    /// The values less their fitted means, by quasi-likelihood (Wedderburn 1974). With a log link the values
    /// are first divided by their mean.
    /// `weights` has one for each sample, or none if all are equal.
    std::vector<double> residuals(std::span<const double> values, Link link,
                                  std::span<const double> weights = {}) const;

    /// The standardised generalised residuals (Gourieroux et al. 1987) of a cumulative-link model (McCullagh
    /// 1980), in which some increasing function of the values is the effects plus noise, and a tie is an
    /// interval. The noise is normal, logistic or of extreme values, whichever fits best. Empty if the fit
    /// leaves next to no noise: without noise even "both or nothing" is such a function of a sum.
    std::vector<double> latent_residuals(std::span<const double> values) const;

private:
    struct Design;

    std::vector<Index> samples_;
    std::size_t sample_count_;
    std::unique_ptr<Design> design_;
};

}  // namespace interloci
