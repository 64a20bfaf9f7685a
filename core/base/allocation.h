#pragma once

#include <filesystem>
#include <optional>

// The share of a machine that a container or a cluster's scheduler gives this process. Limits come from its
// control group (cgroup) and the groups above it, and from the scheduler's environment variables. `root`
// holds proc/ and sys/. Each function returns nothing if there is no limit.
namespace interloci {

/// In bytes.
std::optional<double> allocated_memory(const std::filesystem::path& root = "/");

/// The cores of the whole job on this machine, which its MPI ranks share.
std::optional<int> allocated_cores_on_machine(const std::filesystem::path& root = "/");

/// The cores of this process: fewer than the job's if Slurm has started several tasks on the machine.
std::optional<int> allocated_cores(const std::filesystem::path& root = "/");

/// How many tasks `srun` has started on this machine; 1 without it.
int slurm_tasks_on_machine();

/// The whole number in an environment variable.
std::optional<int> integer_in_environment(const char* variable);

}  // namespace interloci
