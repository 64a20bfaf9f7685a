#pragma once

#include <cstddef>
#include <memory>
#include <span>

#include "core/base/disk_memory.h"

namespace interloci {

/// The storage of genotypes, in any layout. Unlike a vector, a large one is not written to before its owner
/// fills it, lies in huge pages, and grows without a second copy of itself. One that would crowd the
/// MemoryBudget lies on disk, so ask for each part when it is used, and for no more than is used.
class LargeBuffer {
public:
    static constexpr std::size_t cache_line = 64;

    LargeBuffer() = default;
    /// All zero.
    explicit LargeBuffer(std::size_t bytes);
    LargeBuffer(const LargeBuffer& other);
    LargeBuffer(LargeBuffer&& other) noexcept;
    LargeBuffer& operator=(LargeBuffer other) noexcept;
    ~LargeBuffer();

    /// `first` and `count` are in items.
    template <class Item>
    std::span<const Item> part(std::size_t first, std::size_t count) const {
        return {reinterpret_cast<const Item*>(use(first * sizeof(Item), count * sizeof(Item))), count};
    }
    template <class Item>
    std::span<Item> part(std::size_t first, std::size_t count) {
        return {reinterpret_cast<Item*>(use(first * sizeof(Item), count * sizeof(Item))), count};
    }

    /// How far its first whole cache line lies from its start.
    std::size_t bytes_to_cache_line() const;
    bool is_on_disk() const { return disk_ != nullptr; }

    /// Added bytes have no set value. Shrinking gives the memory back.
    void resize(std::size_t bytes);

    bool operator==(const LargeBuffer& other) const;

private:
    std::byte* use(std::size_t first, std::size_t count) const {
        if (disk_ != nullptr) [[unlikely]] {
            disk_->will_use(first, count);
        }
        return bytes_ + first;
    }
    void copy_from(const LargeBuffer& source);
    void set_capacity(std::size_t capacity);
    void adopt(void* memory, std::size_t capacity);

    std::byte* bytes_ = nullptr;
    std::size_t size_ = 0;
    std::size_t capacity_ = 0;
    std::unique_ptr<DiskMemory> disk_;
};

}  // namespace interloci
