#pragma once

#include "core/work/work_units.h"

namespace interloci {

/// Runs units on the calling thread and reports no progress: for work nested in a unit, or for a timing
/// trial.
class QuietRunner final : public UnitRunner {
public:
    explicit QuietRunner(const Cancellation& cancellation) : cancellation_(cancellation) {}

    void run(const Message& /*task*/, UnitWork& work) override {
        for (std::size_t unit = 0; unit < work.unit_count(); ++unit) {
            cancellation_.throw_if_requested();
            work.run_unit(unit, 0);
        }
    }
    std::size_t worker_count() const override { return 1; }
    const Cancellation& cancellation() const override { return cancellation_; }
    void report(const ProgressEvent& /*event*/) override {}

private:
    const Cancellation& cancellation_;
};

}  // namespace interloci
