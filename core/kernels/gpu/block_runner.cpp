#include "core/kernels/gpu/block_runner.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <memory>
#include <utility>

namespace interloci {
namespace {

constexpr std::size_t queues_a_device = 3;
constexpr std::size_t most_scratch_bytes = std::size_t{2} << 30;
constexpr std::size_t most_prefixes = 65535;  ///< A grid's second dimension.

/// The mean number of columns that the block's prefixes take.
std::size_t usual_columns(const GpuBlock& block) {
    std::size_t sum = 0;
    for (const hip::Prefix& prefix : block.prefixes) {
        sum += std::clamp(prefix.limit, block.columns.first, block.columns.end) - block.columns.first;
    }
    return sum / block.prefixes.size();
}

}  // namespace

BlockRunner::BlockRunner(const std::vector<Gpu*>& gpus, const CountingPlan& plan, const BlockKernels& kernels,
                         UnitRunner& runner)
    : plan_(plan), kernels_(kernels), runner_(runner) {
    for (Gpu* gpu : gpus) {
        Device& device = devices_.emplace_back(*gpu);
        try {
            open(device);
        } catch (const GpuFailure& failure) {
            gpu->disable(failure.reason, runner);
        }
    }
    // In turns, so that a few workers spread over all the devices.
    for (std::size_t turn = 0; turn < queues_a_device; ++turn) {
        for (Device& device : devices_) {
            if (turn < device.streams.size()) {
                idle_.push_back(&*std::next(device.streams.begin(), static_cast<std::ptrdiff_t>(turn)));
            }
        }
    }
}

/// Half the memory may hold the genotypes, and a quarter is scratch.
void BlockRunner::open(Device& device) {
    const std::size_t memory = device.gpu.identity.facts.memory_bytes;
    const std::size_t budget = std::min(memory / 4 / queues_a_device, most_scratch_bytes);
    while (device.queues.size() < std::min(queues_a_device, runner_.worker_count())) {
        device.streams.push_back({device, device.queues.emplace_back(device.gpu.identity), budget});
    }
    for (const std::span<const std::byte> bytes : kernels_.constants()) {
        device.constants.push_back(device.queues.front().copy_of(bytes));
    }
    device.resident.emplace(plan_, memory / 2, device.queues.front());
}

void BlockRunner::run(GpuBlock block, const BlockTaker& taker) {
    runner_.cancellation().throw_if_requested();
    block.trim();
    if (block.columns.size() == 0) {
        return;
    }
    std::optional<Nominees> nominees;
    std::vector<GpuBlock> parts;
    while (!nominees && parts.empty()) {
        const std::unique_ptr<Stream, std::function<void(Stream*)>> stream(
            take_stream(), [this](Stream* held) { give_back(*held); });
        if (!stream && taker.take_over) {
            taker.take_over(block);
            return;
        }
        if (!stream) {
            throw GpuFailure(Message::tr("no GPU is left"));
        }
        try {
            nominees = count(block, taker.worker, *stream);
            parts = nominees ? parts : block.parts();
            if (!nominees && parts.empty()) {
                throw GpuFailure(Message::tr("it has too little memory for this study"));
            }
        } catch (const GpuFailure& failure) {
            stream->device.gpu.disable(failure.reason, runner_);
        }
    }
    if (nominees) {
        taker.accept(block, *nominees);
    }
    for (GpuBlock& part : parts) {
        run(std::move(part), taker);
    }
}

BlockRunner::Stream* BlockRunner::take_stream() {
    std::unique_lock lock(mutex_);
    for (;; changed_.wait(lock)) {
        std::erase_if(idle_, [](const Stream* stream) { return stream->device.gpu.is_disabled.load(); });
        if (!idle_.empty()) {
            Stream* stream = idle_.front();
            idle_.pop_front();
            return stream;
        }
        if (std::ranges::all_of(devices_,
                                [](const Device& device) { return device.gpu.is_disabled.load(); })) {
            return nullptr;
        }
    }
}

void BlockRunner::give_back(Stream& stream) {
    const std::lock_guard lock(mutex_);
    idle_.push_back(&stream);
    changed_.notify_all();
}

/// Another program may hold much of the memory, so a refusal only lowers the budget.
bool BlockRunner::make_room(Stream& stream, std::size_t bytes) {
    while (stream.scratch_bytes < bytes && bytes <= stream.budget) {
        const std::size_t wanted = std::min(4 * bytes, stream.budget);
        stream.scratch.reset();
        stream.scratch_bytes = 0;
        try {
            stream.scratch = stream.queue.allocate(wanted);
            stream.scratch_bytes = wanted;
        } catch (const GpuFailure& failure) {
            if (!failure.is_out_of_memory) {
                throw;
            }
            stream.budget = wanted / 2;
        }
    }
    return bytes <= stream.scratch_bytes;
}

std::optional<Nominees> BlockRunner::count(const GpuBlock& block, std::size_t worker, Stream& stream) const {
    Device& device = stream.device;
    Gpu& gpu = device.gpu;
    const std::size_t detail_bytes = kernels_.details_a_nominee() * sizeof(std::int32_t);
    // The smallest block cannot overflow the list.
    const auto capacity = static_cast<std::uint32_t>(std::max<std::size_t>(
        std::min<std::size_t>(stream.budget / 8 / (sizeof(hip::Nominee) + detail_bytes), 1 << 18),
        hip::group_snps * hip::group_snps * kernels_.nominees_a_pair()));
    BlockLayout layout(plan_, *device.resident, block);
    const std::size_t count_at = layout.take(sizeof(std::uint32_t));
    const std::size_t nominees_at = layout.take(capacity * sizeof(hip::Nominee));
    const std::size_t details_at = layout.take(capacity * detail_bytes);
    const std::size_t spare_at = layout.take(kernels_.scratch_bytes(block));
    if (block.prefixes.size() > most_prefixes) {
        return std::nullopt;
    }
    if (const std::size_t budget = stream.budget; !make_room(stream, layout.bytes())) {
        // A lower budget has a shorter list, with which the block may yet fit.
        return stream.budget < budget ? count(block, worker, stream) : std::nullopt;
    }

    const bool may_tune = is_worth_timing(block) && !gpu.tuning.known(kind_of(block), plan_.planes);
    std::unique_lock alone(gpu.in_use, std::defer_lock);
    std::shared_lock with_others(gpu.in_use, std::defer_lock);
    may_tune ? alone.lock() : with_others.lock();

    std::byte* scratch = stream.scratch.get();
    std::array<std::uint32_t, 1> found{0};
    stream.queue.upload(scratch + count_at, bytes_of(found));
    ArrangedBlock arranged{
        block,
        worker,
        stream.queue,
        layout.arrange(stream.queue, scratch, gpu.identity.facts.most_threads),
        {as_array<hip::Nominee>(scratch + nominees_at), as_array<std::int32_t>(scratch + details_at),
         as_array<std::uint32_t>(scratch + count_at), capacity},
        scratch + spare_at,
        device.constants};
    arranged.tile.shape = shape_for(arranged, gpu, may_tune);
    kernels_.launch(arranged);
    stream.queue.download(std::as_writable_bytes(std::span(found)), arranged.nominations.count);
    return found[0] <= capacity ? std::optional(checked_nominees(arranged, found[0])) : std::nullopt;
}

hip::TileShape BlockRunner::shape_for(ArrangedBlock arranged, Gpu& gpu, bool may_tune) const {
    const std::string kind = kind_of(arranged.block);
    if (const auto known = gpu.tuning.known(kind, plan_.planes)) {
        return *known;
    }
    if (!may_tune) {
        return gpu.tuning.guess(plan_.planes, usual_columns(arranged.block));
    }
    const hip::TileShape best = gpu.tuning.tune(kind, plan_.planes, [&](hip::TileShape shape) {
        runner_.cancellation().throw_if_requested();
        arranged.tile.shape = shape;
        kernels_.launch(arranged);
        arranged.queue.wait();
    });
    arranged.queue.upload(arranged.nominations.count, bytes_of(std::array<std::uint32_t, 1>{0}));
    return best;
}

/// The best shape goes by the kernel, the block's width and the segments' length, each within a factor.
std::string BlockRunner::kind_of(const GpuBlock& block) const {
    const std::size_t segment = plan_.weights.run_bounds.back() / (plan_.cells * plan_.weights.layers());
    return fmt::format("{}/planes={}/width={}/segment={}", kernels_.name(), plan_.planes,
                       std::clamp<std::size_t>(std::bit_width(usual_columns(block)) / 2, 2, 5),
                       std::clamp<std::size_t>(std::bit_width(segment) / 3, 1, 4));
}

/// A block of under about a millisecond shows little but the cost of launching it.
bool BlockRunner::is_worth_timing(const GpuBlock& block) const {
    constexpr double least_cost = 1e11;
    const auto limit = static_cast<std::uint32_t>(block.columns.first + usual_columns(block));
    return padded_pairs(block.rows, block.columns, limit) * static_cast<double>(block.prefixes.size()) *
               plan_.pair_cost() >=
           least_cost;
}

/// Validates the nominees, since the host indexes its arrays with them and a faulty device may return
/// anything.
Nominees BlockRunner::checked_nominees(const ArrangedBlock& arranged, std::uint32_t count) const {
    Nominees nominees{std::vector<hip::Nominee>(count),
                      std::vector<std::int32_t>(std::size_t{count} * kernels_.details_a_nominee())};
    arranged.queue.download(std::as_writable_bytes(std::span(nominees.list)), arranged.nominations.nominees);
    arranged.queue.download(std::as_writable_bytes(std::span(nominees.details)),
                            arranged.nominations.details);
    const GpuBlock& block = arranged.block;
    const std::uint32_t each = kernels_.nominees_a_pair();
    for (const hip::Nominee& nominee : nominees.list) {
        const std::size_t prefix = nominee.which / each;
        if (prefix >= block.prefixes.size() || nominee.row < block.rows.first ||
            nominee.row >= std::min(block.rows.end, nominee.column) || nominee.column < block.columns.first ||
            nominee.column >= std::min(block.columns.end, block.prefixes[prefix].limit)) {
            throw GpuFailure(Message::tr("it returned a set that it was not given"));
        }
    }
    return nominees;
}

}  // namespace interloci
