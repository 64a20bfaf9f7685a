#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "core/base/cancellation.h"
#include "core/base/progress.h"
#include "core/pipeline/dry_run.h"
#include "core/plan/plan.h"
#include "core/steps/step_list.h"
#include "core/study/study_results.h"

namespace interloci {

struct Job;
class MpiCoordinator;

/// Draws the PDF. It is passed in because core has no Qt.
using ReportWriter = std::function<void(const StudyResults&, const std::filesystem::path&)>;

/// What a run may be part of.
struct AnalysisContext {
    MpiCoordinator* coordinator = nullptr;  ///< Under MPI, it shares the units with the other ranks.
    /// Sees the job once its data are loaded, before the study is touched. It may throw.
    std::function<void(const Job&, UnitRunner&)> check_job{};
    bool stops_before_stage_2 = false;  ///< The run then stays unfinished.
    StepList steps = analysis_steps();
};

/// Carries out a plan, and returns what it wrote, the most useful last. The plan and its input are checked
/// before the study is touched, and each step is saved as it ends. It goes on from any checkpoint of the same
/// job. Throws Error.
std::vector<std::filesystem::path> run_analysis(const AnalysisPlan& plan, const Cancellation& cancellation,
                                                const ProgressSink& sink, const ReportWriter& write_report,
                                                const AnalysisContext& context = {});

/// What the plan would take, from loading its data and a short trial of each step. It writes nothing. Throws
/// Error.
RunEstimate estimate_analysis(const AnalysisPlan& plan, const Cancellation& cancellation,
                              const ProgressSink& sink, const StepList& steps = analysis_steps());

}  // namespace interloci
