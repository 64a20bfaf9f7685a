#pragma once

#include "core/steps/step.h"

namespace interloci {

/// Tests pairs of SNPs for every trait, and hands on the best pairs of each coding as candidates.
StepDefinition pair_step();

}  // namespace interloci
