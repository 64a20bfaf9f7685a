#pragma once

#include <filesystem>

#include "core/base/cancellation.h"
#include "core/base/progress.h"
#include "core/cluster/job.h"
#include "core/cluster/messenger.h"
#include "core/plan/plan.h"

// The part of a process that does units of a job and writes no table: a shard, or an MPI rank other than the
// first.
namespace interloci {

/// Which stage of the job its shards now work on: 2 once a merge has saved the ranking and the pairs of a
/// `run`.
int stage_to_shard(const std::filesystem::path& study, const Job& job);

/// Runs the plan's --shard, and returns the file that holds its records. Throws Error.
std::filesystem::path run_shard(const AnalysisPlan& plan, const Cancellation& cancellation,
                                const ProgressSink& sink);

/// Runs the units of the plan that the first rank lends. It shows nothing. Call it within help_and_leave().
void work_for_coordinator(const AnalysisPlan& plan, const Cancellation& cancellation, Messenger& messenger);

}  // namespace interloci
