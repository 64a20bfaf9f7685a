#include "core/base/memory_budget.h"

#include <fmt/core.h>
#include <malloc.h>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <utility>
#include <vector>

#include "core/base/error.h"
#include "core/base/memory_limit.h"
#include "core/base/scratch_file.h"

namespace interloci {
namespace {

/// A look at the memory reads several files of the system.
constexpr double fewest_bytes_weighed = 2 << 20;

struct Budgets {
    std::mutex mutex;
    std::vector<MemoryBudget*> oldest_first;
};

Budgets& budgets() {
    static Budgets all;
    return all;
}

double spare_memory(std::optional<double> megabytes) {
    return std::max(usable_memory(megabytes) - held_memory(), 0.0);
}

}  // namespace

MemoryBudget::MemoryBudget(std::optional<double> megabytes, std::filesystem::path folder, ProgressSink sink)
    : megabytes_(megabytes), folder_(std::move(folder)), sink_(std::move(sink)) {
    if (megabytes) {
        // Left to itself, malloc keeps up to 64 MB of freed blocks for each thread.
        ::mallopt(M_MMAP_THRESHOLD, 256 << 10);
    }
    const std::lock_guard lock(budgets().mutex);
    budgets().oldest_first.push_back(this);
}

MemoryBudget::~MemoryBudget() {
    const std::lock_guard lock(budgets().mutex);
    std::erase(budgets().oldest_first, this);
}

std::optional<double> MemoryBudget::limit() {
    const std::lock_guard lock(budgets().mutex);
    const std::vector<MemoryBudget*>& all = budgets().oldest_first;
    return all.empty() ? std::nullopt : all.back()->megabytes_;
}

double MemoryBudget::left() {
    return spare_memory(limit());
}

void MemoryBudget::require(double bytes, const Message& job) {
    const double needed = held_memory() + bytes;
    if (const double machine = usable_memory({}); needed > machine) {
        throw ResourceError(
            {},
            Message::tr("%1 needs about %2 of memory, and this machine gives the job %3.")
                .arg(job, readable_bytes(needed), readable_bytes(machine)),
            Message::tr("Analyse fewer SNPs or samples at a time, or run the job where it has more memory."));
    }
    if (const double allowed = usable_memory(limit()); needed > allowed) {
        throw ResourceError(
            {},
            Message::tr("%1 needs about %2 of memory, and --memory allows %3.")
                .arg(job, readable_bytes(needed), readable_bytes(allowed)),
            Message::tr("Give --memory %1 or more, or analyse fewer SNPs or samples at a time.")
                .arg(fmt::format("{:.0f}", std::ceil(1.1 * needed / (1 << 20)))));
    }
}

double MemoryBudget::taken_by(double bytes) {
    const std::lock_guard lock(budgets().mutex);
    const std::vector<MemoryBudget*>& all = budgets().oldest_first;
    if (all.empty() || !all.back()->sends_to_disk(bytes, 0)) {
        return bytes;
    }
    return DiskMemory::is_in_use() ? 0 : all.back()->window();
}

std::unique_ptr<DiskMemory> MemoryBudget::place_on_disk(std::size_t bytes, std::size_t bytes_held) {
    if (static_cast<double>(bytes) < fewest_bytes_weighed) {
        return nullptr;
    }
    const std::lock_guard lock(budgets().mutex);
    const std::vector<MemoryBudget*>& all = budgets().oldest_first;
    if (all.empty() ||
        !all.back()->sends_to_disk(static_cast<double>(bytes), static_cast<double>(bytes_held))) {
        return nullptr;
    }
    MemoryBudget& budget = *all.back();
    const std::filesystem::path folder = nearest_existing_folder(budget.folder_);
    if (const ProgressSink sink = std::exchange(budget.sink_, {})) {
        sink(Notice{false, Message::tr("Memory is short, so genotypes are kept in temporary files on the "
                                       "study's disk. The results are the same.")});
    }
    return std::make_unique<DiskMemory>(folder, bytes, static_cast<std::size_t>(budget.window()));
}

/// Two thirds of the memory are left for the work that is done on the buffer. With no room on the disk it
/// stays in memory, where the usual checks accept or refuse it.
bool MemoryBudget::sends_to_disk(double bytes, double bytes_held) const {
    return bytes >= fewest_bytes_weighed && 3 * bytes > spare_memory(megabytes_) + bytes_held &&
           bytes < free_disk_bytes(folder_);
}

double MemoryBudget::window() const {
    constexpr double share = 1.0 / 12;
    return share * usable_memory(megabytes_);
}

}  // namespace interloci
