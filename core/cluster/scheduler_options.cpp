#include "core/cluster/scheduler_options.h"

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "core/base/error.h"
#include "core/base/text.h"

namespace interloci {
namespace {

enum class Asks { Time, Memory, Cores, Array, Dependency, Resources };

struct KnownRequest {
    std::string_view name;
    Asks asks;
};

constexpr std::array sbatch_flags{KnownRequest{"--time", Asks::Time},
                                  KnownRequest{"-t", Asks::Time},
                                  KnownRequest{"--mem", Asks::Memory},
                                  KnownRequest{"--mem-per-cpu", Asks::Memory},
                                  KnownRequest{"--mem-per-gpu", Asks::Memory},
                                  KnownRequest{"--cpus-per-task", Asks::Cores},
                                  KnownRequest{"-c", Asks::Cores},
                                  KnownRequest{"--cpus-per-gpu", Asks::Cores},
                                  KnownRequest{"--array", Asks::Array},
                                  KnownRequest{"-a", Asks::Array},
                                  KnownRequest{"--dependency", Asks::Dependency},
                                  KnownRequest{"-d", Asks::Dependency}};

constexpr std::array qsub_flags{KnownRequest{"-l", Asks::Resources}, KnownRequest{"-t", Asks::Array},
                                KnownRequest{"-J", Asks::Array}, KnownRequest{"-W", Asks::Dependency}};

constexpr std::array pbs_resource_names{
    KnownRequest{"walltime", Asks::Time}, KnownRequest{"h_rt", Asks::Time},
    KnownRequest{"mem", Asks::Memory},    KnownRequest{"pmem", Asks::Memory},
    KnownRequest{"vmem", Asks::Memory},   KnownRequest{"pvmem", Asks::Memory},
    KnownRequest{"h_vmem", Asks::Memory}, KnownRequest{"ncpus", Asks::Cores},
    KnownRequest{"ppn", Asks::Cores},     KnownRequest{"procs", Asks::Cores}};

/// sbatch takes a long option by its start, so "--mem-per-c" is --mem-per-cpu.
std::optional<Asks> request_named(std::span<const KnownRequest> known, std::string_view name) {
    const auto found = std::ranges::find_if(known, [&](const KnownRequest& each) {
        return each.name == name ||
               (name.starts_with("--") && name.size() > 4 && each.name.starts_with(name));
    });
    return found != known.end() ? std::optional(found->asks) : std::nullopt;
}

void note_request(Asks asks, std::string_view value, SchedulerOptions& options) {
    options.asks_time |= asks == Asks::Time;
    options.asks_memory |= asks == Asks::Memory;
    options.asks_cores |= asks == Asks::Cores;
    if (asks == Asks::Cores && parse_integer(value) > 0) {
        options.cores = parse_integer(value);
    }
}

/// A list such as "select=1:ncpus=8:mem=4gb,walltime=2:00:00".
void note_resources(std::string_view list, SchedulerOptions& options) {
    for (const std::string_view item : split(list, ',')) {
        options.resources.emplace_back(trim(item));
        for (const std::string_view part : split(trim(item), ':')) {
            const std::vector<std::string_view> sides = split(part, '=');
            if (const std::optional<Asks> asks = request_named(pbs_resource_names, sides.front())) {
                note_request(*asks, sides.back(), options);
            }
        }
    }
}

std::string array_limit_in(const std::string& array, int shards) {
    const std::string range = array.substr(0, array.find('%'));
    if (!range.empty() && range != "1-" + std::to_string(shards)) {
        throw UsageError(
            Message::tr("--scheduler-options asks for the array %1, and the shards are the array 1-%2.")
                .arg(array, shards),
            Message::tr("Leave the array out, and give its size with --shards."));
    }
    return array.substr(range.size());
}

}  // namespace

SchedulerOptions read_scheduler_options(Scheduler scheduler, const std::vector<std::string>& words,
                                        int shards) {
    const bool is_slurm = scheduler == Scheduler::Slurm;
    SchedulerOptions options;
    for (auto word = words.begin(); word != words.end(); ++word) {
        // The forms are "--name=value", "--name value", "-nvalue" and "-n value".
        const bool is_long = word->starts_with("--");
        const std::string name = word->substr(0, is_long ? word->find('=') : 2);
        const std::optional<Asks> asks =
            is_slurm ? request_named(sbatch_flags, name) : request_named(qsub_flags, name);
        const bool has_value_apart = name == *word;
        if (!asks || (has_value_apart && word + 1 == words.end())) {
            options.words.push_back(*word);
            continue;
        }
        const auto first = word;
        const std::string value = has_value_apart ? *++word : word->substr(name.size() + (is_long ? 1 : 0));
        if (*asks == Asks::Resources) {
            note_resources(value, options);
        } else if (*asks == Asks::Array) {
            options.array_limit = array_limit_in(value, shards);
        } else if (*asks == Asks::Dependency && (is_slurm || value.starts_with("depend="))) {
            options.dependency.assign(first, word + 1);
        } else {
            note_request(*asks, value, options);
            options.words.insert(options.words.end(), first, word + 1);
        }
    }
    return options;
}

}  // namespace interloci
