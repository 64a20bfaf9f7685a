#pragma once

#include "core/pipeline/analysis.h"

namespace interloci {

/// Joins the tests of one list in several cohorts' studies, and writes them as a study with a report.
std::vector<std::filesystem::path> run_meta(const AnalysisPlan& plan, const ProgressSink& sink,
                                            const ReportWriter& write_report);

}  // namespace interloci
