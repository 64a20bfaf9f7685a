#pragma once

#include "core/steps/step.h"

namespace interloci {

/// Tests and grades the candidates of the earlier steps, and saves them as findings.
StepDefinition evidence_step();

}  // namespace interloci
