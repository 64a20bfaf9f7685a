#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>

#include "core/base/disk_memory.h"
#include "core/base/progress.h"

namespace interloci {

/// While one exists, the process keeps its large buffers on disk where they would crowd its memory. The limit
/// is the process's, and so is this: of several, the newest holds.
class MemoryBudget {
public:
    /// `megabytes` is the value of --memory. The files lie in `folder`, or in the nearest one above it that
    /// exists, and `sink` is told of the first.
    MemoryBudget(std::optional<double> megabytes, std::filesystem::path folder, ProgressSink sink);
    MemoryBudget(const MemoryBudget&) = delete;
    MemoryBudget& operator=(const MemoryBudget&) = delete;
    ~MemoryBudget();

    /// The bytes that are left under the limit, for work that adapts its size.
    static double left();

    /// Throws ResourceError unless this much more fits, under the limit and in the machine. `job` is the
    /// subject of the message, such as "The pair scan".
    static void require(double bytes, const Message& job);

    /// The memory that a new LargeBuffer of this size would take.
    static double taken_by(double bytes);

    /// Null if a buffer of this size belongs in memory, where it already has `bytes_held`.
    static std::unique_ptr<DiskMemory> place_on_disk(std::size_t bytes, std::size_t bytes_held = 0);

private:
    static std::optional<double> limit();
    bool sends_to_disk(double bytes, double bytes_held) const;
    double window() const;

    std::optional<double> megabytes_;
    std::filesystem::path folder_;
    ProgressSink sink_;
};

}  // namespace interloci
