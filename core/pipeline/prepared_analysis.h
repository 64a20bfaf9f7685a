#pragma once

#include <optional>
#include <vector>

#include "core/base/estimate.h"
#include "core/cluster/job.h"
#include "core/cluster/task_router.h"
#include "core/steps/evidence_step.h"
#include "core/steps/pair_step.h"
#include "core/work/thread_runner.h"

namespace interloci {

/// What a job would take, in the parts that a cluster runs apart.
struct StepEstimates {
    Estimate set_up;  ///< Loading, filters and single-SNP tests.
    Estimate rank;
    Estimate pairs;  ///< With any permutations.
    Estimate refine;
    Estimate whole;  ///< Its memory is the whole process's.
};

/// A plan with its data loaded, and checked against them. Each process of a job starts from one. Making it
/// writes nothing, and throws Error.
class PreparedAnalysis {
public:
    PreparedAnalysis(const AnalysisPlan& given_plan, const Cancellation& cancellation, ProgressSink sink);

    bool has(Command step) const { return plan.command() == step || plan.command() == Command::Run; }
    const Cohort& cohort() const { return cohorts->first(); }

    /// From now on progress is the step's, and its portable work goes to `handler`.
    void begin_step(Step step, TaskHandler* handler);

    /// From a short trial of each step.
    StepEstimates estimate();

    const AnalysisPlan& plan;
    RunRecord record;  ///< As of the end of loading, without warnings.
    Job job;
    ThreadRunner threads;
    TaskRouter runner;
    LoadedInput input;
    std::optional<Cohorts> cohorts;
    std::optional<PairStep> pairs;
    std::vector<Index> ranked;  ///< What the refinement draws its shortlist from, best first.
    std::optional<EvidenceStep> evidence;

private:
    void check_steps();
};

}  // namespace interloci
