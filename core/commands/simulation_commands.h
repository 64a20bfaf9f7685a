#pragma once

#include <filesystem>
#include <functional>
#include <vector>

#include "core/base/cancellation.h"
#include "core/base/progress.h"
#include "core/plan/plan.h"
#include "core/power/power_rows.h"

// Each carries out a plan of its command, and returns what it wrote, the most useful last. They throw Error.
namespace interloci {

std::vector<std::filesystem::path> run_simulate(const AnalysisPlan& plan, const Cancellation& cancellation,
                                                const ProgressSink& sink);

/// Draws the plot. It is passed in because core has no Qt.
using PowerPlotWriter = std::function<void(const std::vector<PowerRow>&, const std::filesystem::path&)>;

std::vector<std::filesystem::path> run_power(const AnalysisPlan& plan, const Cancellation& cancellation,
                                             const ProgressSink& sink, const PowerPlotWriter& write_plot);

}  // namespace interloci
