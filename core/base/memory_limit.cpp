#include "core/base/memory_limit.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <vector>

#include "core/base/error.h"
#include "core/base/text.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

constexpr double megabyte = 1 << 20;

double page_bytes() {
    return static_cast<double>(::sysconf(_SC_PAGESIZE));
}

/// The resident memory, without the pages of mapped files such as libraries, which the system can reclaim.
double held_memory() {
    double mapped = 0;
    double resident = 0;
    double from_files = 0;
    std::ifstream("/proc/self/statm") >> mapped >> resident >> from_files;
    return (resident - from_files) * page_bytes();
}

double machine_memory() {
    const double installed = static_cast<double>(::sysconf(_SC_PHYS_PAGES)) * page_bytes();
    return std::min(installed, control_group_memory().value_or(installed));
}

/// A group with no limit has the word "max" in the file, or no file.
void lower_to_limit_in(const fs::path& file, std::optional<double>& lowest) {
    std::string word;
    std::ifstream(file) >> word;
    if (const auto limit = parse_number(word)) {
        lowest = std::min(*limit, lowest.value_or(*limit));
    }
}

}  // namespace

std::optional<double> control_group_memory(const fs::path& root) {
    std::optional<double> lowest;
    std::ifstream groups(root / "proc/self/cgroup");
    for (std::string line; std::getline(groups, line);) {
        // "4:memory:/a/b" in version 1 of control groups, and "0::/a/b" in version 2.
        const std::vector<std::string_view> fields = split(line, ':');
        if (fields.size() < 3) {
            continue;
        }
        const bool is_unified = fields[1].empty();
        if (!is_unified && std::ranges::count(split(fields[1], ','), "memory") == 0) {
            continue;
        }
        const char* const name = is_unified ? "memory.max" : "memory.limit_in_bytes";
        fs::path folder = root / "sys/fs/cgroup" / fields[1];
        lower_to_limit_in(folder / name, lowest);
        const fs::path group = line.substr(fields[0].size() + fields[1].size() + 2);
        for (const fs::path& part : group.relative_path()) {
            folder /= part;
            lower_to_limit_in(folder / name, lowest);
        }
    }
    return lowest;
}

double spare_memory(std::optional<double> megabytes) {
    const double machine = machine_memory();
    return std::max(std::min(machine, megabytes ? *megabytes * megabyte : machine) - held_memory(), 0.0);
}

void require_memory(const Estimate& estimate, const Message& job, std::optional<double> megabytes) {
    const double needed = held_memory() + estimate.memory_bytes;
    if (const double machine = machine_memory(); needed > machine) {
        throw ResourceError(
            {},
            Message::tr("%1 needs about %2 of memory, and this machine gives the job %3.")
                .arg(job, readable_bytes(needed), readable_bytes(machine)),
            Message::tr("Analyse fewer SNPs or samples at a time, or run the job where it has more memory."));
    }
    if (megabytes && needed > *megabytes * megabyte) {
        throw ResourceError(
            {},
            Message::tr("%1 needs about %2 of memory, and --memory allows %3.")
                .arg(job, readable_bytes(needed), readable_bytes(*megabytes * megabyte)),
            Message::tr("Give --memory %1 or more, or analyse fewer SNPs or samples at a time.")
                .arg(fmt::format("{:.0f}", std::ceil(1.1 * needed / megabyte))));
    }
}

std::string readable_bytes(double bytes) {
    constexpr double gigabyte = 1024 * megabyte;
    constexpr double terabyte = 1024 * gigabyte;
    if (bytes < 10 * gigabyte) {
        return readable_count(std::ceil(bytes / megabyte)) + " MB";
    }
    return bytes < terabyte ? fmt::format("{:.1f} GB", bytes / gigabyte)
                            : fmt::format("{:.1f} TB", bytes / terabyte);
}

}  // namespace interloci
