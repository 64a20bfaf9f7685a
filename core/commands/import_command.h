#pragma once

#include <filesystem>
#include <vector>

#include "core/base/cancellation.h"
#include "core/base/progress.h"
#include "core/plan/plan.h"

namespace interloci {

/// Reads and filters the plan's input, writes it as a PLINK 1 fileset, and returns the files' paths. It
/// writes nothing if it throws, and never over its own input or, without --overwrite, over files of other
/// origin.
std::vector<std::filesystem::path> run_import(const AnalysisPlan& plan, const Cancellation& cancellation,
                                              const ProgressSink& sink);

}  // namespace interloci
