#pragma once

#include <mutex>
#include <string>

#include "core/work/work_units.h"

namespace interloci {

/// The cores that this process may use: those of its affinity mask, within its allocation (allocation.h).
int usable_cores();

/// Hands units to OpenMP threads in numeric order, each thread taking the next as it comes free.
class ThreadRunner final : public UnitRunner {
public:
    /// With 0 `threads`, one for each core that the process may use.
    ThreadRunner(std::size_t threads, const Cancellation& cancellation, ProgressSink sink);

    /// The step that progress is reported under from now on.
    void begin_step(std::string step) { step_ = std::move(step); }

    void run(const Message& task, UnitWork& work) override;
    std::size_t worker_count() const override { return threads_; }
    const Cancellation& cancellation() const override { return cancellation_; }
    void report(const ProgressEvent& event) override;

private:
    std::size_t threads_;
    const Cancellation& cancellation_;
    ProgressSink sink_;
    std::mutex sink_mutex_;
    std::string step_;
};

}  // namespace interloci
