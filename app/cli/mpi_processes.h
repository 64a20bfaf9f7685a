#pragma once

#include <memory>
#include <optional>

#include "app/cli/arguments.h"
#include "core/cluster/mpi_coordinator.h"
#include "core/cluster/mpi_launch.h"

namespace interloci {

/// This process's place under mpirun. The first rank does the request as any process would, and lends out
/// units.
class Ranks {
public:
    /// Starts MPI if the request is one that ranks can share, and gives it this rank's share of the cores.
    /// Throws UsageError.
    Ranks(const std::optional<MpiLaunch>& launch, Request& request, const ProgressSink& sink);

    /// Null without other ranks.
    MpiCoordinator* leader() { return leader_ ? &*leader_ : nullptr; }

    /// The whole part of a rank other than the first.
    void help(const Request& request, const Cancellation& cancellation);

private:
    std::unique_ptr<Messenger> messenger_;
    std::optional<MpiCoordinator> leader_;
};

}  // namespace interloci
