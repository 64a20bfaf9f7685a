#pragma once

#include <memory>
#include <span>
#include <vector>

#include "core/background/krylov_basis.h"

namespace interloci {

/// A mixed model at one set of weights. For cases and controls that is one round of penalised
/// quasi-likelihood (Breslow and Clayton 1993).
class PolygenicFit {
public:
    /// `start` has the loci, and for a logistic model the prediction at which it is linearised. The cohort
    /// and the relationships must outlive this.
    PolygenicFit(const Cohort& cohort, RegressionModel model, const Relationships& relationships,
                 Background start);
    PolygenicFit(const PolygenicFit&) = delete;
    PolygenicFit& operator=(const PolygenicFit&) = delete;

    /// Of the hypothesis that there is no random effect.
    PValue test();

    /// Grows the basis to this size, and estimates the variance. Until then the samples count as independent.
    void estimate(std::size_t basis_size);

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

/// Estimates the variance, with as many rounds as a logistic model needs, up to `most_rounds`. The last has a
/// basis of about `basis_entries` numbers, though of at least 256 vectors. A test's time grows with them.
std::unique_ptr<PolygenicFit> fit_polygenic(const Cohort& cohort, RegressionModel model,
                                            const Relationships& relationships, Background start,
                                            int most_rounds, std::size_t basis_entries);

}  // namespace interloci
