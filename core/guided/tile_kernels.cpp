// Layout: a tile holds 64 SNPs, with one row a sample and half a byte a call (see TileRow).
//
// Why it is fast: adding up the rows of a cell's samples counts both non-zero genotypes of 64 SNPs with one
// vector addition a sample, into counters that widen as they fill. So the cost of extending a set does not
// grow with its number of cells, as it would with bit masks. These scores only screen: the best are computed
// again exactly.
#include "core/guided/tile_kernels.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "core/base/cpu_clones.h"

namespace interloci::guided {
namespace {

using Lanes = TileTallies::Lanes;
/// Words and not bytes, which x86 cannot shift.
using Counters = std::uint16_t __attribute__((vector_size(sizeof(TileRow)), may_alias));

constexpr std::size_t most_in_nibble = 15;
constexpr std::size_t most_in_byte = 255;

void close_run(CellLists& lists, std::size_t begin, std::size_t end, std::size_t score) {
    while (begin < end) {
        begin = std::min(end, begin + most_in_byte);
        lists.runs.push_back({static_cast<std::uint32_t>(begin), static_cast<std::uint8_t>(score)});
    }
}

void list_rule(CellLists& lists, const Pattern& rule, const SnpPool& pool) {
    const TraitScores& trait = pool.trait();
    const SampleMask held = samples_of_rule(rule, pool);
    Tally tally = trait.tally(held);
    lists.is_opposite = 2 * tally.samples > trait.total().samples;
    tally = lists.is_opposite ? trait.total() - tally : tally;
    const GenotypeMatrix::Word flip = lists.is_opposite ? GenotypeMatrix::low_bits : 0;
    lists.samples.resize(tally.samples);
    std::size_t end = 0;
    for (std::size_t score = 0; score < trait.levels().size(); ++score) {
        const std::size_t begin = end;
        for (std::size_t word = 0; word < held.size(); ++word) {
            for (auto bits = (held[word] ^ flip) & trait.levels()[score][word]; bits != 0; bits &= bits - 1) {
                lists.samples[end++] = word * GenotypeMatrix::calls_per_word + std::countr_zero(bits) / 2;
            }
        }
        close_run(lists, begin, end, score);
    }
    if (lists.runs.empty()) {
        lists.runs.push_back({0, 0});
    }
    lists.cells.push_back({static_cast<std::uint32_t>(lists.runs.size()), tally});
}

void list_table(CellLists& lists, const Pattern& table, const SnpPool& pool) {
    const TableCells cells(table, pool);
    const auto scores = pool.trait().scores();
    const std::size_t levels = pool.trait().levels().size();
    std::vector<Tally> tallies(cells.count);
    std::vector<std::uint32_t> places(cells.count * levels);
    for (std::size_t sample = 0; sample < scores.size(); ++sample) {
        ++places[cells.of_sample[sample] * levels + scores[sample]];
    }
    for (std::size_t group = 0; group < places.size(); ++group) {
        const auto size = static_cast<std::int32_t>(places[group]);
        tallies[group / levels] =
            tallies[group / levels] + Tally{size, size * static_cast<int>(group % levels)};
    }
    const std::size_t largest = std::ranges::max_element(tallies, {}, &Tally::samples) - tallies.begin();
    std::uint32_t end = 0;
    for (std::size_t cell = 0; cell < cells.count; ++cell) {
        for (std::size_t score = 0; cell != largest && score < levels; ++score) {
            const std::uint32_t begin = end;
            end += std::exchange(places[cell * levels + score], begin);
            close_run(lists, begin, end, score);
        }
        if (cell != largest) {
            lists.cells.push_back({static_cast<std::uint32_t>(lists.runs.size()), tallies[cell]});
        }
    }
    lists.samples.resize(end);
    for (std::size_t sample = 0; sample < scores.size(); ++sample) {
        if (cells.of_sample[sample] != largest) {
            lists.samples[places[cells.of_sample[sample] * levels + scores[sample]]++] = sample;
        }
    }
}

/// For one and for two copies, how many of a run's samples have them in each lane.
using RunCounts = std::array<std::array<std::uint8_t, tile_width>, 2>;

[[gnu::always_inline]] inline RunCounts count_run(std::span<const TileRow> rows,
                                                  std::span<const Index> samples) {
    const auto* const row = reinterpret_cast<const Counters*>(rows.data());
    // Plain arrays, since std::array would drop the vector type's attributes.
    Counters bytes[2][2];
    bytes[0][0] = bytes[0][1] = bytes[1][0] = bytes[1][1] = Counters{};
    for (; !samples.empty(); samples = samples.subspan(std::min(samples.size(), most_in_nibble))) {
        Counters nibbles[2] = {};
        const auto widen = [&](const Counters& pairs) {
            nibbles[0] += pairs & 0x3333;
            nibbles[1] += pairs >> 2 & 0x3333;
        };
        if (samples.size() >= most_in_nibble) {
#pragma GCC unroll 5
            for (std::size_t place = 0; place < most_in_nibble; place += 3) {
                widen(row[samples[place]] + row[samples[place + 1]] + row[samples[place + 2]]);
            }
        } else {
            for (const Index sample : samples) {
                widen(row[sample]);
            }
        }
        for (std::size_t call = 0; call < 2; ++call) {
            bytes[call][0] += nibbles[call] & 0x0f0f;
            bytes[call][1] += nibbles[call] >> 4 & 0x0f0f;
        }
    }
    RunCounts counts;
    std::memcpy(&counts, bytes, sizeof counts);
    return counts;
}

/// The first run sets the tallies: clearing them beforehand would cost as much as counting a short run.
template <bool is_first>
[[gnu::always_inline]] inline void add_run(const CellLists& lists, std::size_t run,
                                           std::span<const TileRow> rows, TileTallies& tallies) {
    const std::size_t begin = run == 0 ? 0 : lists.runs[run - 1].end;
    const RunCounts counts =
        count_run(rows, std::span(lists.samples).subspan(begin, lists.runs[run].end - begin));
    const float score = lists.runs[run].score;
    for (std::size_t call = 1; call <= 2; ++call) {
        for (std::size_t lane = 0; lane < tile_width; ++lane) {
            const float count = counts[call - 1][lane];
            tallies.samples[call][lane] = is_first ? count : tallies.samples[call][lane] + count;
            tallies.sums[call][lane] = is_first ? count * score : tallies.sums[call][lane] + count * score;
        }
    }
}

[[gnu::always_inline]] inline void tally_cell(const CellLists& lists, std::size_t cell,
                                              std::span<const TileRow> rows, TileTallies& tallies) {
    const std::size_t first = cell == 0 ? 0 : lists.cells[cell - 1].end;
    add_run<true>(lists, first, rows, tallies);
    for (std::size_t run = first + 1; run < lists.cells[cell].end; ++run) {
        add_run<false>(lists, run, rows, tallies);
    }
    const Tally whole = lists.cells[cell].tally;
    for (std::size_t lane = 0; lane < tile_width; ++lane) {
        tallies.samples[0][lane] = whole.samples - tallies.samples[1][lane] - tallies.samples[2][lane];
        tallies.sums[0][lane] = whole.sum - tallies.sums[1][lane] - tallies.sums[2][lane];
    }
}

/// `difference` may be either of the others.
[[gnu::always_inline]] inline void subtract(const TileTallies& whole, const TileTallies& part,
                                            TileTallies& difference) {
    for (std::size_t call = 0; call < 3; ++call) {
        for (std::size_t lane = 0; lane < tile_width; ++lane) {
            difference.samples[call][lane] = whole.samples[call][lane] - part.samples[call][lane];
            difference.sums[call][lane] = whole.sums[call][lane] - part.sums[call][lane];
        }
    }
}

/// By value, since std::max's references keep a loop from being vectorised.
[[gnu::always_inline]] inline float larger(float first, float second) {
    return first > second ? first : second;
}

/// The trait's moments in the kernels' precision.
struct Moments {
    float samples, mean, variance;

