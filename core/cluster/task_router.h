#pragma once

#include "core/cluster/task.h"

namespace interloci {

/// Numbers each PortableWork of an analysis as a task, and gives it to a handler. Any other work, and all
/// work while there is no handler, runs on this process's threads.
class TaskRouter final : public UnitRunner {
public:
    explicit TaskRouter(UnitRunner& threads) : threads_(threads) {}

    /// Every process of a job takes its steps in the same order, but may leave out a step or its last tasks.
    void begin_step(int step, TaskHandler* handler, std::string subject = {}) {
        subject_ = std::move(subject);
        next_ = {step, 0};
        handler_ = handler;
    }

    void run(const Message& task, UnitWork& work) override {
        auto* portable = dynamic_cast<PortableWork*>(&work);
        if (portable == nullptr || handler_ == nullptr) {
            threads_.run(task, work);
            return;
        }
        handler_->handle({task, {next_, portable->layout(), work.unit_count(), subject_}, *portable});
        // A search that fails on a GPU starts again on the CPU, as the same task.
        ++next_.number;
    }

    std::size_t worker_count() const override { return threads_.worker_count(); }
    const Cancellation& cancellation() const override { return threads_.cancellation(); }
    void report(const ProgressEvent& event) override { threads_.report(event); }

private:
    UnitRunner& threads_;
    TaskHandler* handler_ = nullptr;
    TaskKey next_;
    std::string subject_;
};

}  // namespace interloci
