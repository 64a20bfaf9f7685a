#pragma once

#include <memory>
#include <optional>

#include "core/cluster/messenger.h"

namespace interloci {

/// What mpirun, or srun with PMI2 or PMIx, has told this process through its environment.
struct MpiLaunch {
    int rank = 0;
    int ranks = 1;
    int ranks_on_this_machine = 1;

    /// This rank's share of the cores that the job has on this machine, within those that it is bound to.
    int fair_threads() const;
};

/// Nothing unless this process is one of several ranks.
std::optional<MpiLaunch> mpi_launch();

/// Loads the MPI plug-in and starts MPI, which ends with the messenger. Throws UsageError if there is no
/// plug-in, or if its MPI library cannot join the ranks.
std::unique_ptr<Messenger> join_ranks(const MpiLaunch& launch);

}  // namespace interloci
