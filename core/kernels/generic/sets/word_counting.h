#pragma once

// Counting by words, for sets whose cells hold many samples.
//
// Layout: the samples are sorted by the cell of the set's other SNPs, and a word holds one call of one SNP
// for 16 or 32 of them. A vector holds that word for neighbouring SNPs: [vector of SNPs][word][plane][SNP].
//
// Why it is fast: a pair's count is an AND and a population count in its own lane, so nothing is ever summed
// across a vector, and all that a tile reads stays in the cache. The set's rarest SNP has only its carriers
// counted: its other cells follow by subtraction from the tables of the stem (the set without its pair and
// that SNP).

#include "core/kernels/generic/sets/cell_terms.h"

namespace interloci::exhaustive {

template <class Isa>
class WordCounting {
public:
    static void transpose_tile(const std::uint64_t* const* snp_rows, std::size_t samples,
                               std::uint32_t* sample_rows) {
        for (std::size_t first = 0; first < samples; first += 32) {
            Square early;
            Square late;
            for (std::size_t snp = 0; snp < 2 * tile_edge; ++snp) {
                const std::uint64_t calls = snp_rows[snp][first / 32];
                early[snp / 8][snp % 8] = static_cast<std::uint32_t>(calls);
                late[snp / 8][snp % 8] = static_cast<std::uint32_t>(calls >> 32);
            }
            transpose<16, 2>(early);
            transpose<16, 2>(late);
            std::memcpy(sample_rows + first * words_per_sample, &early, 16 * sizeof(SampleRow));
            std::memcpy(sample_rows + (first + 16) * words_per_sample, &late, 16 * sizeof(SampleRow));
        }
    }

    static void count_stem(const TileShape& shape, const WordJob& job, const StemTables& stem) {
        const Tabulator tabulate = prepare(shape, job);
        for_each_vector(shape, [&](std::size_t row, std::size_t lane) {
            Table* tables = tables_of(stem, row, lane);
            for (std::size_t cell = 0; cell < stem.cell_count; ++cell) {
                tabulate(job, cell, row, lane, tables[cell]);
            }
        });
    }

    static void sum_tile(SetScore score, const TileShape& shape, const WordJob& job, const StemTables& stem,
                         TileTerms& sums) {
        const Tabulator tabulate = prepare(shape, job);
        const auto add = Terms::adder(score);
        for_each_vector(shape, [&](std::size_t row, std::size_t lane) {
            typename Terms::Totals totals;
            const Table* whole = tables_of(stem, row, lane);
            for (std::size_t cell = 0; cell < stem.cell_count; ++cell) {
                const Table* left = &whole[cell];
                Table rest;
                for (std::size_t call = 1; call <= 3; ++call) {
                    if (const std::size_t group = 3 * cell + call - 1; job.groups[group].n > 0) {
                        Table part;
                        tabulate(job, group, row, lane, part);
                        subtract(*left, part, rest);
                        left = &rest;
                        if (call < 3) {
                            add(part, totals);
                        }
                    }
                }
                add(*left, totals);
            }
            totals.store(sums, row * tile_edge + lane);
        });
    }

private:
    using V = Vectors<Isa>;
    using Terms = CellTerms<Isa>;
    using Bits = typename Isa::Bits;
    using Cell = typename Terms::Cell;
    using Table = typename Terms::Table;
    template <std::size_t N>
    using Cells = std::array<Cell, N>;
    using Tabulator = void (*)(const WordJob&, std::size_t, std::size_t, std::size_t, Table&);

    static constexpr std::size_t width = V::width;

    /// One sample's calls: the tile's SNP s is call s / 8 of element s % 8.
    using SampleRow [[gnu::vector_size(4 * words_per_sample)]] = std::uint32_t;
    struct Square {
        SampleRow rows[32];
        SampleRow& operator[](std::size_t row) { return rows[row]; }
    };

