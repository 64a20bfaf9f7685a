#pragma once

#include "core/pipeline/analysis.h"

namespace interloci {

/// Carries out `replicate`: tests the study's findings in the plan's input, and saves them and the report as
/// a new run of the study. Returns what it wrote. Throws Error, before the study is touched.
std::vector<std::filesystem::path> run_replicate(const AnalysisPlan& given, const Cancellation& cancellation,
                                                 const ProgressSink& sink, const ReportWriter& write_report);

}  // namespace interloci
