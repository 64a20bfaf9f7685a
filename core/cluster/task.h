#pragma once

#include <compare>
#include <cstddef>
#include <string>
#include <tuple>

#include "core/work/portable_work.h"

namespace interloci {

/// Which of a job's portable works this is: the same in every process that follows the job's plan.
struct TaskKey {
    int step = 0;
    int number = 0;  ///< Within the step.

    auto operator<=>(const TaskKey&) const = default;
};

/// A task and its division into units. A unit's number means nothing under another cut.
struct TaskCut {
    TaskKey key;
    std::string layout;
    std::size_t units = 0;
    std::string subject{};  ///< Names what earlier steps gave the task to work on.

    auto operator<=>(const TaskCut&) const = default;
    static auto fields(auto& self) { return std::tie(self.key, self.layout, self.units, self.subject); }
};

struct UnitRecord {
    std::size_t unit = 0;
    std::string bytes;

    static auto fields(auto& self) { return std::tie(self.unit, self.bytes); }
};

struct Task {
    const Message& name;  ///< For people.
    TaskCut cut;
    PortableWork& work;
};

/// Decides where a task's units run, and what becomes of their records.
class TaskHandler {
public:
    virtual ~TaskHandler() = default;
    virtual void handle(const Task& task) = 0;
};

}  // namespace interloci
