#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/evidence/candidate_tests.h"
#include "core/evidence/checks/artefact_checks.h"
#include "core/evidence/finding.h"
#include "core/stats/single_snp.h"
#include "core/work/work_units.h"

namespace interloci {

struct EvidenceSettings {
    RegressionModel model{};
    SearchExtent extent{};  ///< No candidate may be larger than its last order.
    long seed = 0;
    CheckSettings checks{};

    /// Other samples at the same SNPs. If given, their test alone decides what is significant.
    const Cohort* held_out = nullptr;
};

/// A candidate at the same loci as a finding: a row of similar_sets.tsv.
struct SimilarSet {
    std::vector<std::string> snps;
    std::vector<std::string> finding;
    PValue p_regression;
    PValue p_interaction;
};

/// The graded findings of one run, and how they were corrected.
struct Evidence {
    std::vector<Finding> findings;  ///< By grade, then by p_adjusted. They name no genes.
    std::vector<SimilarSet> similar;
    std::vector<SampleGroup>
        suspects;  ///< Those behind any finding with the flag SharedFault. They may overlap.
    std::vector<TestFamily> corrections;  ///< None with held-out samples.
    double inflation = 1;                 ///< Of the robust tests of random pairs.
    EvidenceSummary summary;
    std::vector<GroupEffect> strata{};  ///< Of the findings, if they were split by a covariate.
};

/// Tests the candidates, and grades the best at each combination of loci. P values are corrected for every
/// set of their family, so they hold however the candidates were chosen. `single` is in file order.
Evidence weigh_evidence(const Cohort& cohort, std::span<const SingleRow> single,
                        std::vector<SnpSet> candidates, const EvidenceSettings& settings, UnitRunner& runner);

}  // namespace interloci
