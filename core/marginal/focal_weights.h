#pragma once

#include <vector>

#include "core/genotype/dataset.h"
#include "core/stats/background.h"
#include "core/stats/padded_matrix.h"

namespace interloci {

/// A trait as a null model leaves it, with a value for each sample.
struct NullResiduals {
    std::vector<double> residuals;  ///< Uncorrelated among the samples.
    /// How fast the fitted mean follows an effect: 1 in a linear model, and risk × (1 − risk) in a logistic.
    std::vector<double> slopes;
    std::vector<double> risks{};  ///< Only of a logistic model of the cohort's own trait.
};

/// `background` takes the place of the cohort's, and may be null.
NullResiduals null_residuals(const Cohort& cohort, RegressionModel model, const Background* background);

/// Makes the weights whose sum with a partner's calls is the score of that partner's interaction with a focal
/// SNP: the SNP's calls, cleared of the covariates, times the residuals, cleared of the SNP's own genotypes.
/// Threads may share one.
class FocalWeights {
public:
    /// A SNP needs so many samples without its commonest genotype.
    static constexpr std::uint32_t fewest_carriers = 10;
    static bool can_test(const CallCounts& counts);

    /// The cohort must outlive this.
    FocalWeights(const Cohort& cohort, const NullResiduals& trait);

    /// Returns the sum of squares that the null model expects of the weights. A missing call weighs 0.
    double fill(Index snp, std::span<float> weights) const;

private:
    void refit_risks(const FloatMatrix& genotypes, std::span<float> residuals, std::span<float> slopes) const;
    std::vector<float> cleared_calls(const FloatMatrix& genotypes, std::span<const float> slopes) const;

    const GenotypeMatrix& genotypes_;
    std::vector<float> residuals_;
    std::vector<float> slopes_;
    std::vector<float> risks_;
    std::vector<float> status_;
    std::vector<float> ones_;
    FloatMatrix basis_;  ///< Of the covariates, orthonormal under the slopes.
};

}  // namespace interloci
