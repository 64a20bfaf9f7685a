#pragma once

#include <compare>
#include <cstddef>
#include <string>
#include <tuple>

#include "core/work/portable_work.h"

namespace interloci {

/// Identifies a task, which is one PortableWork of a job. It is the same in every process of the job.
struct TaskKey {
    int step = 0;    ///< The step's declared number.
    int number = 0;  ///< Within the step.

    auto operator<=>(const TaskKey&) const = default;
};

/// A task and its division into units. A CPU and a GPU divide a search differently, and a unit's number is
/// valid only within one division.
struct TaskDivision {
    TaskKey key;
    std::string layout;
    std::size_t units = 0;
    std::string subject{};  ///< A checksum of what earlier steps gave the task to work on.

    auto operator<=>(const TaskDivision&) const = default;
    static auto fields(auto& self) { return std::tie(self.key, self.layout, self.units, self.subject); }
};

struct UnitRecord {
    std::size_t unit = 0;
    std::string bytes;

    static auto fields(auto& self) { return std::tie(self.unit, self.bytes); }
};

struct Task {
    const Message& name;  ///< Shown with its progress.
    TaskDivision division;
    PortableWork& work;
};

/// Decides where a task's units run, and what becomes of their records.
class TaskHandler {
public:
    virtual ~TaskHandler() = default;
    virtual void handle(const Task& task) = 0;
};

}  // namespace interloci