    /// In each element, transposes the first Size rows as a square of fields of Field bits.
    template <std::size_t Size, std::size_t Field, std::size_t Gap = Size / 2>
    static void transpose(Square& square) {
        constexpr std::uint32_t shift = Gap * Field;
        constexpr std::uint32_t mask = ~std::uint32_t{0} / ((std::uint32_t{1} << shift) + 1);
#pragma GCC unroll 16
        for (std::size_t pair = 0; pair < Size / 2; ++pair) {
            const std::size_t upper = pair / Gap * 2 * Gap + pair % Gap;
            const SampleRow difference = ((square[upper] >> shift) ^ square[upper + Gap]) & mask;
            square[upper] ^= difference << shift;
            square[upper + Gap] ^= difference;
        }
        if constexpr (Gap > 1) {
            transpose<Size, Field, Gap / 2>(square);
        }
    }

    template <class Action>
    [[gnu::always_inline]] static void for_each_vector(const TileShape& shape, const Action& action) {
        for (std::size_t lane = 0; lane < shape.lanes; lane += width) {
            for (std::size_t row = shape.is_diagonal ? lane + 1 : 0; row < shape.rows; ++row) {
                action(row, lane);
            }
        }
    }

    static Table* tables_of(const StemTables& stem, std::size_t row, std::size_t lane) {
        return reinterpret_cast<Table*>(stem.sums) + (lane / width * stem.rows + row) * stem.cell_count;
    }

    [[gnu::always_inline]] static void subtract(const Table& whole, const Table& part, Table& rest) {
#pragma GCC unroll 9
        for (std::size_t cell = 0; cell < 9; ++cell) {
            rest[cell] = {whole[cell].n - part[cell].n, whole[cell].sum - part[cell].sum};
        }
    }

    template <std::size_t Planes>
    static std::uint32_t* words_of(const WordJob& job, std::size_t snp) {
        return job.words + snp / width * (job.sample_count / Isa::samples_per_word) * Planes * width +
               snp % width;
    }

    /// The SNP's samples in a plane; the sum of their weights is 2 × tile_edge further.
    static std::uint32_t* margin_of(const WordJob& job, std::size_t group, std::size_t plane,
                                    std::size_t snp) {
        return job.margins + (group * 3 + plane) * 4 * tile_edge + snp;
    }

    /// Whether any pair needs one of the `widest_vector` SNPs that this is among.
    static bool is_used(const TileShape& shape, std::size_t snp) {
        const std::size_t first = snp / widest_vector * widest_vector;
        return first < tile_edge ? first < shape.rows : first - tile_edge < shape.lanes;
    }

    static Tabulator prepare(const TileShape& shape, const WordJob& job) {
        return shape.planes == 2 ? prepare_planes<2>(shape, job) : prepare_planes<3>(shape, job);
    }

    template <std::size_t Planes>
    static Tabulator prepare_planes(const TileShape& shape, const WordJob& job) {
        for (std::size_t first = 0; first < job.sample_count; first += samples_per_transpose) {
            make_words<Planes>(shape, job, first);
        }
        for (std::size_t snp = 0; snp < 2 * tile_edge; snp += width) {
            for (std::size_t group = 0; group < job.group_count && is_used(shape, snp); ++group) {
                count_margins<Planes>(job, group, snp);
            }
        }
        return tabulate_pairs<Planes>;
    }

