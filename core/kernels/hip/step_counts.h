#pragma once

// The innermost loop: AND and population count over one step (256 entries) of a group of rows and a group of
// columns.
//
// Layout: the thread with lane 4g + t of a team counts rows g and g + 8 with columns 2t and 2t + 1 of each
// half of the group. That is how NVIDIA's 1-bit matrix instruction distributes its results, and the portable
// code follows it.

#include "arranging.h"

namespace interloci::hip {

/// One thread's counts, which stay in registers.
template <uint32_t Planes>
struct Counts {
    /// With three planes the registers suffice for half the columns, and two teams share a group.
    static constexpr uint32_t halves = Planes == 2 ? 2 : 1;
    static constexpr uint32_t pairs = 4 * halves;

    uint32_t of[Planes][Planes][pairs];  ///< [row's plane][column's plane][4 × half + 2 × row + column]

    template <class Change>
    INTERLOCI_DEVICE void change_each(const Change& change) {
        INTERLOCI_UNROLL
        for (uint32_t place = 0; place < Planes * Planes * pairs; ++place) {
            uint32_t& count = of[place / pairs / Planes][place / pairs % Planes][place % pairs];
            count = change(count);
        }
    }
};

/// One team's view of a step in shared memory.
struct Step {
    const Quad* rows;
    const Quad* columns;
    uint32_t lane;
    uint32_t first_half;
    uint32_t first_word;  ///< This and the entries that count are numbered from the stage's start.
    uint32_t begin;
    uint32_t end;
};

#if defined(INTERLOCI_AMPERE)

template <bool IsWhole, uint32_t Planes>
INTERLOCI_DEVICE void count_step(const Step& step, Counts<Planes>& counts) {
    Quad rows[Planes];
    INTERLOCI_UNROLL
    for (uint32_t plane = 0; plane < Planes; ++plane) {
        rows[plane] = step.rows[plane * team_threads + step.lane];
    }
    if constexpr (!IsWhole) {
        const uint32_t first = entry_mask(step.first_word + step.lane % 4 * 2, step.begin, step.end);
        const uint32_t second = entry_mask(step.first_word + step.lane % 4 * 2 + 1, step.begin, step.end);
        INTERLOCI_UNROLL
        for (Quad& row : rows) {
            row = {{row.first.low & first, row.first.high & first},
                   {row.second.low & second, row.second.high & second}};
        }
    }
    INTERLOCI_UNROLL
    for (uint32_t column_plane = 0; column_plane < Planes; ++column_plane) {
        const Quad column = step.columns[column_plane * team_threads + step.lane];
        INTERLOCI_UNROLL
        for (uint32_t half = 0; half < Counts<Planes>::halves; ++half) {
            const bool is_high = step.first_half + half == 1;
            INTERLOCI_UNROLL
            for (uint32_t row_plane = 0; row_plane < Planes; ++row_plane) {
                const Quad& row = rows[row_plane];
                uint32_t* sums = counts.of[row_plane][column_plane] + 4 * half;
                asm volatile(
                    "mma.sync.aligned.m16n8k256.row.col.s32.b1.b1.s32.and.popc "
                    "{%0, %1, %2, %3}, {%4, %5, %6, %7}, {%8, %9}, {%0, %1, %2, %3};"
                    : "+r"(sums[0]), "+r"(sums[1]), "+r"(sums[2]), "+r"(sums[3])
                    : "r"(row.first.low), "r"(row.first.high), "r"(row.second.low), "r"(row.second.high),
                      "r"(is_high ? column.first.high : column.first.low),
                      "r"(is_high ? column.second.high : column.second.low));
            }
        }
    }
}

#else

template <bool IsWhole, uint32_t Planes>
INTERLOCI_DEVICE void count_step(const Step& step, Counts<Planes>& counts) {
    constexpr uint32_t plane_words = 2 * team_threads;
    const WordPair* row_words = reinterpret_cast<const WordPair*>(step.rows) + step.lane / 4 * step_words;
    const WordPair* column_words =
        reinterpret_cast<const WordPair*>(step.columns) + step.lane % 4 * 2 * step_words;
    const uint32_t end_word = lesser(parts_of(step.end, 32) - step.first_word, step_words);
    INTERLOCI_NO_UNROLL
    for (uint32_t word = greater(step.begin / 32, step.first_word) - step.first_word; word < end_word;
         ++word) {
        const uint32_t mask = IsWhole ? ~0U : entry_mask(step.first_word + word, step.begin, step.end);
        INTERLOCI_UNROLL
        for (uint32_t planes = 0; planes < Planes * Planes; ++planes) {
            const WordPair rows = row_words[planes / Planes * plane_words + word];
            INTERLOCI_UNROLL
            for (uint32_t pair = 0; pair < Counts<Planes>::pairs; ++pair) {
                const WordPair columns =
                    column_words[planes % Planes * plane_words + pair % 2 * step_words + word];
                const uint32_t row = (pair / 2 % 2 == 1 ? rows.high : rows.low) & mask;
                const uint32_t column = step.first_half + pair / 4 == 1 ? columns.high : columns.low;
                counts.of[planes / Planes][planes % Planes][pair] += count_bits(row & column);
            }
        }
    }
}

#endif

}  // namespace interloci::hip
