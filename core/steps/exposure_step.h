#pragma once

#include "core/steps/step.h"

namespace interloci {

/// Tests each SNP's interaction with an exposure.
StepDefinition exposure_step();

}  // namespace interloci
