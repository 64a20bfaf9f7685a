#pragma once

#include <filesystem>

#include "core/steps/step_list.h"

namespace interloci {

/// Carries out --submit: writes scripts for the shards that the study still lacks and for their merge, and
/// hands them to the scheduler unless --scripts-only is given. Returns the script that submits. Throws Error.
std::filesystem::path submit_analysis(const AnalysisPlan& plan, const StepList& steps,
                                      const Cancellation& cancellation, const ProgressSink& sink);

}  // namespace interloci
