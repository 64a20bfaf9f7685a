#include "core/cluster/mpi_launch.h"

#include <dlfcn.h>
#include <unistd.h>

#include <algorithm>

#include "core/base/allocation.h"
#include "core/base/error.h"
#include "core/base/installation.h"
#include "core/work/thread_runner.h"

namespace interloci {
namespace {

std::optional<MpiLaunch> launch_of(int rank, std::optional<int> ranks, std::optional<int> local_ranks) {
    if (ranks.value_or(1) < 2) {
        return std::nullopt;
    }
    return MpiLaunch{rank, *ranks, std::max(local_ranks.value_or(slurm_tasks_on_machine()), 1)};
}

}  // namespace

int MpiLaunch::fair_threads() const {
    const auto installed = static_cast<int>(::sysconf(_SC_NPROCESSORS_ONLN));
    const int shared = std::min(installed, allocated_cores_on_machine().value_or(installed));
    return std::clamp(shared / ranks_on_this_machine, 1, usable_cores());
}

std::optional<MpiLaunch> mpi_launch() {
    const auto variable = integer_in_environment;
    // An mpirun may run within srun, and inherits its variables. So the innermost launcher comes first.
    if (const std::optional<int> rank = variable("OMPI_COMM_WORLD_RANK")) {
        return launch_of(*rank, variable("OMPI_COMM_WORLD_SIZE"), variable("OMPI_COMM_WORLD_LOCAL_SIZE"));
    }
    // The mpirun of MPICH and Intel MPI sets this one beside PMI_RANK.
    const std::optional<int> local_ranks = variable("MPI_LOCALNRANKS");
    if (!local_ranks && variable("SLURM_PTY_PORT")) {
        return std::nullopt;  // In the shell of `srun --pty`, the other tasks do not run what is typed.
    }
    if (const std::optional<int> rank = variable("PMI_RANK")) {
        return launch_of(*rank, variable("PMI_SIZE"), local_ranks);
    }
    if (const std::optional<int> rank = variable("PMIX_RANK")) {
        const std::optional<int> of_step = variable("SLURM_STEP_NUM_TASKS");
        return launch_of(*rank, of_step ? of_step : variable("SLURM_NTASKS"), std::nullopt);
    }
    return std::nullopt;
}

std::unique_ptr<Messenger> join_ranks(const MpiLaunch& launch) {
    const Message remedy = Message::tr(
        "Build Interloci where this MPI's development files are installed (Debian: libopenmpi-dev), or use "
        "--shard.");
    const auto file = program_path("../lib/interloci/mpi.so").lexically_normal();
    // Open MPI's own plug-ins look for its symbols among the global ones. It is never unloaded.
    void* library = dlopen(file.c_str(), RTLD_NOW | RTLD_GLOBAL);
    void* entry = library != nullptr ? dlsym(library, "interloci_join_ranks") : nullptr;
    if (entry == nullptr) {
        throw UsageError(Message::tr("This installation has no MPI support (%1).").arg(dlerror()), remedy);
    }
    std::unique_ptr<Messenger> messenger(reinterpret_cast<Messenger* (*)()>(entry)());
    if (!messenger) {
        throw UsageError(Message::tr("This MPI library cannot be used beside threads."), remedy);
    }
    if (messenger->rank_count() != launch.ranks) {
        throw UsageError(Message::tr("This is one of %1 ranks, and the MPI library that Interloci was built "
                                     "with cannot reach the others.")
                             .arg(launch.ranks),
                         Message::tr("Start them with that library's mpirun or with srun --mpi=pmix, or give "
                                     "each its own --shard."));
    }
    return messenger;
}

}  // namespace interloci
