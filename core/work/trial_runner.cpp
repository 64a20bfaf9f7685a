#include "core/work/trial_runner.h"

#include <algorithm>
#include <mutex>

#include "core/base/stopwatch.h"
#include "core/work/spread_order.h"

namespace interloci {
namespace {

/// Runs a sample of a job's units until the trial's time is up.
class SampledWork final : public UnitWork {
public:
    SampledWork(UnitWork& whole, double trial_seconds)
        : whole_(whole), trial_seconds_(trial_seconds), order_(whole.unit_count()) {}

    std::size_t unit_count() const override { return std::min(whole_.unit_count(), most_units); }
    double unit_cost(std::size_t /*unit*/) const override { return 1; }

    void run_unit(std::size_t turn, std::size_t worker) override {
        if (turn > 0 && since_start_.seconds() > trial_seconds_) {
            return;
        }
        const std::size_t unit = order_[turn];
        const Stopwatch stopwatch;
        whole_.run_unit(unit, worker);
        const std::lock_guard lock(mutex_);
        seconds_ += stopwatch.seconds();
        ++units_run_;
        cost_ += whole_.unit_cost(unit);
    }

    /// Of all workers together.
    double seconds() const { return seconds_; }

    double share_run() const {
        double whole_cost = 0;
        for (std::size_t unit = 0; unit < whole_.unit_count(); ++unit) {
            whole_cost += whole_.unit_cost(unit);
        }
        return cost_ > 0 && units_run_ < whole_.unit_count() ? std::min(cost_ / whole_cost, 1.0) : 1;
    }

private:
    static constexpr std::size_t most_units = 100'000;

    UnitWork& whole_;
    double trial_seconds_;
    SpreadOrder order_;
    Stopwatch since_start_;
    std::mutex mutex_;
    double seconds_ = 0;
    double cost_ = 0;
    std::size_t units_run_ = 0;
};

}  // namespace

void TrialRunner::run(const Message& task, UnitWork& work) {
    SampledWork sample(work, trial_seconds_);
    const Stopwatch stopwatch;
    runner_.run(Message::tr("Timing a trial: %1").arg(task), sample);
    seconds_spent_ += stopwatch.seconds();
    share_run_ = sample.share_run();
    whole_core_seconds_ += sample.seconds() / share_run_;
    seconds_skipped_ += sample.seconds() * (1 / share_run_ - 1) /
                        static_cast<double>(std::clamp<std::size_t>(work.unit_count(), 1, worker_count()));
}

}  // namespace interloci
