#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/kernels/gpu/block.h"
#include "core/kernels/gpu/gpu_queue.h"

namespace interloci {

/// The arrays that stay on a device for a whole search.
struct ResidentPlan {
    /// The genotypes stay only if they take at most `room` bytes. If not, each block brings its own.
    ResidentPlan(const CountingPlan& plan, std::size_t room, GpuQueue& queue);

    DeviceMemory entries;
    DeviceMemory run_bounds;
    DeviceMemory layer_runs;
    DeviceMemory run_factors;
    DeviceMemory by_sample;
    DeviceMemory by_snp;  ///< For the prefixes, and so only where there are any.
};

/// Where a block's arrays lie in a queue's scratch memory, and the launches that fill them.
class BlockLayout {
public:
    BlockLayout(const CountingPlan& plan, const ResidentPlan& resident, const GpuBlock& block);

    /// Sets aside room for the caller, and returns its offset.
    std::size_t take(std::size_t bytes);
    std::size_t bytes() const { return bytes_; }

    /// Starts to lay out the block's planes. The job that counts them still needs its shape.
    hip::TileJob arrange(GpuQueue& queue, std::byte* scratch, std::uint32_t most_threads) const;

private:
    struct SideOffsets {
        std::size_t calls = 0;
        std::size_t by_sample = 0;
        std::size_t planes = 0;
        std::size_t margins = 0;
    };

    void list_members();
    SideOffsets take_side(PlaceRange range);
    hip::SideJob side_job(hip::SideJob job, PlaceRange range, const SideOffsets& offsets, GpuQueue& queue,
                          std::byte* scratch) const;
    void sort(hip::SideJob& job, GpuQueue& queue, std::byte* scratch, std::uint32_t threads) const;
    void gather(const hip::SideJob& job, GpuQueue& queue) const;

    const CountingPlan& plan_;
    const ResidentPlan& resident_;
    const GpuBlock& block_;
    std::vector<Index> members_;  ///< The SNPs of all the prefixes, once each, unless they are resident.
    std::vector<hip::Prefix> prefixes_;  ///< Their members index that list, or else are places.
    std::size_t bytes_ = 0;
    std::size_t prefixes_at_ = 0;
    std::size_t members_at_ = 0;
    std::size_t bounds_at_ = 0;
    std::size_t sorted_at_ = 0;
    SideOffsets rows_at_;
    SideOffsets columns_at_;
};

template <class T>
T* as_array(std::byte* memory) {
    return reinterpret_cast<T*>(memory);
}

}  // namespace interloci
