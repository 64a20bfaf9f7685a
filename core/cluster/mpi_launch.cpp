#include "core/cluster/mpi_launch.h"

#include <dlfcn.h>
#include <fmt/core.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "core/base/error.h"
#include "core/base/installation.h"
#include "core/base/text.h"

namespace interloci {
namespace {

std::optional<int> number_in(const char* variable) {
    const char* text = std::getenv(variable);
    return parse_integer(text != nullptr ? text : "");
}

}  // namespace

int MpiLaunch::fair_threads() const {
    const auto cores = static_cast<int>(::sysconf(_SC_NPROCESSORS_ONLN));
    cpu_set_t bound;
    const int usable = ::sched_getaffinity(0, sizeof bound, &bound) == 0 ? CPU_COUNT(&bound) : cores;
    return std::max(std::min(usable, cores / ranks_on_this_machine), 1);
}

std::optional<MpiLaunch> mpi_launch() {
    // Open MPI's names, then those of MPICH and Intel MPI.
    constexpr std::array launchers{
        std::array{"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_LOCAL_SIZE"},
        std::array{"PMI_RANK", "PMI_SIZE", "MPI_LOCALNRANKS"}};
    for (const auto& [rank, ranks, local_ranks] : launchers) {
        if (number_in(rank) && number_in(ranks) > 1) {
            return MpiLaunch{*number_in(rank), *number_in(ranks),
                             std::max(number_in(local_ranks).value_or(1), 1)};
        }
    }
    return std::nullopt;
}

std::unique_ptr<Messenger> join_ranks(const MpiLaunch& launch) {
    constexpr const char* remedy =
        "Build Interloci where this MPI's development files are installed (Debian: libopenmpi-dev), or use "
        "--shard.";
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
        throw UsageError(
            Message::tr("This mpirun belongs to another MPI than the one that Interloci was built with."),
            remedy);
    }
    return messenger;
}

}  // namespace interloci
