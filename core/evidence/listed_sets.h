#pragma once

#include <optional>

#include "core/evidence/findings.h"

namespace interloci {

/// Tests, checks and grades each of these distinct sets as it stands, corrected for their number. `inflation`
/// is measured unless it is given. `single` is in file order.
Evidence weigh_listed_sets(const Cohort& cohort, std::span<const SingleRow> single,
                           std::span<const SnpSet> sets, const EvidenceSettings& settings,
                           std::optional<double> inflation, UnitRunner& runner);

}  // namespace interloci
