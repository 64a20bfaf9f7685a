#pragma once

#include <string>
#include <vector>

#include "core/evidence/cohorts/allele_alignment.h"
#include "core/stats/term_fit.h"
#include "core/work/work_units.h"

namespace interloci {

struct ReplicationSettings {
    RegressionModel model{};
    long seed = 0;
    AlignmentSettings alignment{};
};

/// Tests every finding in the second cohort, fills its replication fields, and sorts the findings again. A
/// significant one becomes Replicated if its P is under 0.05 once corrected for the significant findings that
/// could be tested. Any earlier replication is forgotten.
ReplicationSummary replicate_findings(std::vector<Finding>& findings, Cohort second,
                                      const ReplicationSettings& settings, UnitRunner& runner);

}  // namespace interloci
