#pragma once

#include "core/evidence/findings.h"
#include "tests/support/random_cohort.h"

namespace interloci::test {

/// Every pair and triple of the first `searched` SNPs is a candidate.
Evidence weigh(const Cohort& cohort, std::size_t searched, int last_order = 3,
               std::span<const Sex> sexes = {});

CohortRecipe common_snps(TraitKind kind, decltype(CohortRecipe::effect) effect);

Finding best_pair(const Cohort& cohort);

double both_carry(std::span<const std::uint8_t> calls);

}  // namespace interloci::test
