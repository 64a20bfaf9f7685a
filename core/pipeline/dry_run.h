#pragma once

#include <string>

#include "core/base/estimate.h"

namespace interloci {

/// This process's resident bytes.
struct ProcessMemory {
    double now = 0;
    double peak = 0;
};

ProcessMemory process_memory();

/// What --dry-run prints: a line each for the tests, the time, the memory and the disk. The estimate's memory
/// is the whole process's.
std::string describe_estimate(const Estimate& estimate);

/// The same as one JSON event, with no line end.
std::string to_json_line(const Estimate& estimate);

}  // namespace interloci
