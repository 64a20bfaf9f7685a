#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/stats/background.h"
#include "core/stats/regression.h"
#include "core/stats/sample_sums.h"

namespace interloci {

/// The null model of a trait: its linear or logistic regression on the covariates and the genetic background,
/// either of which may be absent. Models with genotype terms are fitted starting from it. Samples that lack
/// the trait or a covariate are left out. Threads may share one.
class AdjustedModel {
public:
    /// Throws InputError if the covariates predict the trait exactly. `same_samples` is a linear model of
    /// another trait of the same samples, whose basis this one shares if it is linear too. The background
    /// must outlive the model.
    AdjustedModel(const Trait& trait, std::span<const Covariate> covariates, RegressionModel model,
                  const NewtonSettings& newton = {}, const Background* background = nullptr,
                  const AdjustedModel* same_samples = nullptr);
    AdjustedModel(const Cohort& cohort, RegressionModel model, const NewtonSettings& newton = {})
        : AdjustedModel(cohort.trait, cohort.covariates, model, newton, cohort.background.get()) {}

    RegressionModel model() const { return model_; }
    const NewtonSettings& newton() const { return newton_; }

    /// Whether there is a background, or a covariate that varies. If not, the genotype table is a sufficient
    /// statistic.
    bool is_adjusted() const { return is_adjusted_; }

    const Background* background() const { return background_; }

    /// For a linear model with a background: the residual variance over that of the residuals below, which
    /// the prediction has shrunk. Otherwise 1.
    double dispersion() const { return dispersion_; }

    /// Of a linear model's residuals, with the kurtosis as its excess over the normal's.
    double skewness() const { return skewness_; }
    double kurtosis() const { return kurtosis_; }

    /// A linear model's residuals and estimates are in this unit of the trait; see Response.
    double unit() const { return unit_; }

    /// Of the covariates and the background's loci. It is orthonormal under the samples' weights.
    const CovariateBasis& basis() const { return *basis_; }

    /// A sample whose status the covariates predict perfectly, as in a centre with only cases, is counted but
    /// has weight 0: it carries no information on any genotype.
    std::span<const NullTerms> samples() const { return samples_; }

    /// Logistic only: each sample's log odds under the null model.
    std::span<const double> log_odds() const { return log_odds_; }

    /// Each cell's count of samples, with its cases or its sum of residuals.
    CellTable table(const SampleCells& cells) const;

    /// The sums for weighted least squares at the null fit; for a logistic model, without the deviance.
    CellMoments moments(const SampleCells& cells) const;

    /// The exact test of the last terms, given the null model and the other terms.
    TermFit test(const SampleCells& cells, const CellTerms& terms) const;

    /// A test that needs no iteration: the F test (linear), or Rao's score test (1948) at the null fit
    /// (logistic).
    TermFit score_test(const SampleCells& cells, const CellTerms& terms) const;

private:
    LogisticFit fit(const SampleCells& cells, const CellTerms& terms, std::size_t term_count) const;
    void fit_linear_null();
    void measure_shape();
    TermFit allowing_for_background(const TermFit& fit, const SampleCells& cells,
                                    const CellTerms& terms) const;
    void fit_logistic_null(std::span<const Covariate> covariates);
    void rebuild_basis(std::span<const Covariate> covariates);
    CellMoments moments(const SampleCells& cells, std::span<const NullTerms> sums) const;
    LogisticEvaluator evaluator(const SampleCells& cells) const;
    CellMoments logistic_start(const SampleCells& cells) const;

    RegressionModel model_;
    NewtonSettings newton_;
    const Background* background_;
    double dispersion_ = 1;
    double skewness_ = 0;
    double kurtosis_ = 0;
    bool is_adjusted_ = false;
    double unit_ = 1;
    double rounding_squares_ = 0;
    std::shared_ptr<const CovariateBasis> basis_;
    std::vector<NullTerms> samples_;
    std::vector<double> log_odds_;
};

/// The trait's residuals under its null model, as a quantitative trait; for cases and controls, the status
/// minus the fitted risk. Throws InputError if the covariates predict the trait exactly.
Trait adjusted_trait(const Cohort& cohort);

}  // namespace interloci
