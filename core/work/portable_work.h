#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/packing.h"
#include "core/work/work_units.h"

namespace interloci {

/// Work whose units can be run by another process: before a checkpoint, in a shard or by an MPI worker. That
/// process saves each unit's result as a record. Each unit is either run here or loaded from its record,
/// once.
class PortableWork : public UnitWork {
public:
    /// Names how the work is divided into units, where that differs between devices.
    virtual std::string layout() const { return {}; }

    /// Serialises what the unit added to the result. If it is called, it is straight after that worker's
    /// run_unit().
    virtual std::string take_record(std::size_t unit, std::size_t worker) = 0;

    /// Merges a record into the result, whichever layout it was made under. It may run concurrently with
    /// run_unit().
    virtual void absorb(std::string_view record) = 0;

    /// How many units one process can usefully run at once. It leaves the rest to other MPI processes.
    virtual std::size_t most_at_once() const { return unit_count(); }

    /// Whether a unit's time for its cost changes from the first units to the last. They are then run in a
    /// spread order, so that the first tell the time left.
    virtual bool drifts_in_speed() const { return false; }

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