    explicit Moments(const TraitScores& trait)
        : samples(trait.total().samples), mean(trait.mean()), variance(trait.variance()) {}

    [[gnu::always_inline]] float split_chi_square(float inside, float sum) const {
        // The small term keeps an empty class at zero.
        const float excess = sum - inside * mean;
        return excess * excess / (inside * (samples - inside) * (variance / samples) + 1e-3F);
    }

    /// A cell's shrunken chi-square, less the price of a free mean.
    [[gnu::always_inline]] float cell_score(float inside, float sum) const {
        constexpr float prior_samples = 12;
        constexpr float price = 1.5F;
        const float excess = sum - inside * mean;
        return (excess * excess * (1 / variance) - price * inside) / (inside + prior_samples);
    }
};

[[gnu::always_inline]] inline void add_cell_gains(const TileTallies& tallies, Tally whole, Moments moments,
                                                  Lanes& gains) {
    const float undivided = moments.cell_score(whole.samples, whole.sum);
    for (std::size_t lane = 0; lane < tile_width; ++lane) {
        gains[lane] += moments.cell_score(tallies.samples[0][lane], tallies.sums[0][lane]) +
                       moments.cell_score(tallies.samples[1][lane], tallies.sums[1][lane]) +
                       moments.cell_score(tallies.samples[2][lane], tallies.sums[2][lane]) - undivided;
    }
}

}  // namespace

CellLists::CellLists(const Pattern& pattern, const SnpPool& pool) {
    if (pattern.form() == Form::Table) {
        list_table(*this, pattern, pool);
    } else {
        list_rule(*this, pattern, pool);
    }
}

INTERLOCI_AVX2_CLONES void screen_rule(Form form, const CellLists& rule, const Tile& tile,
                                       const TraitScores& trait, TileTallies& held, Lanes& chi_squares) {
    tally_cell(rule, 0, tile.rows, held);
    Tally whole = rule.cells[0].tally;
    if (rule.is_opposite) {
        subtract(tile.totals, held, held);
        whole = trait.total() - whole;
    }
    const Moments moments(trait);
    const auto samples = static_cast<float>(whole.samples);
    const auto sum = static_cast<float>(whole.sum);
    const auto keep_best = [&](const auto& chi_square) __attribute__((always_inline)) {
        for (std::size_t lane = 0; lane < tile_width; ++lane) {
            chi_squares[lane] = larger(larger(chi_square(0, lane), chi_square(1, lane)), chi_square(2, lane));
        }
    };
    if (form == Form::Parity) {
        keep_best([&](std::size_t call, std::size_t lane) {
            return moments.split_chi_square(
                samples + tile.totals.samples[call][lane] - 2 * held.samples[call][lane],
                sum + tile.totals.sums[call][lane] - 2 * held.sums[call][lane]);
        });
    } else {
        keep_best([&](std::size_t call, std::size_t lane) {
            const float both = held.samples[call][lane];
            const float both_sum = held.sums[call][lane];
            return larger(moments.split_chi_square(both, both_sum),
                          moments.split_chi_square(samples - both, sum - both_sum));
        });
    }
}

INTERLOCI_AVX2_CLONES void screen_table(const CellLists& table, const Tile& tile, const TraitScores& trait,
                                        Lanes& gains) {
    const Moments moments(trait);
    Lanes sums{};
    TileTallies unlisted = tile.totals;
    Tally unlisted_whole = trait.total();
    TileTallies tallies;
    for (std::size_t cell = 0; cell < table.cells.size(); ++cell) {
        tally_cell(table, cell, tile.rows, tallies);
        add_cell_gains(tallies, table.cells[cell].tally, moments, sums);
        subtract(unlisted, tallies, unlisted);
        unlisted_whole = unlisted_whole - table.cells[cell].tally;
    }
    add_cell_gains(unlisted, unlisted_whole, moments, sums);
    gains = sums;
}

}  // namespace interloci::guided
