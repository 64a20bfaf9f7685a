#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <list>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/kernels/gpu/block_layout.h"
#include "core/kernels/gpu/gpu_pool.h"
#include "core/work/work_units.h"

namespace interloci {

/// A block that is laid out on a device.
struct ArrangedBlock {
    const GpuBlock& block;
    std::size_t worker;
    GpuQueue& queue;
    hip::TileJob tile;
    hip::Nominations nominations;
    std::byte* scratch;                       ///< As much as BlockKernels::scratch_bytes asked for.
    std::span<const DeviceMemory> constants;  ///< The device's copies of BlockKernels::constants.
};

/// The part of a search that turns counts into nominees. Several threads call it at once.
class BlockKernels {
public:
    virtual ~BlockKernels() = default;

    /// One word, under which its tuning is kept.
    virtual std::string name() const = 0;
    virtual std::vector<std::span<const std::byte>> constants() const = 0;
    virtual std::size_t scratch_bytes(const GpuBlock& block) const = 0;

    /// How often one pair can be nominated with one prefix: once for each trait and coding.
    virtual std::uint32_t nominees_a_pair() const { return 1; }
    virtual std::uint32_t details_a_nominee() const { return 0; }

    /// Starts the kernels. It may be called again for the same block, with another shape.
    virtual void launch(const ArrangedBlock& arranged) const = 0;
};

/// A block's nominees, copied back from the device.
struct Nominees {
    std::vector<hip::Nominee> list;
    std::vector<std::int32_t> details;
};

/// The worker that submits a block, and the callbacks for each part of it.
struct BlockTaker {
    std::size_t worker = 0;
    std::function<void(const GpuBlock&, Nominees&)> accept;
    std::function<void(const GpuBlock&)> take_over{};  ///< For when no GPU is left.
};

/// Runs a search's blocks on its GPUs. Each device has a few queues, so that one block is copied and laid out
/// while another is counted. A worker holds a queue only while the device works for it, and then sees to the
/// nominees on its own core.
class BlockRunner {
public:
    BlockRunner(const std::vector<Gpu*>& gpus, const CountingPlan& plan, const BlockKernels& kernels,
                UnitRunner& runner);

    /// Hands each of the block's nominees to `accept` exactly once. A block that outgrows a device's memory
    /// or the list of nominees is run in parts, and one whose device fails goes to another. When none is
    /// left, the rest goes to `take_over`; without one, this throws GpuFailure.
    void run(GpuBlock block, const BlockTaker& taker);

private:
    struct Device;

    /// A queue and its memory.
    struct Stream {
        Device& device;
        GpuQueue& queue;
        std::size_t budget;
        DeviceMemory scratch{};
        std::size_t scratch_bytes = 0;
    };

    struct Device {
        Gpu& gpu;
        std::list<GpuQueue> queues{};
        std::optional<ResidentPlan> resident{};
        std::vector<DeviceMemory> constants{};
        std::list<Stream> streams{};
    };

    void open(Device& device);
    /// Null when no device is left.
    Stream* take_stream();
    void give_back(Stream& stream);
    static bool make_room(Stream& stream, std::size_t bytes);

    /// The block's nominees, or nothing if it is too large.
    std::optional<Nominees> count(const GpuBlock& block, std::size_t worker, Stream& stream) const;
    hip::TileShape shape_for(ArrangedBlock arranged, Gpu& gpu, bool may_tune) const;
    std::string kind_of(const GpuBlock& block) const;
    bool is_worth_timing(const GpuBlock& block) const;
    Nominees checked_nominees(const ArrangedBlock& arranged, std::uint32_t count) const;

    const CountingPlan& plan_;
    const BlockKernels& kernels_;
    UnitRunner& runner_;
    std::list<Device> devices_;

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Stream*> idle_;
};

}  // namespace interloci
