#include "core/base/memory_limit.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>

#include "core/base/allocation.h"
#include "core/base/error.h"
#include "core/base/text.h"

namespace interloci {
namespace {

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
    return std::min(installed, allocated_memory().value_or(installed));
}

}  // namespace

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
