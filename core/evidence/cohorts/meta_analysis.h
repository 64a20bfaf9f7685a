#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/evidence/finding.h"

namespace interloci {

/// One cohort's tests of a list of sets.
struct CohortTests {
    std::string name;
    std::string build;  ///< Empty when unknown.
    std::vector<Finding> findings;
};

/// One set's product term over all cohorts: a row of meta.tsv.
struct MetaRow {
    std::vector<std::string> snps;       ///< As the cohort that the others are aligned to names them.
    std::vector<std::string> alleles{};  ///< Those that it counts.
    long cohorts = 0;
    long n = 0;
    Effect effect{};  ///< The fixed-effect estimate.
    PValue p{};
    PValue p_heterogeneity{};
    double i2 = not_a_number;
    PValue p_adjusted{};
    double beta = not_a_number;
    double se = not_a_number;
    double q = not_a_number;
    Effect effect_random{};
    PValue p_random{};
    std::vector<Flag> flags{};  ///< The doubts of the cohorts in which the set has a P under 0.05.

    bool passes_correction() const { return p_adjusted < PValue::from_probability(significance_level); }
    bool is_significant() const { return passes_correction() && flags.empty(); }
};

struct MetaAnalysis {
    std::vector<MetaRow> rows;           ///< Best first.
    std::vector<GroupEffect> by_cohort;  ///< In the same order.
};

/// Aligns the cohorts' alleles, and joins their estimates of each set by inverse variance.
MetaAnalysis meta_analyse(std::span<const CohortTests> cohorts, bool is_log_odds, bool has_same_strand);

/// A sentence on the sets that pass the correction, but have a flag.
Message describe_doubted_sets(long count);

}  // namespace interloci
