#pragma once

#include "core/pipeline/analysis.h"

// `run` for several traits. Each trait gets a whole study of its own under traits/, corrected for them all,
// and the study above joins their findings.
namespace interloci {

bool runs_several_traits(const AnalysisPlan& plan);

/// As run_analysis(). An unfinished run of the same job goes on with the traits that it had not finished.
std::vector<std::filesystem::path> run_several_traits(const AnalysisPlan& plan,
                                                      const Cancellation& cancellation,
                                                      const ProgressSink& sink,
                                                      const ReportWriter& write_report,
                                                      const AnalysisContext& context);

/// The first trait's estimate, times the traits.
RunEstimate estimate_several_traits(const AnalysisPlan& plan, const Cancellation& cancellation,
                                    const ProgressSink& sink, const StepList& steps);

}  // namespace interloci
