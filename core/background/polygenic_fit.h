#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/background/krylov_basis.h"

namespace interloci {

/// The regression to which a background is added.
struct TraitModel {
    const Trait& trait;
    std::span<const Covariate> covariates;
    RegressionModel model;
};

/// A mixed model at one set of weights. For cases and controls that is one round of penalised
/// quasi-likelihood (Breslow and Clayton 1993).
class PolygenicFit {
public:
    /// `start` has the loci, and for a logistic model the prediction at which it is linearised. The
    /// relationships must outlive this.
    PolygenicFit(const TraitModel& trait, const Relationships& relationships, Background start);
    PolygenicFit(const PolygenicFit&) = delete;
    PolygenicFit& operator=(const PolygenicFit&) = delete;

    /// Of the hypothesis that there is no random effect.
    PValue test();

    /// Grows the basis to this size, and estimates the variance. Until then the samples count as independent.
    void estimate(std::size_t basis_size);

    /// Twice the log-likelihood that the estimate gains over independent samples.
    double likelihood_gain() const;

    const WeightedRelationships& matrix() const { return matrix_; }
    RegressionModel model() const { return fixed_.model(); }

    /// The working response, in the first lane.
    const VectorBlock& response() const { return response_; }

    /// (I + τK)⁻¹ times vectors of the matrix's space: exactly if the basis is complete, and else roughly.
    VectorBlock rough_inverse_times(VectorBlock block) const;

    /// The loci and a rough prediction, to start another fit from.
    Background next_start() const;

    /// `typical` has, from its second lane on, columns like those that will be tested. The factor outside the
    /// basis is set so that their variances are right on average.
    Background finish(VectorBlock typical) const;

private:
    VectorBlock inverse_times(const VectorBlock& block) const;
    std::vector<double> prediction_from(const VectorBlock& solved) const;
    MixedCovariance covariance() const;

    Background start_;
    AdjustedModel fixed_;
    WeightedRelationships matrix_;
    VectorBlock response_;
    KrylovBasis basis_;
    double variance_ = 0;
    BandMatrix factor_;
};

/// For PolygenicFit::finish(): products of random pairs of markers.
VectorBlock typical_products(const GenotypeMatrix& genotypes, std::span<const Index> markers);

enum class BasisSize { Short, CompleteIfAffordable };

/// Estimates the variance, with as many rounds as a logistic model needs, up to `most_rounds`. `size` is that
/// of the last.
std::unique_ptr<PolygenicFit> fit_polygenic(const TraitModel& trait, const Relationships& relationships,
                                            Background start, int most_rounds, BasisSize size);

}  // namespace interloci
