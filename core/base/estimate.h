#pragma once

#include <algorithm>

namespace interloci {

/// The time, memory and disk that a job is expected to take, as --dry-run prints them.
struct Estimate {
    double tests = 0;
    double seconds = 0;
    double memory_bytes = 0;  ///< At its peak, beyond the loaded data.
    double disk_bytes = 0;
    double unshared_seconds = 0;  ///< The part of `seconds` that any shard, and the merge, may have to spend.

    /// Adds a job that runs afterwards.
    Estimate& operator+=(const Estimate& next) {
        tests += next.tests;
        seconds += next.seconds;
        memory_bytes = std::max(memory_bytes, next.memory_bytes);
        disk_bytes += next.disk_bytes;
        unshared_seconds += next.unshared_seconds;
        return *this;
    }
};

}  // namespace interloci
