#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "core/base/stopwatch.h"
#include "core/cluster/block_log.h"
#include "core/cluster/job.h"
#include "core/cluster/task.h"

namespace interloci {

/// The records of a job's finished units: those that earlier processes left in the study, and those that this
/// one adds. A shard sees only its own.
class Checkpoint {
public:
    /// Reads and checks the job's files, and warns of damage. Throws InputError if the same shard is running.
    Checkpoint(const std::filesystem::path& study, JobPart part, UnitRunner& runner);

    /// Whether earlier processes left any record.
    bool has_records() const { return !saved_.empty(); }

    /// Passes each record that earlier processes left of the task to `take`, once, and returns which units
    /// are then done. Records made under another division of the task are used only if they are complete.
    std::vector<bool> recall(const TaskDivision& division, const std::function<void(UnitRecord)>& take);

    /// For each task of the step, the time that earlier processes spent on it.
    std::map<int, double> recalled_seconds(int step) const;

    /// The time from here to each save() counts as the task's.
    void begin_task(const TaskDivision& division);

    /// Safe from any thread. Records are buffered, and written in batches. Throws if a write has failed.
    void save(UnitRecord record);

    /// Writes the buffered records.
    void flush();

    /// For a shard: marks its file as finished.
    void finish();

private:
    struct Batch {
        TaskDivision division;
        double seconds = 0;
        std::vector<UnitRecord> records;

        static auto fields(auto& self) { return std::tie(self.division, self.seconds, self.records); }
    };

    struct SavedUnits {
        std::vector<bool> is_saved;
        double seconds = 0;
        std::vector<std::pair<std::size_t, std::uint64_t>> batches;  ///< A file's number, and a place in it.
    };

    void read_file(const std::filesystem::path& path, bool is_own);
    void open_log();
    void write_periodically(const std::stop_token& stop);
    void write_waiting();

    std::filesystem::path own_path_;
    JobPart part_;
    UnitRunner& runner_;
    std::vector<std::filesystem::path> files_;
    std::map<TaskDivision, SavedUnits> saved_;
    std::uint64_t own_intact_bytes_ = 0;

    std::mutex mutex_;
    std::optional<BlockLog> log_;
    bool has_head_ = false;
    Batch waiting_;
    std::size_t waiting_bytes_ = 0;
    Stopwatch since_write_;
    bool is_unsynced_ = false;
    std::exception_ptr failure_;  ///< What the writing thread threw.
    std::jthread writer_;
};

}  // namespace interloci
