#include "core/base/memory_limit.h"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <fstream>

#include "core/base/allocation.h"
#include "core/base/disk_memory.h"
#include "core/base/text.h"

namespace interloci {
namespace {

constexpr double megabyte = 1 << 20;

double page_bytes() {
    return static_cast<double>(::sysconf(_SC_PAGESIZE));
}

}  // namespace

double held_memory() {
    double mapped = 0;
    double resident = 0;
    std::ifstream("/proc/self/statm") >> mapped >> resident;
    return resident * page_bytes() + static_cast<double>(DiskMemory::unused_window());
}

double usable_memory(std::optional<double> megabytes) {
    const double installed = static_cast<double>(::sysconf(_SC_PHYS_PAGES)) * page_bytes();
    const double machine = std::min(installed, allocated_memory().value_or(installed));
    return std::min(machine, megabytes ? *megabytes * megabyte : machine);
}

/// getrusage() would give the peak of the program that started this one, where that is higher.
double peak_memory() {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    double kilobytes = 0;
    status >> kilobytes;
    return 1024 * kilobytes;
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
