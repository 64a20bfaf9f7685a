#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/estimate.h"
#include "core/plan/plan.h"

namespace interloci {

/// This process's resident bytes.
struct ProcessMemory {
    double now = 0;
    double peak = 0;
};

ProcessMemory process_memory();

/// The time of a step, or of a part of the loading: "input", "relatives", "ancestry" or "background".
struct StepTime {
    std::string step;
    double seconds = 0;

    Message title() const;
};

/// Its memory is the whole process's.
struct RunEstimate : Estimate {
    std::vector<StepTime> steps{};
    Message advice{};  ///< Which option would shorten the longest step.
};

/// Empty if the job is short anyway.
Message advice_on(const AnalysisPlan& plan, const RunEstimate& estimate, bool has_background);

/// What --dry-run prints: a line each for the tests, the time, the memory and the disk, then the steps and
/// the advice.
std::string describe_estimate(const RunEstimate& estimate);

/// The same as one JSON event, with no line end.
std::string to_json_line(const RunEstimate& estimate);

/// The estimate in such a line, or nothing for any other line.
std::optional<RunEstimate> parse_estimate(std::string_view line);

}  // namespace interloci
