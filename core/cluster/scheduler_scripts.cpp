#include "core/cluster/scheduler_scripts.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/shell_words.h"
#include "core/base/text.h"

// Requests go on the command line of sbatch or qsub, and not into directives, so that the shell's quoting is
// the only one that a user's text meets.
namespace interloci {
namespace {

std::string job_script(const BatchJob& job, Scheduler scheduler) {
    const std::string command = shell_words(job.command);
    if (job.shards.empty()) {
        return fmt::format("#!/bin/sh\nexec {}\n", command);
    }
    // One shard is submitted as a plain job, so any array index that it sees is another job's.
    if (job.shards.size() == 1) {
        return fmt::format("#!/bin/sh\nexec {} --shard {}/{}\n", command, job.shards.front(),
                           job.shard_count);
    }
    return fmt::format(R"(#!/bin/sh
# The array's first task runs the first of these shards, and so on.
set -- {}
task={}
shift $((task - 1))
exec {} --shard "$1/{}"
)",
                       fmt::join(job.shards, " "),
                       scheduler == Scheduler::Slurm
                           ? "${SLURM_ARRAY_TASK_ID:-${PBS_ARRAY_INDEX:-${PBS_ARRAYID:-1}}}"
                           : "${PBS_ARRAY_INDEX:-${PBS_ARRAYID:-${SLURM_ARRAY_TASK_ID:-1}}}",
                       command, job.shard_count);
}

long minutes_of(const BatchJob& job) {
    return std::lround(std::ceil(job.seconds / 60));
}

long megabytes_of(const BatchChain& chain) {
    return std::lround(std::ceil(chain.memory_bytes / (1 << 20)));
}

std::string array_of(const BatchJob& job, const BatchChain& chain) {
    return shell_words({fmt::format("1-{}{}", job.shards.size(), chain.user_options.array_limit)});
}

std::string slurm_request(const BatchJob& job, const BatchJob* before, const BatchChain& chain) {
    const SchedulerOptions& user = chain.user_options;
    const bool is_array = job.shards.size() > 1;
    std::string request = fmt::format("sbatch --parsable --job-name=interloci-{0} --output={0}-{1}.log",
                                      job.name, is_array ? "%A_%a" : "%j");
    request += user.asks_cores ? "" : fmt::format(" --cpus-per-task={}", chain.cores);
    request += user.asks_time ? "" : fmt::format(" --time={}", minutes_of(job));
    request += user.asks_memory ? "" : fmt::format(" --mem={}M", megabytes_of(chain));
    request += is_array ? " --array=" + array_of(job, chain) : "";
    request += before != nullptr ? R"( --dependency="afterok:${job%%;*}" --kill-on-invalid-dep=yes)" : "";
    return request;
}

/// Without -V, PBS starts a job with none of the modules or library paths that the program was run with.
std::string pbs_request(const BatchJob& job, const BatchJob* before, const BatchChain& chain) {
    const std::string time = fmt::format("walltime={}:{:02}:00,", minutes_of(job) / 60, minutes_of(job) % 60);
    std::string request = fmt::format(R"(qsub -N {} -j oe -V -l "{}$resources")", job.name,
                                      chain.user_options.asks_time ? "" : time);
    if (job.shards.size() > 1) {
        // OpenPBS refuses an array that may not be rerun.
        request += R"( -r y "$array" )" + array_of(job, chain);
    }
    if (before != nullptr) {
        request +=
            fmt::format(R"( -W "depend={}:$job")", before->shards.size() > 1 ? "$after_array" : "afterok");
    }
    return request;
}

enum class PbsDialect { Torque, SlurmWrapper, OpenPbs };

/// The user's resources and ours in one list, since Slurm's qsub keeps only the last -l.
std::string pbs_resources(const BatchChain& chain, PbsDialect dialect) {
    const SchedulerOptions& user = chain.user_options;
    std::vector<std::string> items = user.resources;
    const auto item_named = [&](std::string_view start) {
        const auto found =
            std::ranges::find_if(items, [&](const std::string& item) { return item.starts_with(start); });
        return found != items.end() ? &*found : nullptr;
    };
    // OpenPBS refuses "select" beside a resource of a host, such as mem=8gb, ngpus=1 or one of the site's
    // own. Without "select" it takes them all, but not "place".
    const bool has_only_time = items.size() == (user.asks_time ? 1U : 0U);
    if (dialect == PbsDialect::OpenPbs && item_named("select=") == nullptr &&
        (has_only_time || item_named("place=") != nullptr)) {
        items.emplace_back("select=1");
    }
    const std::string cores = std::to_string(chain.cores);
    const std::string memory = fmt::format("mem={}mb", megabytes_of(chain));
    if (std::string* chunk = item_named("select=")) {
        *chunk += (user.asks_cores ? "" : ":ncpus=" + cores) + (user.asks_memory ? "" : ":" + memory);
        return shell_words({join(items, ",")});
    }
    if (std::string* nodes = item_named("nodes=")) {
        *nodes += user.asks_cores ? "" : ":ppn=" + cores;
    } else if (!user.asks_cores) {
        items.push_back((dialect == PbsDialect::Torque ? "nodes=1:ppn=" : "ncpus=") + cores);
    }
    if (!user.asks_memory) {
        items.push_back(memory);
    }
    return shell_words({join(items, ",")});
}

std::string pbs_dialects(const BatchChain& chain) {
    return fmt::format(R"sh(
# TORQUE's words, then where Slurm's qsub, and OpenPBS or PBS Pro, depart from them.
array=-t after_array=afterokarray resources={}
if grep -qs sbatch "$(command -v qsub)"; then
    after_array=afterok resources={}
elif qsub --version 2>&1 | grep -q pbs_version; then
    array=-J after_array=afterok resources={}
fi
)sh",
                       pbs_resources(chain, PbsDialect::Torque),
                       pbs_resources(chain, PbsDialect::SlurmWrapper),
                       pbs_resources(chain, PbsDialect::OpenPbs));
}

