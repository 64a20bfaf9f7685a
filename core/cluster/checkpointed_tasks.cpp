#include "core/cluster/checkpointed_tasks.h"

#include <mutex>
#include <utility>

#include "core/work/spread_order.h"

namespace interloci {

void CheckpointedTasks::handle(const Task& task) {
    std::mutex mutex;
    std::vector<UnitRecord> for_other_ranks;
    const auto note = [&](const UnitRecord& record) {
        if (coordinator_ != nullptr && task.work.feeds_later_work()) {
            const std::lock_guard lock(mutex);
            for_other_ranks.push_back(record);
        }
    };
    const std::vector<bool> is_done = checkpoint_.recall(task.division, [&](const UnitRecord& record) {
        task.work.absorb(record.bytes);
        note(record);
    });
    PendingUnits pending(task.work, units_to_run(task, is_done), [&](UnitRecord record) {
        note(record);
        checkpoint_.save(std::move(record));
    });
    checkpoint_.begin_task(task.division);
    try {
        if (coordinator_ != nullptr) {
            coordinator_->share(task, pending, threads_);
            coordinator_->conclude(task.division.key, std::move(for_other_ranks));
        } else {
            threads_.run(task.name, pending);
        }
    } catch (const std::exception&) {
        checkpoint_.flush();
        throw;
    }
    checkpoint_.flush();
}

std::vector<std::size_t> CheckpointedTasks::units_to_run(const Task& task,
                                                         const std::vector<bool>& is_done) const {
    const std::vector<int> owners =
        shard_.count > 1 ? shards_of_units(task.work, shard_.count) : std::vector<int>();
    // Many small tasks, such as permutations, would otherwise all load the first shards.
    const auto turn = static_cast<int>(task.division.key.number * task.division.units % shard_.count);
    const int own = (shard_.number - 1 + shard_.count - turn) % shard_.count + 1;
    std::vector<std::size_t> units;
    const SpreadOrder spread(is_done.size());
    const bool is_spread = task.work.drifts_in_speed() && coordinator_ == nullptr;
    for (std::size_t place = 0; place < is_done.size(); ++place) {
        const std::size_t unit = is_spread ? spread[place] : place;
        if (!is_done[unit] && (owners.empty() || owners[unit] == own)) {
            units.push_back(unit);
        }
    }
    return units;
}

}  // namespace interloci
