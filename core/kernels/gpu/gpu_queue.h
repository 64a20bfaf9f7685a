#pragma once

#include <cstddef>
#include <functional>
#include <memory>
#include <span>
#include <stdexcept>
#include <utility>

#include "core/kernels/gpu/survey.h"

namespace interloci {

/// A device cannot go on.
class GpuFailure : public std::runtime_error {
public:
    explicit GpuFailure(Message why, bool out_of_memory = false)
        : std::runtime_error(why.english()), reason(std::move(why)), is_out_of_memory(out_of_memory) {}

    Message reason;  ///< A clause that completes "The GPU hip:0 is left out: …".
    bool is_out_of_memory;
};

/// It must not outlive the queue that gave it. Any queue of that device may use it.
using DeviceMemory = std::unique_ptr<std::byte, std::function<void(std::byte*)>>;

/// A stream of work on one device, for one thread at a time. Every call may throw GpuFailure.
class GpuQueue {
public:
    explicit GpuQueue(const GpuIdentity& gpu);
    ~GpuQueue();
    GpuQueue(const GpuQueue&) = delete;
    GpuQueue& operator=(const GpuQueue&) = delete;

    DeviceMemory allocate(std::size_t bytes);
    DeviceMemory copy_of(std::span<const std::byte> bytes);

    /// These three return when all the queue's work is done.
    void upload(void* to, std::span<const std::byte> bytes);
    void download(std::span<std::byte> bytes, const void* from);
    void wait();

    /// Returns at once.
    template <class Job>
    void launch(hip::Kernel kernel, const hip::Grid& grid, const Job& job) {
        check(plugin_.launch(queue_, kernel, &grid, &job));
    }

private:
    static void check(hip::Status status);

    const hip::Plugin& plugin_;
    hip::Queue* queue_ = nullptr;
};

template <class Values>
std::span<const std::byte> bytes_of(const Values& values) {
    return std::as_bytes(std::span(values));
}

}  // namespace interloci
