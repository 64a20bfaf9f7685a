#pragma once

#include <string>
#include <vector>

#include "core/evidence/finding.h"
#include "core/stats/term_fit.h"
#include "core/work/work_units.h"

namespace interloci {

struct ReplicationSettings {
    RegressionModel model{};
    long seed = 0;
    /// Both cohorts are known to name their alleles on the same strand.
    bool has_same_strand = false;
    /// Both have the same build, so a SNP whose ID is absent may be found by its position.
    bool has_same_build = false;
};

enum class AlleleMatch { Same, Swapped, Ambiguous, Different };

/// How a SNP's counted allele in the second cohort relates to the study's. An allele that was never seen is
/// empty or "0".
AlleleMatch match_alleles(const Variant& in_study, const Variant& in_second, bool has_same_strand);

/// Tests every finding in the second cohort, fills its replication fields, and sorts the findings again. A
/// significant one becomes Replicated if its P is under 0.05 once corrected for the significant findings that
/// could be tested. Any earlier replication is forgotten.
ReplicationSummary replicate_findings(std::vector<Finding>& findings, Cohort second,
                                      const ReplicationSettings& settings, UnitRunner& runner);

}  // namespace interloci
