#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "core/base/memory_budget.h"
#include "core/cluster/job.h"
#include "core/cluster/task_router.h"
#include "core/pipeline/dry_run.h"
#include "core/steps/step_list.h"
#include "core/work/thread_runner.h"

namespace interloci {

struct JobEstimate {
    RunEstimate whole;
    double loading_seconds = 0;
    std::vector<Estimate> of_steps;  ///< One for each of PreparedAnalysis::steps().
};

/// A plan with its data loaded, and its steps checked against them. Each process of a job starts from one.
/// Making it writes nothing, and throws Error.
class PreparedAnalysis {
public:
    PreparedAnalysis(const AnalysisPlan& plan, const StepList& all_steps, ProcessRole role,
                     const Cancellation& cancellation, ProgressSink sink);

    /// Those that the plan's command runs.
    const StepList& steps() const { return steps_; }

    /// Returns the step, which is one of steps(). From now on progress is its own, and its tasks go to
    /// `handler`.
    AnalysisStep& begin_step(const StepDefinition& step, TaskHandler* handler);

    /// From a short trial of each step.
    JobEstimate estimate();

    /// The stage that shards of this job now work on: 2 once a merge has saved the steps before that stage.
    int stage_to_shard(const std::filesystem::path& study) const;

    /// As of the end of loading, without warnings.
    const RunRecord& record() const { return record_; }
    const Job& job() const { return job_; }
    const LoadedInput& input() const { return input_; }
    /// This process's own threads, for a handler to run units on.
    UnitRunner& threads() { return threads_; }

    /// Frees the genotypes. No step can begin afterwards.
    void release_data();

private:
    Cohorts::BackgroundFitter background_fitter(const AnalysisPlan& plan);

    MemoryBudget budget_;
    StepList steps_;
    RunRecord record_;
    Job job_;
    ThreadRunner threads_;
    TaskRouter router_;
    StructureWork structure_;
    LoadedInput input_;
    std::optional<Cohorts> cohorts_;
    std::optional<StepContext> context_;
    std::vector<std::unique_ptr<AnalysisStep>> implementations_;  ///< One for each of `steps_`.
};

}  // namespace interloci