    /// Where a word holds 16 samples they fill the low half of each byte, so one transposition makes two
    /// words.
    template <std::size_t Planes>
    static void make_words(const TileShape& shape, const WordJob& job, std::size_t first) {
        constexpr std::size_t parts = samples_per_transpose / Isa::samples_per_word;
        constexpr std::uint32_t kept_bits = parts == 1 ? 0xffffffff : 0x0f0f0f0f;
        constexpr std::size_t piece = width < 8 ? width : 8;
        Square square;
#pragma GCC unroll 32
        for (std::size_t place = 0; place < samples_per_transpose; ++place) {
            std::memcpy(&square[place % 16 / 4 * 8 + place / 16 * 4 + place % 4],
                        job.sample_rows + job.samples[first + place] * words_per_sample, sizeof(SampleRow));
        }
        transpose<32, 1>(square);
        for (std::size_t snp = 0; snp < 2 * tile_edge; snp += 8) {
            if (!is_used(shape, snp)) {
                continue;
            }
            const SampleRow low = square[snp / 4];
            const SampleRow high = square[snp / 4 + 1];
            const SampleRow planes[]{low & ~high, high & ~low, low & high};
#pragma GCC unroll 6
            for (std::size_t place = 0; place < parts * Planes; ++place) {
                const SampleRow words = (planes[place % Planes] >> (place / Planes * 4)) & kept_bits;
                const std::size_t offset = (first / Isa::samples_per_word * Planes + place) * width;
#pragma GCC unroll 2
                for (std::size_t start = 0; start < 8; start += piece) {
                    std::memcpy(words_of<Planes>(job, snp + start) + offset,
                                reinterpret_cast<const char*>(&words) + 4 * start, 4 * piece);
                }
            }
        }
    }

    /// Counts and weighs the set bits of `bits_of(word, place)` over a group's words, for each place below N.
    template <std::size_t N, class BitsOf>
    [[gnu::always_inline]] static Cells<N> tally(const WordJob& job, const SampleGroup& group,
                                                 const BitsOf& bits_of) {
        Cells<N> cells;
#pragma GCC unroll 9
        for (Cell& cell : cells) {
            cell = {Bits{}, Bits{}};
        }
        for (const WordRun* run = job.runs + group.first_run; run < job.runs + group.end_run; ++run) {
            std::array<Bits, N> counters{};
            for (std::size_t word = run->first_word; word < run->end_word; ++word) {
#pragma GCC unroll 9
                for (std::size_t place = 0; place < N; ++place) {
                    counters[place] += Isa::count_bits(bits_of(word, place));
                }
            }
#pragma GCC unroll 9
            for (std::size_t place = 0; place < N; ++place) {
                const Bits count = Isa::add_up(counters[place]);
                cells[place].n += count & run->is_counted;
                cells[place].sum += count * run->weight;
            }
        }
        return cells;
    }

    template <std::size_t Planes>
    static void count_margins(const WordJob& job, std::size_t group, std::size_t snp) {
        const std::uint32_t* words = words_of<Planes>(job, snp);
        const Cells<Planes> cells =
            tally<Planes>(job, job.groups[group], [&](std::size_t word, std::size_t plane) {
                return V::load(words + (word * Planes + plane) * width);
            });
        for (std::size_t plane = 0; plane < Planes; ++plane) {
            V::store(margin_of(job, group, plane, snp), cells[plane].n);
            V::store(margin_of(job, group, plane, snp) + 2 * tile_edge, cells[plane].sum);
        }
    }

    template <std::size_t Planes>
    static void tabulate_pairs(const WordJob& job, std::size_t group, std::size_t row, std::size_t lane,
                               Table& table) {
        const SampleGroup& samples = job.groups[group];
        const std::uint32_t* row_words = words_of<Planes>(job, row);
        const std::uint32_t* lane_words = words_of<Planes>(job, tile_edge + lane);
        const auto joint = tally<Planes * Planes>(job, samples, [&](std::size_t word, std::size_t both) {
            return V::load(lane_words + (word * Planes + both % Planes) * width) &
                   row_words[(word * Planes + both / Planes) * width];
        });
        Cells<Planes> row_margins;
        Cells<Planes> lane_margins;
#pragma GCC unroll 3
        for (std::size_t plane = 0; plane < Planes; ++plane) {
            const std::uint32_t* of_row = margin_of(job, group, plane, row);
            const std::uint32_t* of_lanes = margin_of(job, group, plane, tile_edge + lane);
            row_margins[plane] = {Bits{} + of_row[0], Bits{} + of_row[2 * tile_edge]};
            lane_margins[plane] = {V::load(of_lanes), V::load(of_lanes + 2 * tile_edge)};
        }
        Terms::template complete<Planes>(joint, row_margins, lane_margins,
                                         {Bits{} + samples.n, Bits{} + samples.sum}, table);
    }
};

}  // namespace interloci::exhaustive
