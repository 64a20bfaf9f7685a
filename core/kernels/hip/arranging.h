#pragma once

// The kernels that lay out a job's bit planes. Their work grows with the SNPs, while counting grows with the
// pairs.
//
// Layout, in the order of the kernels: Transpose turns packed calls into one word for each sample and group
// of 16 SNPs. Sort orders the entries by the prefix's cell. Gather writes each SNP's calls in that order, as
// one bit plane for each genotype. Margins sums each SNP's planes. jobs.h gives the indices of every array.

#include "thread.h"

namespace interloci::hip {

/// The bits of word number `word` that stand for the entries from `begin` to `end`.
INTERLOCI_DEVICE uint32_t entry_mask(uint32_t word, uint32_t begin, uint32_t end) {
    const auto from = [word](uint32_t entry) {
        const auto skipped = greater(static_cast<int32_t>(entry - 32 * word), 0);
        return static_cast<uint32_t>(~std::uint64_t{0} << lesser(skipped, 32));
    };
    return from(begin) & ~from(end);
}

/// How many of the side's SNPs join the prefix.
INTERLOCI_DEVICE uint32_t joining(const Side& side, const Prefix& prefix) {
    return lesser(side.count, greater(prefix.limit, side.first) - side.first);
}

INTERLOCI_DEVICE uint32_t* bounds_of(const Segments& segments, uint32_t prefix) {
    return segments.bounds + size_t{prefix} * (segments.cells * segments.runs + 1);
}

INTERLOCI_DEVICE Quad* planes_of(const Segments& segments, const Side& side, uint32_t prefix, uint32_t step,
                                 uint32_t group) {
    return side.planes +
           ((size_t{prefix} * side.groups + group) * segments.steps + step) * segments.planes * team_threads;
}

INTERLOCI_DEVICE Margin* margins_of(const Segments& segments, const Side& side, uint32_t prefix,
                                    uint32_t cell, uint32_t layer) {
    return side.margins +
           ((size_t{prefix} * segments.cells + cell) * segments.layers + layer) * side.groups * group_snps;
}

INTERLOCI_DEVICE uint32_t call_of(const uint32_t* calls, uint32_t words_per_snp, uint32_t snp,
                                  uint32_t sample) {
    return (calls[size_t{snp} * words_per_snp + sample / 16] >> (2 * (sample % 16))) & 3;
}

/// A thread for each sample; a row of blocks for each group.
struct Transpose {
    using Job = TransposeJob;

    static INTERLOCI_DEVICE void run(const Job& job, const Thread& thread) {
        const uint32_t sample = thread.index_in_grid();
        if (sample >= job.by_sample.samples) {
            return;
        }
        const uint32_t first = thread.block_y * group_snps;
        uint32_t word = 0;
        for (uint32_t snp = first; snp < lesser(first + group_snps, job.snps); ++snp) {
            word |= call_of(job.calls, job.words_per_snp, snp, sample) << (2 * (snp - first));
        }
        job.by_sample.of_group(thread.block_y)[size_t{sample} * job.by_sample.slab_groups] = word;
    }
};

/// A counting sort, with a block for each prefix. Shared memory holds a counter for each segment and thread.
struct Sort {
    using Job = SortJob;

    /// Entries whose loads a thread has in flight.
    static constexpr uint32_t batch = 4;

    /// Calls `visit(segment, sample)` for the thread's entries, but for those that lack a call in the prefix.
    template <class Visit>
    static INTERLOCI_DEVICE void for_entries(const Job& job, const Thread& thread, const Visit& visit) {
        const Prefix& prefix = job.segments.prefixes[thread.block_x];
        for (uint32_t run = 0; run < job.segments.runs; ++run) {
            const uint32_t end = job.run_bounds[run + 1];
            for (uint32_t first = job.run_bounds[run] + thread.index; first < end;
                 first += batch * thread.count) {
                uint32_t samples[batch];
                uint32_t cells[batch] = {};
                INTERLOCI_UNROLL
                for (uint32_t each = 0; each < batch; ++each) {
                    samples[each] = job.entries[lesser(first + each * thread.count, end - 1)];
                }
                find_cells(job, prefix, samples, cells);
                INTERLOCI_UNROLL
                for (uint32_t each = 0; each < batch; ++each) {
                    if (first + each * thread.count < end && cells[each] < job.segments.cells) {
                        visit(cells[each] * job.segments.runs + run, samples[each]);
                    }
                }
            }
        }
    }

