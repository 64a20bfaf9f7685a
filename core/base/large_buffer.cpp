#include "core/base/large_buffer.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <new>
#include <utility>

#include "core/base/huge_pages.h"
#include "core/base/memory_budget.h"

namespace interloci {
namespace {

constexpr std::size_t bytes_at_a_time = 1 << 20;

}  // namespace

LargeBuffer::LargeBuffer(std::size_t bytes)
    : size_(bytes), capacity_(bytes), disk_(MemoryBudget::place_on_disk(bytes)) {
    if (disk_ != nullptr) {
        bytes_ = disk_->data();
    } else if (bytes > 0) {
        adopt(std::calloc(bytes, 1), bytes);
    }
}

LargeBuffer::LargeBuffer(const LargeBuffer& other) : LargeBuffer(other.size_) {
    copy_from(other);
}

LargeBuffer::LargeBuffer(LargeBuffer&& other) noexcept
    : bytes_(std::exchange(other.bytes_, nullptr)),
      size_(std::exchange(other.size_, 0)),
      capacity_(std::exchange(other.capacity_, 0)),
      disk_(std::move(other.disk_)) {}

LargeBuffer& LargeBuffer::operator=(LargeBuffer other) noexcept {
    std::swap(bytes_, other.bytes_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
    std::swap(disk_, other.disk_);
    return *this;
}

LargeBuffer::~LargeBuffer() {
    if (disk_ == nullptr) {
        std::free(bytes_);
    }
}

std::size_t LargeBuffer::bytes_to_cache_line() const {
    return (cache_line - reinterpret_cast<std::uintptr_t>(bytes_) % cache_line) % cache_line;
}

void LargeBuffer::resize(std::size_t bytes) {
    if (bytes > capacity_ || bytes < size_) {
        // Spare room costs addresses but no memory, and realloc moves a large block by remapping it.
        set_capacity(std::max(bytes, bytes > capacity_ ? capacity_ + capacity_ / 4 : 1));
    }
    size_ = bytes;
}

bool LargeBuffer::operator==(const LargeBuffer& other) const {
    bool is_equal = size_ == other.size_;
    for (std::size_t first = 0; is_equal && first < size_; first += bytes_at_a_time) {
        const std::size_t count = std::min(bytes_at_a_time, size_ - first);
        is_equal = std::memcmp(use(first, count), other.use(first, count), count) == 0;
    }
    return is_equal;
}

void LargeBuffer::copy_from(const LargeBuffer& source) {
    for (std::size_t first = 0; first < source.size_; first += bytes_at_a_time) {
        const std::size_t count = std::min(bytes_at_a_time, source.size_ - first);
        std::memcpy(use(first, count), source.use(first, count), count);
    }
}

void LargeBuffer::set_capacity(std::size_t capacity) {
    if (disk_ != nullptr) {
        disk_->resize(capacity);
    } else if (auto disk = capacity > capacity_ ? MemoryBudget::place_on_disk(capacity, size_) : nullptr) {
        const LargeBuffer in_memory = std::exchange(*this, {});
        disk_ = std::move(disk);
        bytes_ = disk_->data();
        copy_from(in_memory);
    } else {
        adopt(std::realloc(bytes_, capacity), capacity);
        return;
    }
    bytes_ = disk_->data();
    capacity_ = capacity;
}

void LargeBuffer::adopt(void* memory, std::size_t capacity) {
    if (memory == nullptr) {
        throw std::bad_alloc();
    }
    bytes_ = static_cast<std::byte*>(memory);
    capacity_ = capacity;
    ask_for_huge_pages(memory, capacity);
}

}  // namespace interloci
