#pragma once

#include <chrono>

namespace interloci {

/// Measures elapsed time on a steady clock.
class Stopwatch {
public:
    /// Wall time since construction.
    double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
};

}  // namespace interloci
