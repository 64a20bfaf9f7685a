#pragma once

#include <filesystem>

#include "core/cluster/messenger.h"
#include "core/steps/step_list.h"

// The processes that run some of a job's units and write no table: shards and MPI workers.
namespace interloci {

/// Runs the plan's --shard, and returns the file that holds its records. Throws Error.
std::filesystem::path run_shard(const AnalysisPlan& plan, const StepList& steps,
                                const Cancellation& cancellation, const ProgressSink& sink);

/// Runs the units that the coordinator assigns. It shows nothing. Call it within run_as_worker().
void work_for_coordinator(const AnalysisPlan& plan, const StepList& steps, const Cancellation& cancellation,
                          Messenger& messenger);

}  // namespace interloci
