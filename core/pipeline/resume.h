#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/pipeline/analysis.h"

namespace interloci {

/// What `resume` and `merge` are given.
struct ContinueRequest {
    enum class Kind { Resume, Merge, MergeFirstStage };

    Kind kind{};
    std::filesystem::path study;
    AnalysisPlan given{Command::Resume};  ///< Its options, such as --threads, replace the job's own.
};

/// A job that a study has begun.
struct Continuation {
    AnalysisPlan plan;
    AnalysisContext context{};
    std::vector<Notice> notices{};
    bool is_finished = false;
};

/// Throws InputError if there is nothing to go on from, if shards are lacking, or if an input has changed.
Continuation find_continuation(const ContinueRequest& request);

/// The plan alone, with no check: for MPI workers.
AnalysisPlan plan_to_continue(const ContinueRequest& request);

/// Does what a finished run may have been stopped before: writing its report and removing its checkpoints.
/// Returns the study's path, and the report's if it has one.
std::vector<std::filesystem::path> tidy_finished_run(const std::filesystem::path& study,
                                                     const ReportWriter& write_report);

}  // namespace interloci
