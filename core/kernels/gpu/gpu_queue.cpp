#include "core/kernels/gpu/gpu_queue.h"

#include <algorithm>

namespace interloci {

GpuQueue::GpuQueue(const GpuIdentity& gpu) : plugin_(*gpu.plugin) {
    check(plugin_.open(gpu.number, &queue_));
}

GpuQueue::~GpuQueue() {
    plugin_.close(queue_);
}

DeviceMemory GpuQueue::allocate(std::size_t bytes) {
    void* memory = nullptr;
    check(plugin_.allocate(queue_, std::max<std::size_t>(bytes, 1), &memory));
    return {static_cast<std::byte*>(memory), [this](std::byte* held) { plugin_.release(queue_, held); }};
}

DeviceMemory GpuQueue::copy_of(std::span<const std::byte> bytes) {
    DeviceMemory memory = allocate(bytes.size());
    upload(memory.get(), bytes);
    return memory;
}

void GpuQueue::upload(void* to, std::span<const std::byte> bytes) {
    if (!bytes.empty()) {
        check(plugin_.upload(queue_, to, bytes.data(), bytes.size()));
    }
}

void GpuQueue::download(std::span<std::byte> bytes, const void* from) {
    if (!bytes.empty()) {
        check(plugin_.download(queue_, bytes.data(), from, bytes.size()));
    }
}

void GpuQueue::wait() {
    check(plugin_.wait(queue_));
}

void GpuQueue::check(hip::Status status) {
    if (status.outcome != hip::Outcome::Done) {
        throw GpuFailure(Message::verbatim(status.text), status.outcome == hip::Outcome::OutOfMemory);
    }
}

}  // namespace interloci
