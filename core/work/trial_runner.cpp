#include "core/work/trial_runner.h"

#include <algorithm>
#include <mutex>
#include <numbers>
#include <numeric>

#include "core/base/stopwatch.h"

namespace interloci {
namespace {

/// Runs a sample of a job's units until the trial's time is up. It steps through them by the golden ratio, so
/// that the first few are spread over the whole job.
class SampledWork final : public UnitWork {
public:
    SampledWork(UnitWork& whole, double trial_seconds)
        : whole_(whole),
          trial_seconds_(trial_seconds),
          stride_(static_cast<std::size_t>(static_cast<double>(whole.unit_count()) / std::numbers::phi)) {
        while (std::gcd(stride_, whole.unit_count()) > 1) {
            ++stride_;
        }
    }

    std::size_t unit_count() const override { return std::min(whole_.unit_count(), most_units); }
    double unit_cost(std::size_t /*unit*/) const override { return 1; }

    void run_unit(std::size_t turn, std::size_t worker) override {
        if (turn > 0 && since_start_.seconds() > trial_seconds_) {
            return;
        }
        const std::size_t unit = (turn + 1) * stride_ % whole_.unit_count();
        const Stopwatch stopwatch;
        whole_.run_unit(unit, worker);
        const std::lock_guard lock(mutex_);
        seconds_ += stopwatch.seconds();
        cost_ += whole_.unit_cost(unit);
    }

    /// Of all workers together.
    double seconds() const { return seconds_; }

    double share_run() const {
        double whole_cost = 0;
        for (std::size_t unit = 0; unit < whole_.unit_count(); ++unit) {
            whole_cost += whole_.unit_cost(unit);
        }
        return cost_ > 0 ? std::min(cost_ / whole_cost, 1.0) : 1;
    }

private:
    static constexpr std::size_t most_units = 100'000;

    UnitWork& whole_;
    double trial_seconds_;
    std::size_t stride_;
    Stopwatch since_start_;
    std::mutex mutex_;
    double seconds_ = 0;
    double cost_ = 0;
};

}  // namespace

void TrialRunner::run(const Message& task, UnitWork& work) {
    SampledWork sample(work, trial_seconds_);
    runner_.run(Message::tr("Timing a trial: %1").arg(task), sample);
    share_run_ = sample.share_run();
    seconds_skipped_ += sample.seconds() * (1 / share_run_ - 1) /
                        static_cast<double>(std::clamp<std::size_t>(work.unit_count(), 1, worker_count()));
}

}  // namespace interloci