    /// A missing call gives a number beyond the cells.
    static INTERLOCI_DEVICE void find_cells(const Job& job, const Prefix& prefix,
                                            const uint32_t (&samples)[batch], uint32_t (&cells)[batch]) {
        INTERLOCI_NO_UNROLL
        for (uint32_t member = 0; member < job.prefix_length; ++member) {
            INTERLOCI_UNROLL
            for (uint32_t each = 0; each < batch; ++each) {
                const uint32_t call =
                    call_of(job.calls, job.words_per_snp, prefix.members[member], samples[each]);
                cells[each] = 3 * cells[each] + (call == 3 ? job.segments.cells : call);
            }
        }
    }

    /// Turns the sizes into starts, and returns their sum.
    static INTERLOCI_DEVICE uint32_t accumulate(uint32_t* sizes, uint32_t count, const Thread& thread) {
        uint32_t* shares = sizes + count;
        const uint32_t each = parts_of(count, thread.count);
        const uint32_t begin = lesser(thread.index * each, count);
        const uint32_t end = lesser(begin + each, count);
        uint32_t share = 0;
        for (uint32_t place = begin; place < end; ++place) {
            share += sizes[place];
        }
        shares[thread.index] = share;
        thread.barrier();
        uint32_t start = 0;
        uint32_t total = 0;
        for (uint32_t other = 0; other * each < count; ++other) {
            start += other < thread.index ? shares[other] : 0;
            total += shares[other];
        }
        for (uint32_t place = begin; place < end; ++place) {
            const uint32_t size = sizes[place];
            sizes[place] = start;
            start += size;
        }
        thread.barrier();
        return total;
    }

    static INTERLOCI_DEVICE void run(const Job& job, const Thread& thread) {
        const uint32_t segments = job.segments.cells * job.segments.runs;
        auto* counters = reinterpret_cast<uint32_t*>(thread.shared);
        for (uint32_t segment = thread.index; segment < segments; segment += thread.count) {
            counters[segment] = 0;
        }
        thread.barrier();
        for_entries(job, thread, [&](uint32_t segment, uint32_t) { fetch_add(counters + segment, 1); });
        thread.barrier();
        const uint32_t total = accumulate(counters, segments, thread);

        uint32_t* bounds = bounds_of(job.segments, thread.block_x);
        for (uint32_t segment = thread.index; segment <= segments; segment += thread.count) {
            bounds[segment] = segment < segments ? counters[segment] : total;
        }
        thread.barrier();
        const uint32_t room = job.segments.steps * step_entries;
        uint32_t* sorted = job.sorted + size_t{thread.block_x} * room;
        for_entries(job, thread, [&](uint32_t segment, uint32_t sample) {
            sorted[fetch_add(counters + segment, 1)] = sample;
        });
        for (uint32_t entry = total + thread.index; entry < room; entry += thread.count) {
            sorted[entry] = 0;
        }
    }
};

/// A thread takes twice 32 entries of one group, and turns their 32 × 32 bits over in its registers. Each
/// slab has a row of blocks, with one for each prefix and stage. Requests to the cache bound its speed, so
/// neighbouring threads fetch the same samples, for the groups of the slab.
struct Gather {
    using Job = SideJob;

    template <uint32_t Distance>
    static INTERLOCI_DEVICE void exchange(uint32_t (&words)[32], uint32_t low_halves) {
        INTERLOCI_UNROLL
        for (uint32_t low = 0; low < 32; ++low) {
            if ((low & Distance) == 0) {
                const uint32_t a = words[low];
                const uint32_t b = words[low + Distance];
                words[low] = (a & low_halves) | ((b << Distance) & ~low_halves);
                words[low + Distance] = ((a >> Distance) & low_halves) | (b & ~low_halves);
            }
        }
    }

    static INTERLOCI_DEVICE uint32_t matching(const uint32_t (&words)[32], uint32_t snp, uint32_t call) {
        const uint32_t low = words[2 * snp];
        const uint32_t high = words[2 * snp + 1];
        return (call == 1 ? low : ~low) & (call == 2 ? high : ~high);
    }

    /// Afterwards words 2s and 2s + 1 hold the low and the high bits of SNP s.
    static INTERLOCI_DEVICE void turn_over(const Job& job, const Quad* samples, uint32_t group,
                                           uint32_t (&words)[32]) {
        const uint32_t* of_group = job.by_sample.of_group(group);
        const auto calls = [&](uint32_t sample) {
            return of_group[size_t{sample} * job.by_sample.slab_groups];
        };
        INTERLOCI_UNROLL
        for (uint32_t quad = 0; quad < 8; ++quad) {
            const Quad four = samples[quad];
            words[4 * quad] = calls(four.first.low);
            words[4 * quad + 1] = calls(four.first.high);
            words[4 * quad + 2] = calls(four.second.low);
            words[4 * quad + 3] = calls(four.second.high);
        }
        exchange<16>(words, 0x0000ffff);
        exchange<8>(words, 0x00ff00ff);
        exchange<4>(words, 0x0f0f0f0f);
        exchange<2>(words, 0x33333333);
        exchange<1>(words, 0x55555555);
    }

