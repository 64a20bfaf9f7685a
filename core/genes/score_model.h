#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/genes/related_cases.h"
#include "core/genotype/dataset.h"
#include "core/kernels/row_list.h"
#include "core/stats/padded_matrix.h"
#include "core/stats/sample_sums.h"
#include "core/stats/score_tail.h"

// The tests of genes and of gene sets. A *group* is the SNPs of one gene or one set. With r the null model's
// residuals and x a SNP's standardised calls, a pair of SNPs has the *score* z = Σ r x₁ x₂. Two groups are
// tested by the sum of their pairs' z², and two genes by the largest too. docs/genes.md has the method.
namespace interloci::genes {

/// The dense sums take this many samples at a time, so that their memory does not grow with the cohort.
inline constexpr std::size_t samples_per_chunk = 128;

/// What the counting kernels sum over the samples.
enum class Layer {
    Residuals,  ///< For scores.
    Ones,       ///< For correlations.
};
inline constexpr std::array<Layer, 2> all_layers{Layer::Residuals, Layer::Ones};

/// A weight for each sample, which is a whole number of units.
struct SampleWeights {
    std::vector<double> values;
    double unit = 0;
    RowList list;
    DoubleMatrix covariate_products;  ///< Σ weight × q qᵀ, for the rows q of ScoreModel::covariates().
};

/// What all the scores of one trait share. Threads may share one.
class ScoreModel {
public:
    /// `terms` has each sample's weight and residual under a null model that holds the cohort's covariates.
    /// The residuals are rounded to a 48th of their spread, so that the kernels count the scores exactly. The
    /// cohort must outlive this.
    ScoreModel(const Cohort& cohort, std::span<const NullTerms> terms);

    const Cohort& cohort() const { return cohort_; }
    std::size_t sample_count() const { return null_weights_.size(); }
    /// The residuals' squares add up to 1, and so do the ones.
    const SampleWeights& weights(Layer layer) const { return layers_[static_cast<std::size_t>(layer)]; }
    /// Σ r⁴: one over the number of samples that carry the scores, such as a rare disease's cases.
    double fourth_powers() const { return fourth_powers_; }
    /// Of the residuals.
    const ScoreTail& tail() const { return tail_; }
    /// The null model's, adding up to 1.
    const std::vector<double>& null_weights() const { return null_weights_; }

    /// The intercept and the cohort's covariates, orthonormal under the null weights, for the chunk of
    /// samples that starts at `first_sample`.
    const DoubleMatrix& covariates(std::size_t first_sample) const {
        return covariates_[first_sample / samples_per_chunk];
    }
    std::size_t covariate_count() const { return covariates_.front().columns(); }

    /// The mean z² of pairs that do not interact, and its relative standard error; see score_inflation.h.
    double inflation = 1;
    double inflation_error = 0;
    RelatedCases related_cases;

private:
    SampleWeights weights_of(std::span<const std::int32_t> whole_numbers, double unit) const;

    const Cohort& cohort_;
    std::vector<double> null_weights_;
    std::vector<DoubleMatrix> covariates_;
    std::array<SampleWeights, all_layers.size()> layers_;
    double fourth_powers_ = 0;
    ScoreTail tail_;
};

}  // namespace interloci::genes
