#include "core/genotype/packed_rows.h"

#include <algorithm>

#include "core/base/cpu_clones.h"

namespace interloci {
namespace {

using Word = GenotypeMatrix::Word;
constexpr std::size_t calls_per_word = GenotypeMatrix::calls_per_word;
constexpr Word byte_ones = 0x0101010101010101;

/// For a word with only low bits of calls set: how many in each byte. Unlike the population-count
/// instruction, shifts and additions work on several words at once.
constexpr Word count_by_byte(Word bits) {
    const Word by_nibble = (bits + (bits >> 2)) & (0x33 * byte_ones);
    return (by_nibble + (by_nibble >> 4)) & (0x0F * byte_ones);
}

constexpr std::uint32_t sum_of_bytes(Word bytes) {
    constexpr Word pair_ones = 0x0001000100010001;
    const Word pairs = (bytes & (0xFF * pair_ones)) + ((bytes >> 8) & (0xFF * pair_ones));
    return (pairs * pair_ones) >> 48;
}

/// Fills `target` from the bits of `source` that begin `shift` bits in.
inline void copy_shifted(const Word* __restrict source, std::size_t shift, Word* __restrict target,
                         std::size_t words) {
    if (shift == 0) {
        std::copy_n(source, words, target);
        return;
    }
    for (std::size_t word = 0; word < words; ++word) {
        target[word] = (source[word] >> shift) | (source[word + 1] << (64 - shift));
    }
}

bool are_neighbours(std::span<const Index> samples) {
    return std::ranges::adjacent_find(samples, [](Index one, Index next) { return next != one + 1; }) ==
           samples.end();
}

}  // namespace

INTERLOCI_AVX2_CLONES CallCounts count_nonzero_calls(std::span<const Word> row, std::span<const Word> mask) {
    constexpr std::size_t block_words = 60;  // A word adds at most 4 to a byte.
    CallCounts counts{};
    for (std::size_t first = 0; first < row.size(); first += block_words) {
        Word low = 0;
        Word high = 0;
        Word both = 0;
        const std::size_t end = std::min(first + block_words, row.size());
        for (std::size_t word = first; word < end; ++word) {
            const Word members = mask.empty() ? GenotypeMatrix::low_bits : mask[word];
            const Word low_bits = row[word] & members;
            const Word high_bits = (row[word] >> 1) & members;
            low += count_by_byte(low_bits);
            high += count_by_byte(high_bits);
            both += count_by_byte(low_bits & high_bits);
        }
        counts[1] += sum_of_bytes(low - both);
        counts[2] += sum_of_bytes(high - both);
        counts[missing_call] += sum_of_bytes(both);
    }
    return counts;
}

SampleSelection::SampleSelection(std::span<const Index> samples) : samples_(samples.begin(), samples.end()) {
    const auto add = [](std::vector<Run>& runs, const Run& run, bool may_join) {
        if (may_join && !runs.empty() && runs.back().from + runs.back().length == run.from &&
            runs.back().to + runs.back().length == run.to) {
            runs.back().length += run.length;
        } else {
            runs.push_back(run);
        }
    };
    for (std::size_t first = 0; first < samples.size(); first += calls_per_word) {
        const std::size_t end = std::min(first + calls_per_word, samples.size());
        if (end - first == calls_per_word && are_neighbours(samples.subspan(first, calls_per_word))) {
            add(whole_words_, {samples[first], first, calls_per_word}, true);
            continue;
        }
        for (std::size_t to = first; to < end; ++to) {
            add(pieces_, {samples[to], to, 1}, to != first && samples[to] % calls_per_word != 0);
        }
    }
}

void SampleSelection::copy(std::span<const Word> source, std::span<Word> target) const {
    std::ranges::fill(target, 0);
    for (const Run& run : whole_words_) {
        copy_shifted(&source[run.from / calls_per_word], 2 * (run.from % calls_per_word),
                     &target[run.to / calls_per_word], run.length / calls_per_word);
    }
    for (const Run& run : pieces_) {
        const Word calls = source[run.from / calls_per_word] >> (2 * (run.from % calls_per_word));
        const Word kept = ~Word{0} >> (2 * (calls_per_word - run.length));
        target[run.to / calls_per_word] |= (calls & kept) << (2 * (run.to % calls_per_word));
    }
}

GenotypeMatrix calls_among(const GenotypeMatrix& genotypes, std::span<const Index> snps,
                           std::span<const Index> samples) {
    const SampleSelection selection(samples);
    GenotypeMatrix calls(snps.size(), samples.size());
    for (std::size_t row = 0; row < snps.size(); ++row) {
        selection.copy(genotypes.row(snps[row]), calls.row(row));
    }
    return calls;
}

}  // namespace interloci
