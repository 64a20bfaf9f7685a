#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/cluster/scheduler_options.h"

namespace interloci {

/// One job of a chain. It starts when the job before it has ended well.
struct BatchJob {
    std::string name;
    std::vector<std::string> command;
    double seconds = 0;
    /// For an array: each task gets one of these, as --shard K/`shard_count`.
    std::vector<int> shards{};
    int shard_count = 0;
};

struct BatchChain {
    Scheduler scheduler{};
    std::filesystem::path folder;  ///< Absolute. The scripts and the logs go here.
    int cores = 1;                 ///< This and the memory are for each job or task.
    double memory_bytes = 0;
    SchedulerOptions user_options;
    std::vector<BatchJob> jobs;
};

inline constexpr std::string_view submit_script = "submit.sh";

/// By file name: a script for each job, and `submit_script`, which hands them to the scheduler.
std::map<std::string, std::string> scheduler_scripts(const BatchChain& chain);

}  // namespace interloci
