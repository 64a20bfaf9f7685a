#include "core/pipeline/dry_run.h"

#include <fmt/core.h>

#include <fstream>

#include "core/base/memory_limit.h"
#include "core/base/message.h"

namespace interloci {

ProcessMemory process_memory() {
    ProcessMemory kilobytes;
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word;) {
        if (word == "VmRSS:" || word == "VmHWM:") {
            status >> (word == "VmRSS:" ? kilobytes.now : kilobytes.peak);
        }
    }
    return {1024 * kilobytes.now, 1024 * kilobytes.peak};
}

std::string describe_estimate(const Estimate& estimate) {
    // Each line gives a plain number first, for scripts.
    constexpr double megabyte = 1 << 20;
    const auto with_words = [](double plain, const char* unit, bool is_large, const std::string& words) {
        return fmt::format("{:.1f} {}{}", plain, unit, is_large ? fmt::format(" ({})", words) : "");
    };
    const auto bytes = [&](double count) {
        return with_words(count / megabyte, "MB", count > 1024 * megabyte, readable_bytes(count));
    };
    return fmt::format("Tests: {:.0f}\nTime: {}\nMemory: {}\nDisk: {}\n", estimate.tests,
                       with_words(estimate.seconds, "s", estimate.seconds > 120,
                                  readable_duration(estimate.seconds).english()),
                       bytes(estimate.memory_bytes), bytes(estimate.disk_bytes));
}

std::string to_json_line(const Estimate& estimate) {
    return fmt::format(
        R"({{"event":"estimate","tests":{:.0f},"seconds":{:.2f},"memory_bytes":{:.0f},"disk_bytes":{:.0f}}})",
        estimate.tests, estimate.seconds, estimate.memory_bytes, estimate.disk_bytes);
}

}  // namespace interloci
