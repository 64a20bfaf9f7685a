#include "core/base/shared_row.h"

#include <algorithm>
#include <map>
#include <mutex>
#include <optional>
#include <utility>

#include "core/base/memory_budget.h"

namespace interloci {
namespace shared_rows {

/// A file that holds rows. It never grows, since that would move them, and it lasts as long as one does.
struct RowFile {
    std::unique_ptr<DiskMemory> memory;
    std::size_t size = 0;
    /// Where each gap starts, by its size. Readers drop most of the rows that they make.
    std::multimap<std::size_t, std::size_t> gaps;
};

struct Slot {
    std::shared_ptr<RowFile> file;
    std::size_t first = 0;
    std::size_t bytes = 0;
};

/// Decides where the process's rows lie.
class RowKeeper {
public:
    /// Nothing if the row stays in memory.
    std::optional<Slot> take(std::size_t bytes) {
        const std::lock_guard lock(mutex_);
        std::erase_if(files_, [](const std::weak_ptr<RowFile>& file) { return file.expired(); });
        std::size_t on_disk = 0;
        for (const std::weak_ptr<RowFile>& known : files_) {
            if (const std::shared_ptr<RowFile> file = known.lock()) {
                if (std::optional<Slot> slot = slot_in(file, bytes)) {
                    return slot;
                }
                on_disk += file->size;
            }
        }
        if (const std::shared_ptr<RowFile> file = new_file_if_crowded(bytes, on_disk)) {
            return slot_in(file, bytes);
        }
        in_memory_ += bytes;
        return std::nullopt;
    }

    void give_back(const std::optional<Slot>& slot, std::size_t bytes) {
        const std::lock_guard lock(mutex_);
        if (slot) {
            slot->file->gaps.emplace(slot->bytes, slot->first);
        } else {
            in_memory_ -= bytes;
            last_weighed_ = std::min(last_weighed_, in_memory_);
        }
    }

private:
    static std::optional<Slot> slot_in(const std::shared_ptr<RowFile>& file, std::size_t bytes) {
        const auto gap = file->gaps.lower_bound(bytes);
        if (gap == file->gaps.end()) {
            return std::nullopt;
        }
        const auto [size, first] = *gap;
        file->gaps.erase(gap);
        if (size < 2 * bytes) {
            return Slot{file, first, size};
        }
        file->gaps.emplace(size - bytes, first + bytes);
        return Slot{file, first, bytes};
    }

    /// Asking for twice the rows in memory leaves them about a sixth of it.
    std::shared_ptr<RowFile> new_file_if_crowded(std::size_t bytes, std::size_t on_disk) {
        constexpr std::size_t bytes_between_checks = 2 << 20;  // A check reads several files of the system.
        if (in_memory_ + bytes < last_weighed_ + bytes_between_checks) {
            return nullptr;
        }
        const std::size_t least = 2 * (in_memory_ + bytes);
        std::size_t size = std::max(least, on_disk / 4);  // Which keeps the files few.
        std::unique_ptr<DiskMemory> memory = MemoryBudget::place_on_disk(size, in_memory_);
        if (memory == nullptr && size > least) {
            size = least;  // The disk may still have room for that.
            memory = MemoryBudget::place_on_disk(size, in_memory_);
        }
        if (memory == nullptr) {
            last_weighed_ = in_memory_ + bytes;
            return nullptr;
        }
        auto file = std::make_shared<RowFile>(RowFile{std::move(memory), size, {{size, 0}}});
        files_.push_back(file);
        return file;
    }

    std::mutex mutex_;
    std::vector<std::weak_ptr<RowFile>> files_;
    std::size_t in_memory_ = 0;
    std::size_t last_weighed_ = 0;  ///< What was in memory when there last was room.
};

}  // namespace shared_rows

class SharedRow::Place {
public:
    explicit Place(std::vector<std::int16_t> values) : count_(values.size()), slot_(keeper().take(bytes())) {
        if (slot_) {
            std::ranges::copy(values, on_disk());
        } else {
            in_memory_ = std::move(values);
        }
    }
    Place(const Place&) = delete;
    Place& operator=(const Place&) = delete;
    ~Place() { keeper().give_back(slot_, bytes()); }

    std::span<const std::int16_t> values() const { return {slot_ ? on_disk() : in_memory_.data(), count_}; }

private:
    static shared_rows::RowKeeper& keeper() {
        static shared_rows::RowKeeper only;
        return only;
    }

    std::size_t bytes() const { return count_ * sizeof(std::int16_t); }

    std::int16_t* on_disk() const {
        DiskMemory& memory = *slot_->file->memory;
        memory.will_use(slot_->first, bytes());
        return reinterpret_cast<std::int16_t*>(memory.data() + slot_->first);
    }

    std::size_t count_;
    std::optional<shared_rows::Slot> slot_;
    std::vector<std::int16_t> in_memory_;
};

SharedRow::SharedRow(std::vector<std::int16_t> values) : place_(std::make_shared<Place>(std::move(values))) {}

std::span<const std::int16_t> SharedRow::values() const {
    return empty() ? std::span<const std::int16_t>() : place_->values();
}

}  // namespace interloci
