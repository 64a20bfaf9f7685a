#pragma once

#include "core/pipeline/analysis.h"

namespace interloci {

/// Grades a list of sets. It takes the null model from the --from study, or from the --out study if that has
/// analysed the same data in the same way. Otherwise it is an analysis like any other.
std::vector<std::filesystem::path> run_test(const AnalysisPlan& plan, const Cancellation& cancellation,
                                            const ProgressSink& sink, const ReportWriter& write_report,
                                            const AnalysisContext& context = {});

}  // namespace interloci
