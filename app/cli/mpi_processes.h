#pragma once

#include <memory>
#include <optional>

#include "app/cli/arguments.h"
#include "core/cluster/mpi_coordinator.h"

namespace interloci {

/// This process's part in a launch by mpirun or srun, if there is one. Rank 0 carries out the request as any
/// process would, and shares its units with the other ranks, the workers. A shard works alone, whatever its
/// rank.
class MpiProcesses {
public:
    /// Starts MPI if the request is one that ranks can share, and gives it this rank's share of the cores.
    /// Throws UsageError.
    MpiProcesses(Request& request, const ProgressSink& sink);

    /// Null unless this is rank 0 of a shared job.
    MpiCoordinator* coordinator() { return coordinator_ ? &*coordinator_ : nullptr; }

    /// If so, call work() in place of carrying out the request.
    bool is_worker() const { return is_worker_; }
    void work(const Request& request, const Cancellation& cancellation);

private:
    bool is_worker_ = false;
    std::unique_ptr<Messenger> messenger_;
    std::optional<MpiCoordinator> coordinator_;
};

}  // namespace interloci
