#pragma once

#include <exception>
#include <functional>
#include <string>

#include "core/cluster/messenger.h"
#include "core/cluster/mpi_messages.h"

namespace interloci {

/// Another rank's side of a job: it runs the units that the first rank lends it. A work's result is whole
/// here only if it feeds later work. It throws Interrupted once the first rank has no more use for it.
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

/// Runs a helping rank's whole part, and then takes leave of the first rank, which tells the user of any
/// failure.
void help_and_leave(Messenger& messenger, const std::function<void()>& help);

}  // namespace interloci
