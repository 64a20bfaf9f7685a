#pragma once

#include <exception>
#include <functional>
#include <string>

#include "core/cluster/messenger.h"
#include "core/cluster/mpi_messages.h"

namespace interloci {

/// The side of a job of an MPI rank other than 0: it runs the units that the coordinator assigns to it. A
/// task's result is complete here only if it feeds later work. It throws Interrupted when the coordinator
/// dismisses it.
class MpiWorker final : public TaskHandler {
public:
    MpiWorker(Messenger& messenger, std::string job_id, UnitRunner& threads)
        : messenger_(messenger), job_id_(std::move(job_id)), threads_(threads) {}

    void handle(const Task& task) override;

private:
    Messenger& messenger_;
    std::string job_id_;
    UnitRunner& threads_;
};

/// Runs `work`, and then tells the coordinator that this worker leaves, with any failure for it to show.
void run_as_worker(Messenger& messenger, const std::function<void()>& work);

}  // namespace interloci
