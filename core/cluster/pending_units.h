#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <utility>
#include <vector>

#include "core/cluster/task.h"

namespace interloci {

/// The units of a task that are still to be done, numbered by their place in that list. Each is done by
/// whoever claims it first.
class PendingUnits final : public UnitWork {
public:
    using Keeper = std::function<void(UnitRecord)>;

    /// `keep` gets the record of each unit, from any thread.
    PendingUnits(PortableWork& work, std::vector<std::size_t> units, Keeper keep)
        : work_(work), units_(std::move(units)), keep_(std::move(keep)), is_claimed_(units_.size()) {}

    std::size_t unit_count() const override { return units_.size(); }
    double unit_cost(std::size_t place) const override { return work_.unit_cost(units_[place]); }

    /// Does nothing if the unit is claimed.
    void run_unit(std::size_t place, std::size_t worker) override {
        const Slot slot(*this);
        if (claim(place)) {
            work_.run_unit(units_[place], worker);
            keep_({units_[place], work_.take_record(units_[place], worker)});
        }
    }

    std::size_t unit_at(std::size_t place) const { return units_[place]; }
    bool claim(std::size_t place) { return !is_claimed_[place].exchange(true); }
    void release(std::size_t place) { is_claimed_[place] = false; }

    /// For a claimed unit that another process has run.
    void take_in(UnitRecord record) {
        work_.absorb(record.bytes);
        keep_(std::move(record));
    }

private:
    /// Waits until fewer units run than the work can use.
    class Slot {
    public:
        explicit Slot(PendingUnits& units) : units_(units) {
            std::unique_lock lock(units.mutex_);
            units.is_slot_free_.wait(lock, [&] { return units.running_ < units.work_.most_at_once(); });
            ++units.running_;
        }
        ~Slot() {
            const std::lock_guard lock(units_.mutex_);
            --units_.running_;
            units_.is_slot_free_.notify_one();
        }
        Slot(const Slot&) = delete;
        Slot& operator=(const Slot&) = delete;

    private:
        PendingUnits& units_;
    };

    PortableWork& work_;
    std::vector<std::size_t> units_;
    Keeper keep_;
    std::vector<std::atomic<bool>> is_claimed_;
    std::mutex mutex_;
    std::condition_variable is_slot_free_;
    std::size_t running_ = 0;
};

}  // namespace interloci
