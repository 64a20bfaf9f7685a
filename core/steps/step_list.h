#pragma once

#include <vector>

#include "core/steps/step.h"

namespace interloci {

using StepList = std::vector<StepDefinition>;

/// Every step, in the order in which they run.
StepList analysis_steps();

/// Those that the command runs. The first has no step before it, and so is of stage 1.
StepList steps_of(Command command, StepList steps = analysis_steps());

}  // namespace interloci
