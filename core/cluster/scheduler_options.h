#pragma once

#include <optional>
#include <string>
#include <vector>

namespace interloci {

enum class Scheduler { Slurm, Pbs };

/// The user's --scheduler-options, sorted by how they bear on Interloci's own requests. Schedulers refuse
/// rival requests, such as --mem beside --mem-per-cpu, so whatever the user asks for is left out of ours.
struct SchedulerOptions {
    std::vector<std::string> words;       ///< For every job, as they were given.
    std::vector<std::string> dependency;  ///< For the first job. The others wait for the one before them.
    std::vector<std::string> resources;   ///< The items of PBS's -l lists, such as "mem=8gb".
    std::string array_limit;              ///< "%20", to run at most 20 shards at once; or empty.
    bool asks_time = false;
    bool asks_memory = false;
    bool asks_cores = false;
    std::optional<int> cores;
};

/// Throws UsageError if they ask for another array than that of the shards.
SchedulerOptions read_scheduler_options(Scheduler scheduler, const std::vector<std::string>& words,
                                        int shards);

}  // namespace interloci
