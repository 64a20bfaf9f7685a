#pragma once

#include "core/steps/step.h"

namespace interloci {

/// The evidence step of `test`: grades the sets of a list, and keeps the null model for further lists.
StepDefinition list_step();

}  // namespace interloci
