#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/packing.h"
#include "core/work/work_units.h"

namespace interloci {

/// Work whose units may have run in another process: before a checkpoint, in a shard or on an MPI rank. Each
/// unit is then either run or absorbed, once.
class PortableWork : public UnitWork {
public:
    /// Names how the work is cut into units, where that differs between devices.
    virtual std::string layout() const { return {}; }

    /// What the unit added to the result. It is asked for, if at all, straight after the worker's run_unit().
    virtual std::string take_record(std::size_t unit, std::size_t worker) = 0;

    /// Adds a record to the result, whichever layout it was made under. Safe beside run_unit().
    virtual void absorb(std::string_view record) = 0;

    /// How many units one process can usefully run at once. It leaves the rest free for other ranks.
    virtual std::size_t most_at_once() const { return unit_count(); }

    /// Whether a process needs every unit's result to take part in the work that follows.
    virtual bool feeds_later_work() const { return false; }
};

/// Returns `compute` of each number below `count`, run as portable units of equal cost.
template <class Result>
std::vector<Result> results_of_units(UnitRunner& runner, const Message& task, std::size_t count,
                                     const std::function<Result(std::size_t)>& compute) {
    struct Work final : PortableWork {
        Work(std::size_t count, const std::function<Result(std::size_t)>& function)
            : compute(function), results(count) {}

        std::size_t unit_count() const override { return results.size(); }
        double unit_cost(std::size_t /*unit*/) const override { return 1; }
        void run_unit(std::size_t unit, std::size_t /*worker*/) override { results[unit] = compute(unit); }
        std::string take_record(std::size_t unit, std::size_t /*worker*/) override {
            return packed(unit, results[unit]);
        }
        void absorb(std::string_view record) override {
            std::size_t unit = 0;
            record = unpack(record, unit);
            unpack(record, results.at(unit));
        }
        bool feeds_later_work() const override { return true; }

        const std::function<Result(std::size_t)>& compute;
        std::vector<Result> results;
    };
    Work work(count, compute);
    runner.run(task, work);
    return std::move(work.results);
}

}  // namespace interloci
