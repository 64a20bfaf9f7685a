#pragma once

#include "core/steps/step.h"

namespace interloci {

/// Searches all sets of each order within a shortlist of SNPs, and hands on the best as candidates. The
/// shortlist comes from this run's ranking, from that of the --from study, or else holds all SNPs.
StepDefinition refine_step();

}  // namespace interloci