    static INTERLOCI_DEVICE void run(const Job& job, const Thread& thread) {
        const Segments& segments = job.segments;
        const uint32_t stages = segments.steps / stage_steps;
        const uint32_t prefix = thread.block_x / stages;
        const uint32_t first_group = thread.block_y * most_slab_groups;
        const uint32_t end_group = parts_of(joining(job.side, segments.prefixes[prefix]), group_snps);
        const uint32_t groups = lesser(greater(end_group, first_group) - first_group, most_slab_groups);
        const uint32_t index = thread.block_x % stages * thread.count + thread.index;
        if (index >= segments.steps * groups * gatherers_a_step) {
            return;
        }
        const uint32_t part = index % gatherers_a_step;
        const uint32_t group = first_group + index / gatherers_a_step % groups;
        const uint32_t step = index / gatherers_a_step / groups;
        const Quad* samples = reinterpret_cast<const Quad*>(
            job.sorted + (size_t{prefix} * segments.steps + step) * step_entries + 64 * part);
        uint32_t first[32];
        uint32_t second[32];
        turn_over(job, samples, group, first);
        turn_over(job, samples + 8, group, second);

        Quad* plane = planes_of(segments, job.side, prefix, step, group) + part;
        INTERLOCI_UNROLL
        for (uint32_t call = 0; call < 3; ++call) {
            if (call + segments.planes >= 3) {
                INTERLOCI_UNROLL
                for (uint32_t snp = 0; snp < 8; ++snp) {
                    plane[snp * gatherers_a_step] = {
                        {matching(first, snp, call), matching(first, snp + 8, call)},
                        {matching(second, snp, call), matching(second, snp + 8, call)}};
                }
                plane += team_threads;
            }
        }
    }
};

/// A block for each prefix, and group of a layer of a cell. Its teams share the steps, and add up in shared
/// memory, which holds 16 margins.
struct Margins {
    using Job = SideJob;

    static INTERLOCI_DEVICE void run(const Job& job, const Thread& thread) {
        const Segments& segments = job.segments;
        const uint32_t prefix = thread.block_y;
        const uint32_t group = thread.block_x % job.side.groups;
        const uint32_t layer = thread.block_x / job.side.groups % segments.layers;
        const uint32_t cell = thread.block_x / job.side.groups / segments.layers;
        if (group * group_snps >= joining(job.side, segments.prefixes[prefix])) {
            return;
        }
        auto* totals = reinterpret_cast<Margin*>(thread.shared);
        if (thread.index < group_snps) {
            totals[thread.index] = {0, 0};
        }
        thread.barrier();

        const uint32_t lane = thread.index % team_threads;
        const uint32_t* bounds = bounds_of(segments, prefix) + cell * segments.runs;
        WordPair sums[2] = {};
        for (uint32_t run = segments.layer_runs[layer]; run < segments.layer_runs[layer + 1]; ++run) {
            const uint32_t begin = bounds[run];
            const uint32_t end = bounds[run + 1];
            for (uint32_t step = begin / step_entries + thread.index / team_threads;
                 step * step_entries < end; step += thread.count / team_threads) {
                const uint32_t first = entry_mask(step * step_words + lane % 4 * 2, begin, end);
                const uint32_t second = entry_mask(step * step_words + lane % 4 * 2 + 1, begin, end);
                const Quad* quads = planes_of(segments, job.side, prefix, step, group) + lane;
                INTERLOCI_UNROLL
                for (uint32_t plane = 0; plane < 2; ++plane) {
                    const Quad quad = quads[plane * team_threads];
                    sums[plane].low +=
                        count_bits(quad.first.low & first) + count_bits(quad.second.low & second);
                    sums[plane].high +=
                        count_bits(quad.first.high & first) + count_bits(quad.second.high & second);
                }
            }
            const uint32_t factor = segments.run_factors[run];
            for (WordPair& sum : sums) {
                sum = {sum.low * factor, sum.high * factor};
            }
        }
        fetch_add(&totals[lane / 4].one, sums[0].low);
        fetch_add(&totals[lane / 4].two, sums[1].low);
        fetch_add(&totals[lane / 4 + 8].one, sums[0].high);
        fetch_add(&totals[lane / 4 + 8].two, sums[1].high);
        thread.barrier();
        if (thread.index < group_snps) {
            margins_of(segments, job.side, prefix, cell, layer)[group * group_snps + thread.index] =
                totals[thread.index];
        }
    }
};

}  // namespace interloci::hip
