#include "core/marginal/call_sums.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

#include "core/base/cpu_clones.h"
#include "core/work/for_each_unit.h"

namespace interloci {
namespace {

unsigned usual_call(const GenotypeMatrix& genotypes, Index snp) {
    const double frequency = counted_allele_frequency(genotypes.count_calls(snp));
    return std::isnan(frequency) ? 0 : static_cast<unsigned>(std::lround(2 * frequency));
}

static_assert(std::endian::native == std::endian::little);

constexpr std::size_t samples_per_pass = GenotypeMatrix::calls_per_word;
constexpr std::size_t bytes_per_pass = samples_per_pass / 4;
constexpr std::size_t pattern_count = 81;

/// For each usual call, and each byte of four packed calls, those calls as a number in base 3.
constexpr auto pattern_numbers = [] {
    std::array<std::array<std::uint8_t, 256>, 3> numbers{};
    for (unsigned usual = 0; usual < 3; ++usual) {
        for (unsigned byte = 0; byte < 256; ++byte) {
            for (int sample = 3; sample >= 0; --sample) {
                const unsigned call = (byte >> (2 * sample)) & 3;
                numbers[usual][byte] = 3 * numbers[usual][byte] + (call == missing_call ? usual : call);
            }
        }
    }
    return numbers;
}();

using Sixteen [[gnu::vector_size(32), gnu::aligned(2), gnu::may_alias]] = std::int16_t;

/// One sum for each row of weights.
struct alignas(64) ShortSums {
    Sixteen low;
    Sixteen high;
};

[[gnu::always_inline]] inline void add_pass(const std::int16_t* weights, const std::uint8_t* patterns,
                                            std::span<ShortSums> sums) {
    std::array<std::array<ShortSums, pattern_count>, bytes_per_pass> tables;
    for (auto& table : tables) {
        table[0].low = table[0].high = Sixteen{};
        for (std::size_t known = 1; known < pattern_count; known *= 3, weights += CallSums::rows_at_once) {
            const Sixteen low = *reinterpret_cast<const Sixteen*>(weights);
            const Sixteen high = *reinterpret_cast<const Sixteen*>(weights + 16);
            for (std::size_t pattern = 0; pattern < known; ++pattern) {
                const Sixteen with_one_low = table[pattern].low + low;
                const Sixteen with_one_high = table[pattern].high + high;
                table[known + pattern].low = with_one_low;
                table[known + pattern].high = with_one_high;
                table[2 * known + pattern].low = with_one_low + low;
                table[2 * known + pattern].high = with_one_high + high;
            }
        }
    }
    for (ShortSums& sum : sums) {
        std::array<std::uint32_t, bytes_per_pass / 4> fours{};  // Loads are what limits this loop.
        std::memcpy(fours.data(), patterns, bytes_per_pass);
        Sixteen low = sum.low;
        Sixteen high = sum.high;
#pragma GCC unroll 8
        for (std::size_t byte = 0; byte < bytes_per_pass; ++byte) {
            const ShortSums& entry = tables[byte][fours[byte / 4] >> (8 * (byte % 4)) & 255];
            low += entry.low;
            high += entry.high;
        }
        sum.low = low;
        sum.high = high;
        patterns += bytes_per_pass;
    }
}

INTERLOCI_AVX2_CLONES
void add_pass_by_avx2(const std::int16_t* weights, const std::uint8_t* patterns, std::span<ShortSums> sums) {
    add_pass(weights, patterns, sums);
}

/// Moves the sums to wider ones, which are [SNP][row].
INTERLOCI_AVX2_CLONES
void carry(std::span<ShortSums> sums, std::int32_t* totals) {
    using WideSixteen [[gnu::vector_size(64), gnu::aligned(4), gnu::may_alias]] = std::int32_t;
    for (ShortSums& sum : sums) {
        *reinterpret_cast<WideSixteen*>(totals) += __builtin_convertvector(sum.low, WideSixteen);
        *reinterpret_cast<WideSixteen*>(totals + 16) += __builtin_convertvector(sum.high, WideSixteen);
        sum.low = sum.high = Sixteen{};
        totals += CallSums::rows_at_once;
    }
}

/// From 0 to 1, and unrelated to the places beside it.
float lottery(std::uint32_t place) {
    place = (place + 1) * 0x9e3779b1U;
    place = (place ^ (place >> 15)) * 0x85ebca6bU;
    return static_cast<float>(static_cast<std::int32_t>(place >> 20)) / 4096;
}

}  // namespace

void filled_calls(const GenotypeMatrix& genotypes, Index snp, std::span<float> calls) {
    const auto usual = static_cast<std::uint8_t>(usual_call(genotypes, snp));
    std::ranges::transform(genotypes.unpack(snp), calls.begin(),
                           [=](std::uint8_t call) { return call == missing_call ? usual : call; });
}

INTERLOCI_AVX2_CLONES
double round_to_bytes(std::span<float> values) {
    // Larger weights fill the kernel's short sums sooner.
    constexpr double usual_size = 12;
    constexpr double largest_size = 126;
    std::int32_t largest_bits = 0;  // Positive floats sort as their bits do, and this loop is vectorised.
    for (const float value : values) {
        largest_bits = std::max(largest_bits, std::bit_cast<std::int32_t>(std::abs(value)));
    }
    const double squares = dot_product(values, values);
    if (!std::isfinite(squares) || squares < 1e-30) {
        std::ranges::fill(values, 0);
        return 0;
    }
    const auto factor =
        static_cast<float>(std::min(usual_size * std::sqrt(static_cast<double>(values.size()) / squares),
                                    largest_size / std::bit_cast<float>(largest_bits)));
    for (std::size_t place = 0; place < values.size(); ++place) {
        const float raised = values[place] * factor + 128 + lottery(static_cast<std::uint32_t>(place));
        values[place] = static_cast<float>(static_cast<std::int32_t>(raised) - 128);
    }
    return factor;
}

CallSums::CallSums(const GenotypeMatrix& genotypes, std::span<const Index> snps, const KernelSet& kernels,
                   UnitRunner& runner)
    : is_portable_(&kernels == &portable_kernels),
      snps_(snps.size()),
      passes_((genotypes.sample_count() + samples_per_pass - 1) / samples_per_pass),
      patterns_(snps_ * passes_ * bytes_per_pass) {
    for_each_unit(runner, preparing_task(), tile_count(), [&](std::size_t tile) {
        fill_tile(tile, genotypes, snps.subspan(tile * snps_per_tile, snps_in(tile)));
    });
}

Message CallSums::preparing_task() {
    return Message::tr("Preparing the calls");
}

std::size_t CallSums::snps_in(std::size_t tile) const {
    return std::min(snps_per_tile, snps_ - tile * snps_per_tile);
}

std::size_t CallSums::start_of(std::size_t tile, std::size_t pass) const {
    return bytes_per_pass * (tile * snps_per_tile * passes_ + pass * snps_in(tile));
}

void CallSums::fill_tile(std::size_t tile, const GenotypeMatrix& genotypes, std::span<const Index> snps) {
    constexpr std::size_t passes_at_once = 512;  // So that a tile on disk need not all be in memory.
    std::vector<unsigned> usual(snps.size());
    std::ranges::transform(snps, usual.begin(), [&](Index snp) { return usual_call(genotypes, snp); });
    for (std::size_t first = 0; first < passes_; first += passes_at_once) {
        const std::size_t count = std::min(passes_at_once, passes_ - first);
        const std::span bytes =
            patterns_.part<std::uint8_t>(start_of(tile, first), bytes_per_pass * count * snps.size());
        for (std::size_t place = 0; place < snps.size(); ++place) {
            const std::span row = genotypes.row(snps[place]);
            const std::array<std::uint8_t, 256>& numbers = pattern_numbers.at(usual[place]);
            for (std::size_t pass = 0; pass < count; ++pass) {
                const GenotypeMatrix::Word calls = row[first + pass];
                for (std::size_t byte = 0; byte < bytes_per_pass; ++byte) {
                    bytes[bytes_per_pass * (pass * snps.size() + place) + byte] =
                        numbers[(calls >> (8 * byte)) & 255];
                }
            }
        }
    }
}

std::vector<CallSums::Weights> CallSums::prepare(const FloatMatrix& rounded) const {
    std::vector<Weights> groups;
    for (std::size_t first = 0; first < rounded.rows(); first += rows_at_once) {
        Weights& weights = groups.emplace_back();
        weights.by_sample.resize(passes_ * samples_per_pass * rows_at_once);
        weights.reach.resize(passes_);
        for (std::size_t pass = 0; pass < passes_; ++pass) {
            const std::size_t end = std::min((pass + 1) * samples_per_pass, rounded.columns());
            for (std::size_t row = first; row < std::min(first + rows_at_once, rounded.rows()); ++row) {
                const std::span values = rounded[row];
                std::int32_t sizes = 0;
                std::int32_t sum = 0;
                for (std::size_t sample = pass * samples_per_pass; sample < end; ++sample) {
                    const auto weight = static_cast<std::int16_t>(values[sample]);
                    weights.by_sample[sample * rows_at_once + row - first] = weight;
                    sizes += std::abs(weight);
                    sum += weight;
                }
                // Two copies for each weight of the prevailing sign, and none for the others.
                weights.reach[pass] = std::max(weights.reach[pass], sizes + std::abs(sum));
            }
        }
    }
    return groups;
}

FloatMatrix CallSums::of_tile(std::size_t tile, std::span<const Weights> weights, std::size_t rows) const {
    const std::size_t snps = snps_in(tile);
    FloatMatrix result(rows, snps);
    std::vector<ShortSums> sums(snps);
    for (std::size_t group = 0; group < weights.size(); ++group) {
        std::vector<std::int32_t> totals(snps * rows_at_once);
        std::int32_t reached = 0;
        for (std::size_t pass = 0; pass < passes_; ++pass) {
            if (reached + weights[group].reach[pass] > std::numeric_limits<std::int16_t>::max()) {
                carry(sums, totals.data());
                reached = 0;
            }
            reached += weights[group].reach[pass];
            const std::int16_t* of_pass = &weights[group].by_sample[pass * samples_per_pass * rows_at_once];
            const std::uint8_t* patterns =
                patterns_.part<std::uint8_t>(start_of(tile, pass), bytes_per_pass * snps).data();
            if (is_portable_) {
                add_pass(of_pass, patterns, sums);
            } else {
                add_pass_by_avx2(of_pass, patterns, sums);
            }
        }
        carry(sums, totals.data());
        for (std::size_t row = group * rows_at_once; row < std::min((group + 1) * rows_at_once, rows);
             ++row) {
            const std::span of_row = result[row];
            for (std::size_t snp = 0; snp < snps; ++snp) {
                of_row[snp] = static_cast<float>(totals[snp * rows_at_once + row % rows_at_once]);
            }
        }
    }
    return result;
}

}  // namespace interloci
