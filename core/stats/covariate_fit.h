#pragma once

#include <span>
#include <vector>

#include "core/genotype/dataset.h"

namespace interloci {

struct CovariateFitSettings {
    std::span<const double> offsets{};  ///< A part of each prediction that is given; empty for none.
    /// The penalty on the square of each effect, per standard deviation of its covariate (Hoerl and Kennard
    /// 1970). A slight one keeps the fit finite under collinearity and separation.
    double ridge = 1e-4;
};

struct CovariateFit {
    std::vector<double> predictions;  ///< Log odds for cases and controls, and otherwise the value.
    std::vector<double> effects;      ///< Of one unit of each covariate.
};

/// Predicts every sample's trait from an intercept and the covariates. The regression reads only the `fitted`
/// samples' values.
CovariateFit fit_covariates(std::span<const double> values, TraitKind kind,
                            std::span<const Covariate> covariates, std::span<const Index> fitted,
                            const CovariateFitSettings& settings = {});

inline std::vector<double> covariate_predictions(std::span<const double> values, TraitKind kind,
                                                 std::span<const Covariate> covariates,
                                                 std::span<const Index> fitted) {
    return fit_covariates(values, kind, covariates, fitted).predictions;
}

}  // namespace interloci
