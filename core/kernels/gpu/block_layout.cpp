#include "core/kernels/gpu/block_layout.h"

#include <algorithm>
#include <bit>
#include <unordered_map>

namespace interloci {
namespace {

using std::uint32_t;

constexpr uint32_t usual_threads = 256;

std::size_t snp_bytes(const GenotypeMatrix& genotypes) {
    return genotypes.words_per_snp() * sizeof(GenotypeMatrix::Word);
}

uint32_t snp_words(const GenotypeMatrix& genotypes) {
    return static_cast<uint32_t>(snp_bytes(genotypes) / sizeof(uint32_t));
}

PlaceRange all_places(const CountingPlan& plan) {
    return {0, static_cast<uint32_t>(plan.snps.size())};
}

uint32_t slab_groups(PlaceRange range) {
    return std::min(std::bit_ceil(range.groups()), hip::most_slab_groups);
}

std::size_t by_sample_bytes(const CountingPlan& plan, PlaceRange range) {
    return plan.genotypes.sample_count() * hip::parts_of(range.groups(), slab_groups(range)) *
           slab_groups(range) * sizeof(uint32_t);
}

/// The words of `part`, in memory that holds `whole`.
hip::BySample by_sample_in(std::byte* memory, const CountingPlan& plan, PlaceRange whole, PlaceRange part) {
    return {as_array<uint32_t>(memory), static_cast<uint32_t>(plan.genotypes.sample_count()),
            slab_groups(whole), (part.first - whole.first) / hip::group_snps};
}

void upload_snps(const GenotypeMatrix& genotypes, std::span<const Index> snps, GpuQueue& queue,
                 std::byte* to) {
    std::vector<GenotypeMatrix::Word> words;
    words.reserve(snps.size() * genotypes.words_per_snp());
    for (const Index snp : snps) {
        words.insert(words.end(), genotypes.row(snp).begin(), genotypes.row(snp).end());
    }
    queue.upload(to, bytes_of(words));
}

/// The SNPs pass through `calls` on their way.
void upload_by_sample(const CountingPlan& plan, PlaceRange range, GpuQueue& queue, std::byte* calls,
                      const hip::BySample& by_sample) {
    upload_snps(plan.genotypes, std::span(plan.snps).subspan(range.first, range.size()), queue, calls);
    queue.launch(
        hip::Kernel::Transpose,
        {hip::parts_of(by_sample.samples, usual_threads), range.groups(), usual_threads},
        hip::TransposeJob{as_array<uint32_t>(calls), snp_words(plan.genotypes), range.size(), by_sample});
}

}  // namespace

ResidentPlan::ResidentPlan(const CountingPlan& plan, std::size_t room, GpuQueue& queue)
    : entries(queue.copy_of(bytes_of(plan.weights.entries))),
      run_bounds(queue.copy_of(bytes_of(plan.weights.run_bounds))),
      layer_runs(queue.copy_of(bytes_of(plan.weights.layer_runs))),
      run_factors(queue.copy_of(bytes_of(plan.weights.run_factors))) {
    const PlaceRange all = all_places(plan);
    const std::size_t by_snp_bytes = plan.prefix_length > 0 ? all.size() * snp_bytes(plan.genotypes) : 0;
    if (by_sample_bytes(plan, all) + by_snp_bytes > room) {
        return;
    }
    constexpr std::size_t bytes_at_a_time = 8 << 20;
    const std::size_t group_bytes = hip::group_snps * snp_bytes(plan.genotypes);
    const auto groups = static_cast<uint32_t>(
        std::clamp<std::size_t>(bytes_at_a_time / group_bytes, 1, std::min(all.groups(), 1024U)));
    try {
        const bool keeps_calls = by_snp_bytes > 0;
        DeviceMemory calls = queue.allocate(keeps_calls ? by_snp_bytes : groups * group_bytes);
        by_sample = queue.allocate(by_sample_bytes(plan, all));
        for (const PlaceRange band : bands_of(all, groups * hip::group_snps)) {
            const std::size_t group = band.first / hip::group_snps;
            upload_by_sample(plan, band, queue, calls.get() + (keeps_calls ? group * group_bytes : 0),
                             by_sample_in(by_sample.get(), plan, all, band));
        }
        queue.wait();
        by_snp = keeps_calls ? std::move(calls) : nullptr;
    } catch (const GpuFailure& failure) {
        by_sample.reset();
        if (!failure.is_out_of_memory) {
            throw;
        }
    }
}

BlockLayout::BlockLayout(const CountingPlan& plan, const ResidentPlan& resident, const GpuBlock& block)
    : plan_(plan), resident_(resident), block_(block), prefixes_(block.prefixes) {
    if (!resident.by_snp) {
        list_members();
    }
    prefixes_at_ = take(bytes_of(prefixes_).size());
    if (plan.prefix_length > 0) {
        members_at_ = take(members_.size() * snp_bytes(plan.genotypes));
        bounds_at_ = take(prefixes_.size() * (plan.cells * plan.weights.runs() + 1) * sizeof(uint32_t));
        sorted_at_ = take(prefixes_.size() * bytes_of(plan.weights.entries).size());
    }
    columns_at_ = take_side(block.columns);
    if (!block.is_diagonal()) {
        rows_at_ = take_side(block.rows);
    }
}

void BlockLayout::list_members() {
    std::unordered_map<uint32_t, uint32_t> listed;
    for (hip::Prefix& prefix : prefixes_) {
        for (uint32_t& member : std::span(prefix.members, plan_.prefix_length)) {
            const auto [found, is_new] = listed.try_emplace(member, static_cast<uint32_t>(members_.size()));
            if (is_new) {
                members_.push_back(plan_.snps[member]);
            }
            member = found->second;
        }
    }
}

std::size_t BlockLayout::take(std::size_t bytes) {
    constexpr std::size_t alignment = 256;
    const std::size_t offset = bytes_;
    bytes_ += (bytes + alignment - 1) / alignment * alignment;
    return offset;
}

BlockLayout::SideOffsets BlockLayout::take_side(PlaceRange range) {
    SideOffsets offsets;
    if (!resident_.by_sample) {
        offsets.calls = take(range.size() * snp_bytes(plan_.genotypes));
        offsets.by_sample = take(by_sample_bytes(plan_, range));
    }
    const std::size_t groups = prefixes_.size() * range.groups();
    offsets.planes =
        take(groups * plan_.weights.steps() * plan_.planes * hip::team_threads * sizeof(hip::Quad));
    if (plan_.planes == 2) {
        offsets.margins =
            take(groups * plan_.cells * plan_.weights.layers() * hip::group_snps * sizeof(hip::Margin));
    }
    return offsets;
}

hip::TileJob BlockLayout::arrange(GpuQueue& queue, std::byte* scratch, uint32_t most_threads) const {
    queue.upload(scratch + prefixes_at_, bytes_of(prefixes_));
    hip::SideJob common{};
    common.segments = {as_array<hip::Prefix>(scratch + prefixes_at_),
                       as_array<uint32_t>(resident_.run_bounds.get()),
                       as_array<uint32_t>(resident_.layer_runs.get()),
                       as_array<uint32_t>(resident_.run_factors.get()),
                       plan_.cells,
                       plan_.weights.runs(),
                       plan_.weights.layers(),
                       plan_.weights.steps(),
                       plan_.planes};
    common.sorted = as_array<uint32_t>(resident_.entries.get());
    if (plan_.prefix_length > 0) {
        sort(common, queue, scratch, most_threads);
    }
    const hip::SideJob columns = side_job(common, block_.columns, columns_at_, queue, scratch);
    gather(columns, queue);
    if (block_.is_diagonal()) {
        return {common.segments, columns.side, columns.side, {}};
    }
    const hip::SideJob rows = side_job(common, block_.rows, rows_at_, queue, scratch);
    gather(rows, queue);
    return {common.segments, rows.side, columns.side, {}};
}

/// Points the job at the sorted entries.
void BlockLayout::sort(hip::SideJob& job, GpuQueue& queue, std::byte* scratch, uint32_t threads) const {
    upload_snps(plan_.genotypes, members_, queue, scratch + members_at_);
    const uint32_t* run_bounds = job.segments.bounds;
    job.segments.bounds = as_array<uint32_t>(scratch + bounds_at_);
    const hip::SortJob sort_job{
        job.segments,
        as_array<uint32_t>(resident_.by_snp ? resident_.by_snp.get() : scratch + members_at_),
        snp_words(plan_.genotypes),
        plan_.prefix_length,
        job.sorted,
        run_bounds,
        as_array<uint32_t>(scratch + sorted_at_)};
    threads = std::min(threads, hip::team_threads * job.segments.steps / hip::stage_steps);
    const uint32_t counters = job.segments.cells * job.segments.runs + threads;
    queue.launch(hip::Kernel::Sort,
                 {static_cast<uint32_t>(prefixes_.size()), 1, threads,
                  static_cast<uint32_t>(counters * sizeof(uint32_t))},
                 sort_job);
    job.sorted = sort_job.sorted;
}

hip::SideJob BlockLayout::side_job(hip::SideJob job, PlaceRange range, const SideOffsets& offsets,
                                   GpuQueue& queue, std::byte* scratch) const {
    job.side = {as_array<hip::Quad>(scratch + offsets.planes),
                as_array<hip::Margin>(scratch + offsets.margins), range.first, range.size(), range.groups()};
    if (resident_.by_sample) {
        job.by_sample = by_sample_in(resident_.by_sample.get(), plan_, all_places(plan_), range);
    } else {
        job.by_sample = by_sample_in(scratch + offsets.by_sample, plan_, range, range);
        upload_by_sample(plan_, range, queue, scratch + offsets.calls, job.by_sample);
    }
    return job;
}

void BlockLayout::gather(const hip::SideJob& job, GpuQueue& queue) const {
    const hip::Segments& segments = job.segments;
    const auto prefixes = static_cast<uint32_t>(prefixes_.size());
    queue.launch(hip::Kernel::Gather,
                 {prefixes * (segments.steps / hip::stage_steps),
                  hip::parts_of(job.side.groups, hip::most_slab_groups),
                  hip::stage_steps * hip::most_slab_groups * hip::gatherers_a_step},
                 job);
    if (segments.planes == 2) {
        constexpr uint32_t steps_a_team = 8;
        const uint32_t teams =
            std::min(hip::parts_of(segments.steps, segments.cells * segments.runs * steps_a_team),
                     usual_threads / hip::team_threads);
        queue.launch(hip::Kernel::Margins,
                     {segments.cells * segments.layers * job.side.groups, prefixes, teams * hip::team_threads,
                      hip::group_snps * sizeof(hip::Margin)},
                     job);
    }
}

}  // namespace interloci
