#pragma once

#include "core/cluster/checkpoint.h"
#include "core/cluster/mpi_coordinator.h"

namespace interloci {

/// Runs the units that the checkpoint lacks, and adds them to it.
class CheckpointedTasks final : public TaskHandler {
public:
    /// With a coordinator, MPI workers take units too.
    CheckpointedTasks(Checkpoint& checkpoint, UnitRunner& threads, MpiCoordinator* coordinator)
        : checkpoint_(checkpoint), threads_(threads), coordinator_(coordinator) {}

    /// Other shards' units are left out, so each work's result is incomplete and must be thrown away.
    CheckpointedTasks(Checkpoint& checkpoint, UnitRunner& threads, Shard shard)
        : checkpoint_(checkpoint), threads_(threads), shard_(shard) {}

    void handle(const Task& task) override;

private:
    std::vector<std::size_t> units_to_run(const Task& task, const std::vector<bool>& is_done) const;

    Checkpoint& checkpoint_;
    UnitRunner& threads_;
    MpiCoordinator* coordinator_ = nullptr;
    Shard shard_;
};

}  // namespace interloci
