#include "core/base/allocation.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <fstream>
#include <string>
#include <vector>

#include "core/base/text.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

/// The folders of this process's group for a controller, and of every group above it.
std::vector<fs::path> control_group_folders(std::string_view controller, const fs::path& root) {
    std::vector<fs::path> folders;
    std::ifstream groups(root / "proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        // "4:cpu,cpuacct:/a/b" in version 1 of control groups, and "0::/a/b" in version 2.
        const std::vector<std::string_view> fields = split(line, ':');
        if (fields.size() < 3 ||
            (!fields[1].empty() && std::ranges::count(split(fields[1], ','), controller) == 0)) {
            continue;
        }
        folders.push_back(root / "sys/fs/cgroup" / (fields[1].empty() ? "" : controller));
        const fs::path group = line.substr(fields[0].size() + fields[1].size() + 2);
        for (const fs::path& part : group.relative_path()) {
            folders.push_back(folders.back() / part);
        }
    }
    return folders;
}

std::string word_in_file(const fs::path& file, int words_before = 0) {
    std::ifstream stream(file);
    std::string word;
    for (int place = 0; place <= words_before; ++place) {
        stream >> word;
    }
    return stream ? word : "";
}

/// "No limit" is written as "max", as -1 or 0, or by having no file or variable.
template <class Number>
void lower_limit(std::optional<Number>& lowest, std::optional<Number> limit) {
    if (limit > 0) {
        lowest = std::min(*limit, lowest.value_or(*limit));
    }
}

/// A quota of CPU time in each period, rounded up to whole cores.
std::optional<int> cores_of_quota(const std::string& quota, const std::string& period) {
    const std::optional<double> time = parse_number(quota);
    const std::optional<double> length = parse_number(period);
    return time > 0 && length > 0 ? std::optional(static_cast<int>(std::ceil(*time / *length)))
                                  : std::nullopt;
}

/// 6 for "0-3,8,10".
int cores_in_list(const std::string& list) {
    int cores = 0;
    for (const std::string_view range : split(list, ',')) {
        const std::vector<std::string_view> ends = split(range, '-');
        if (const auto first = parse_integer(ends.front()), last = parse_integer(ends.back());
            first && last) {
            cores += static_cast<int>(*last - *first + 1);
        }
    }
    return cores;
}

std::string_view text_in_environment(const char* variable) {
    const char* text = std::getenv(variable);
    return text != nullptr ? text : "";
}

}  // namespace

std::optional<double> allocated_memory(const fs::path& root) {
    std::optional<double> bytes;
    for (const fs::path& folder : control_group_folders("memory", root)) {
        lower_limit(bytes, parse_number(word_in_file(folder / "memory.max")));
        lower_limit(bytes, parse_number(word_in_file(folder / "memory.limit_in_bytes")));
    }
    // Slurm may enforce its limit by watching the job, with no control group.
    constexpr double slurm_unit = 1 << 20;
    const double for_cores = static_cast<double>(integer_in_environment("SLURM_MEM_PER_CPU").value_or(0)) *
                             integer_in_environment("SLURM_CPUS_ON_NODE").value_or(0);
    const std::optional<double> for_node = integer_in_environment("SLURM_MEM_PER_NODE");
    lower_limit(bytes, std::optional(slurm_unit * for_node.value_or(for_cores)));
    return bytes;
}

std::optional<int> allocated_cores_on_machine(const fs::path& root) {
    std::optional<int> cores;
    for (const fs::path& folder : control_group_folders("cpu", root)) {
        lower_limit(cores,
                    cores_of_quota(word_in_file(folder / "cpu.max"), word_in_file(folder / "cpu.max", 1)));
        lower_limit(cores, cores_of_quota(word_in_file(folder / "cpu.cfs_quota_us"),
                                          word_in_file(folder / "cpu.cfs_period_us")));
    }
    for (const fs::path& folder : control_group_folders("cpuset", root)) {
        lower_limit(cores, std::optional(cores_in_list(word_in_file(folder / "cpuset.cpus"))));
    }
    // Slurm, OpenPBS and PBS Pro, TORQUE, Grid Engine, LSF.
    for (const char* variable :
         {"SLURM_CPUS_ON_NODE", "NCPUS", "PBS_NUM_PPN", "NSLOTS", "LSB_DJOB_NUMPROC"}) {
        lower_limit(cores, integer_in_environment(variable));
    }
    return cores;
}

std::optional<int> allocated_cores(const fs::path& root) {
    std::optional<int> cores = allocated_cores_on_machine(root);
    if (const std::optional<int> of_task = integer_in_environment("SLURM_CPUS_PER_TASK")) {
        lower_limit(cores, of_task);
    } else if (const std::optional<int> of_step = integer_in_environment("SLURM_CPUS_ON_NODE")) {
        lower_limit(cores, std::optional(std::max(*of_step / slurm_tasks_on_machine(), 1)));
    }
    return cores;
}

int slurm_tasks_on_machine() {
    return 1 + static_cast<int>(std::ranges::count(text_in_environment("SLURM_GTIDS"), ','));
}

std::optional<int> integer_in_environment(const char* variable) {
    return parse_integer(text_in_environment(variable));
}

}  // namespace interloci
