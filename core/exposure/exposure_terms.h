#pragma once

#include <vector>

#include "core/genotype/exposure.h"
#include "core/stats/term_fit.h"

namespace interloci {

/// Which further products a scan against an exposure allows for.
enum class ConfounderProducts {
    WhatDataShow,
    EveryCovariate,  ///< The SNP times each, as in PLINK's --glm interaction.
    None,
};

/// A covariate confounds an interaction unless its own products are in the model (Keller 2014). These are
/// places among the cohort's covariates.
struct ExposureTerms {
    bool is_curved = false;               ///< The exposure's square is a covariate.
    std::vector<Index> times_exposure{};  ///< Their products with the exposure are covariates.
    std::vector<Index> times_snp{};

    /// The columns that these add to the null model, beyond the exposure itself.
    std::vector<Covariate> added_columns(const Cohort& cohort, const Exposure& exposure) const;
};

/// What the data show, at P < 0.001: a curved effect of the exposure, the covariates whose effect changes
/// with it, and up to ten that are correlated with it. No genotype is looked at.
ExposureTerms choose_exposure_terms(const Cohort& cohort, const Exposure& exposure, RegressionModel model,
                                    ConfounderProducts choice);

/// The values less their mean, with 0 for a missing one.
std::vector<double> about_mean(std::vector<double> values);

}  // namespace interloci
