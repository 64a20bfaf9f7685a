#pragma once

#include "core/evidence/findings.h"
#include "core/genotype/exposure.h"
#include "core/study/study_writer.h"

// What a search and a list both do with their findings.
namespace interloci {

/// The strata of every finding, which are all of this cohort's SNPs.
std::vector<GroupEffect> split_findings(const Cohort& cohort, RegressionModel model,
                                        std::span<const Finding> findings, const Exposure& covariate,
                                        UnitRunner& runner);

/// Writes the findings' tables and the run's record of them, and tells the user the outcome. `samples` are
/// the cohort's.
void save_evidence(Evidence evidence, std::span<const Sample> samples, StudyWriter& study,
                   UnitRunner& runner);

}  // namespace interloci
