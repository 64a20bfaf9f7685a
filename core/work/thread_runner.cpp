#include "core/work/thread_runner.h"

#include <omp.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <utility>

#include "core/base/allocation.h"
#include "core/base/stopwatch.h"

namespace interloci {
namespace {

/// Adds up the cost of finished units, and gives a progress report at most five times a second.
class ProgressMeter {
public:
    ProgressMeter(TaskProgress start, const UnitWork& work, int workers)
        : progress_(std::move(start)), workers_(workers) {
        for (std::size_t unit = 0; unit < work.unit_count(); ++unit) {
            total_ += work.unit_cost(unit);
        }
    }

    /// The pace is that of the finished units, since the other workers are part of the way through theirs.
    std::optional<TaskProgress> add(double cost, double unit_seconds) {
        constexpr double seconds_between_reports = 0.2;
        constexpr double seconds_to_warm_up = 2;
        done_ += cost;
        busy_seconds_ += unit_seconds;
        const double seconds = stopwatch_.seconds();
        if (seconds < last_report_ + seconds_between_reports || done_ <= 0 || done_ >= total_) {
            return std::nullopt;
        }
        last_report_ = seconds;
        progress_.fraction = done_ / total_;
        if (seconds >= seconds_to_warm_up) {
            const double whole = busy_seconds_ / workers_ / progress_.fraction;
            progress_.seconds_left = std::max(whole - seconds, whole * (1 - progress_.fraction) / 2);
        }
        return progress_;
    }

private:
    TaskProgress progress_;
    int workers_;
    Stopwatch stopwatch_;
    double total_ = 0;
    double done_ = 0;
    double busy_seconds_ = 0;
    double last_report_ = 0;
};

}  // namespace

int usable_cores() {
    const int in_mask = omp_get_num_procs();
    return std::min(in_mask, allocated_cores().value_or(in_mask));
}

ThreadRunner::ThreadRunner(std::size_t threads, const Cancellation& cancellation, ProgressSink sink)
    : threads_(threads > 0 ? threads : static_cast<std::size_t>(usable_cores())),
      cancellation_(cancellation),
      sink_(std::move(sink)) {}

void ThreadRunner::run(const Message& task, UnitWork& work) {
    cancellation_.throw_if_requested();
    const TaskProgress start{step_, task, 0, std::nullopt};
    report(start);

    const std::size_t units = work.unit_count();
    std::atomic<std::size_t> next_unit = 0;
    std::mutex mutex;
    std::exception_ptr failure;
    const int team = static_cast<int>(std::clamp<std::size_t>(units, 1, threads_));
    ProgressMeter meter(start, work, team);
#pragma omp parallel num_threads(team)
    try {
        const auto worker = static_cast<std::size_t>(omp_get_thread_num());
        for (std::size_t unit = next_unit++; unit < units; unit = next_unit++) {
            cancellation_.throw_if_requested();
            const Stopwatch stopwatch;
            work.run_unit(unit, worker);
            const double seconds = stopwatch.seconds();
            const std::lock_guard lock(mutex);
            if (const auto progress = meter.add(work.unit_cost(unit), seconds)) {
                report(*progress);
            }
        }
    } catch (...) {
        next_unit = units;
        const std::lock_guard lock(mutex);
        if (!failure) {
            failure = std::current_exception();
        }
    }
    if (failure) {
        std::rethrow_exception(failure);
    }
    report(TaskProgress{step_, task, 1, 0});
}

void ThreadRunner::report(const ProgressEvent& event) {
    const std::lock_guard lock(sink_mutex_);
    sink_(event);
}

}  // namespace interloci
