#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/stats/p_value.h"

namespace interloci {

/// An odds ratio, or a difference in the trait, with a 95% interval. Where an odds ratio is 0 or infinite,
/// only the bound on the other side is a number.
struct Effect {
    double estimate = not_a_number;
    double low = not_a_number;
    double high = not_a_number;
};

/// A regression coefficient with its standard error.
struct Coefficient {
    double beta = not_a_number;
    double se = not_a_number;

    /// False under separation too.
    bool is_usable(bool is_log_odds) const;
    /// With Wald's interval.
    Effect effect(bool is_log_odds) const;
    PValue p() const;
};

/// The effect of some SNPs in one stratum or cohort: a line of a forest plot.
struct GroupEffect {
    std::vector<std::string> snps;
    std::string by;  ///< The covariate whose stratum it is, or "cohort".
    std::string group;
    long n = 0;
    Effect effect{};
    PValue p_heterogeneity{};  ///< Among all the groups.
    std::string trait{};
    std::string obstacle{};  ///< Why a cohort or stratum has no effect, from replication_outcome.
    long carriers = 0;       ///< The samples that the effect sets apart from the rest; 0 if unknown.
};

/// Independent estimates of one coefficient, joined by their inverse variances.
struct PooledEstimate {
    Coefficient fixed;
    Coefficient random;  ///< Allowing for heterogeneity (DerSimonian and Laird 1986).
    /// These three need two estimates.
    double q = not_a_number;  ///< Cochran's (1954).
    PValue p_heterogeneity;
    double i2 = not_a_number;  ///< In per cent (Higgins and Thompson 2002).
};

PooledEstimate pool_estimates(std::span<const Coefficient> estimates);

}  // namespace interloci
