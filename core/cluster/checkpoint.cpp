#include "core/cluster/checkpoint.h"

#include <fmt/core.h>

#include <algorithm>
#include <condition_variable>
#include <utility>

#include "core/base/atomic_file.h"
#include "core/cluster/checkpoint_files.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::milliseconds time_between_writes{250};
constexpr double seconds_between_syncs = 10;
constexpr std::size_t most_waiting_bytes = 8 << 20;

}  // namespace

Checkpoint::Checkpoint(const fs::path& study, JobPart part, UnitRunner& runner)
    : own_path_(checkpoint_folder(study) / part.file_name()), part_(std::move(part)), runner_(runner) {
    if (part_.shard) {
        make_folder(own_path_.parent_path());
        log_.emplace(own_path_);
    }
    if (fs::exists(own_path_)) {
        read_file(own_path_, true);
    }
    if (part_.shard) {
        open_log();
    }
    const std::string id = part_.job.id();
    for (const CheckpointFile& file : part_.shard ? std::vector<CheckpointFile>() : checkpoint_files(study)) {
        if (file.path != own_path_ && file.part && file.part->job.id() == id) {
            read_file(file.path, false);
        }
    }
    writer_ = std::jthread(std::bind_front(&Checkpoint::write_periodically, this));
}

void Checkpoint::write_periodically(const std::stop_token& stop) {
    std::condition_variable_any never_notified;
    Stopwatch since_sync;
    std::unique_lock lock(mutex_);
    try {
        while (!never_notified.wait_for(lock, stop, time_between_writes,
                                        [&] { return stop.stop_requested(); })) {
            write_waiting();
            if (is_unsynced_ && since_sync.seconds() >= seconds_between_syncs) {
                is_unsynced_ = false;
                since_sync = {};
                lock.unlock();
                log_->sync();
                lock.lock();
            }
        }
    } catch (const std::exception&) {
        if (!lock) {
            lock.lock();
        }
        failure_ = std::current_exception();
    }
}

void Checkpoint::read_file(const fs::path& path, bool is_own) {
    files_.push_back(path);
    bool is_foreign = false;
    const LogExtent extent = read_blocks(path, [&](std::uint64_t start, std::string_view block) {
        runner_.cancellation().throw_if_requested();
        if (start == 0) {
            const std::optional<JobPart> found = JobPart::from_text(block);
            is_foreign = is_own && (!found || found->file_name() != part_.file_name());
        } else if (block != finished_mark) {
            Batch batch;
            unpack(block, batch);
            SavedUnits& saved = saved_[batch.division];
            saved.is_saved.resize(batch.division.units);
            saved.seconds += batch.seconds;
            saved.batches.emplace_back(files_.size() - 1, start);
            for (const UnitRecord& record : batch.records) {
                saved.is_saved.at(record.unit) = true;
            }
        }
        return !is_foreign;
    });
    if (is_own) {
        own_intact_bytes_ = is_foreign ? 0 : extent.intact_bytes;
    }
    if (extent.is_damaged || is_foreign) {
        runner_.report(Notice{true, Message::tr("The checkpoint %1 is damaged. The work that it has lost is "
                                                "done again, and no result is affected.")
                                        .arg(path.filename().string())});
    }
}

std::vector<bool> Checkpoint::recall(const TaskDivision& division,
                                     const std::function<void(UnitRecord)>& take) {
    const auto is_of_task = [&](const auto& entry) { return entry.first.key == division.key; };
    const auto complete = std::ranges::find_if(saved_, [&](const auto& entry) {
        return is_of_task(entry) && entry.first.subject == division.subject &&
               std::ranges::count(entry.second.is_saved, false) == 0;
    });
    const auto chosen = complete != saved_.end() ? complete : saved_.find(division);
    if (complete == saved_.end() &&
        std::ranges::count_if(saved_, is_of_task) > (chosen == saved_.end() ? 0 : 1)) {
        runner_.report(Notice{true, Message::tr("Part of this search was saved from another kind of device, "
                                                "or for another shortlist, so that part is done again.")});
    }
    if (chosen == saved_.end()) {
        return std::vector<bool>(division.units);
    }
    std::vector<bool> is_taken(chosen->first.units);
    for (const auto& [file, start] : chosen->second.batches) {
        runner_.cancellation().throw_if_requested();
        Batch batch;
        read_blocks(
            files_[file],
            [&](std::uint64_t /*start*/, std::string_view block) {
                unpack(block, batch);
                return false;
            },
            start);
        if (batch.division != chosen->first) {
            throw InputError(files_[file], Message::tr("This checkpoint changed while it was in use."),
                             Message::tr("Give the command again."));
        }
        for (UnitRecord& record : batch.records) {
            if (!is_taken[record.unit]) {
                is_taken[record.unit] = true;
                take(std::move(record));
            }
        }
    }
    return chosen == complete ? std::vector<bool>(division.units, true) : is_taken;
}

std::map<int, double> Checkpoint::recalled_seconds(int step) const {
    std::map<int, double> seconds;
    for (const auto& [division, saved] : saved_) {
        if (division.key.step == step) {
            seconds[division.key.number] += saved.seconds;
        }
    }
    return seconds;
}

void Checkpoint::begin_task(const TaskDivision& division) {
    flush();
    const std::lock_guard lock(mutex_);
    waiting_.division = division;
    since_write_ = {};
}

void Checkpoint::save(UnitRecord record) {
    const std::lock_guard lock(mutex_);
    waiting_bytes_ += record.bytes.size();
    waiting_.records.push_back(std::move(record));
    if (failure_ || waiting_bytes_ >= most_waiting_bytes) {
        write_waiting();
    }
}

void Checkpoint::flush() {
    const std::lock_guard lock(mutex_);
    write_waiting();
}

void Checkpoint::finish() {
    flush();
    log_->append(finished_mark);
    log_->sync();
}

void Checkpoint::open_log() {
    if (has_head_) {
        return;
    }
    if (!log_) {
        make_folder(own_path_.parent_path());
        log_.emplace(own_path_);
    }
    log_->keep(own_intact_bytes_);
    if (own_intact_bytes_ == 0) {
        log_->append(part_.to_text());
    }
    has_head_ = true;
}

void Checkpoint::write_waiting() {
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    if (waiting_.records.empty()) {
        return;
    }
    open_log();
    waiting_.seconds = since_write_.seconds();
    log_->append(packed(waiting_));
    waiting_.records.clear();
    waiting_bytes_ = 0;
    since_write_ = {};
    is_unsynced_ = true;
}

}  // namespace interloci
