#pragma once

#include "core/steps/step.h"

namespace interloci {

/// Ranks the SNPs by how likely they are to take part in an interaction.
StepDefinition rank_step();

/// The cohort's SNPs in the order of a ranking. Those that it lacks are left out.
std::vector<Index> in_ranked_order(const Cohort& cohort, const std::vector<RankingRow>& ranking);

std::string ranking_checksum(const std::vector<Index>& ranked);

}  // namespace interloci