std::string submission(const BatchChain& chain) {
    const bool is_slurm = chain.scheduler == Scheduler::Slurm;
    std::string text = fmt::format(R"(#!/bin/sh
# Submits the jobs beside this script. Each starts when the one before it has ended well.
set -eu
cd {}
exec </dev/null
fail() {{ status=$?; echo "$job" >&2; exit $status; }}

# If this runs within a job, the new jobs must not inherit its array index, allocation or MPI rank.
unset SLURM_ARRAY_TASK_ID SBATCH_ARRAY_INX PBS_ARRAY_INDEX PBS_ARRAYID
unset SLURM_CPUS_PER_TASK SLURM_CPUS_ON_NODE SLURM_MEM_PER_CPU SLURM_MEM_PER_NODE NCPUS PBS_NUM_PPN
unset OMPI_COMM_WORLD_RANK PMI_RANK PMIX_RANK
{})",
                                   shell_words({chain.folder.string()}), is_slurm ? "" : pbs_dialects(chain));
    const BatchJob* before = nullptr;
    for (const BatchJob& job : chain.jobs) {
        std::vector<std::string> rest =
            before == nullptr ? chain.user_options.dependency : std::vector<std::string>();
        rest.insert(rest.end(), chain.user_options.words.begin(), chain.user_options.words.end());
        rest.push_back(job.name + ".sh");
        text += fmt::format("\njob=$({} {}) || fail\necho \"Submitted {} as job $job.\"\n",
                            (is_slurm ? slurm_request : pbs_request)(job, before, chain), shell_words(rest),
                            job.name);
        before = &job;
    }
    return text;
}

}  // namespace

std::map<std::string, std::string> scheduler_scripts(const BatchChain& chain) {
    std::map<std::string, std::string> scripts{{std::string(submit_script), submission(chain)}};
    for (const BatchJob& job : chain.jobs) {
        scripts.emplace(job.name + ".sh", job_script(job, chain.scheduler));
    }
    return scripts;
}

}  // namespace interloci
