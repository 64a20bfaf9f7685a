#include "core/qc/sample_planes.h"

#include <algorithm>
#include <bit>

namespace interloci {
namespace {

using Word = GenotypeMatrix::Word;
constexpr std::size_t word_bits = 64;

/// Bit b of word w becomes bit w of word b, by swapping ever smaller off-diagonal blocks.
void transpose(std::array<Word, word_bits>& square) {
    Word low_half = 0xFFFFFFFF;
    for (std::size_t step = word_bits / 2; step > 0; step /= 2, low_half ^= low_half << step) {
        for (std::size_t row = 0; row < word_bits; row = (row + step + 1) & ~step) {
            const Word swapped = ((square[row] >> step) ^ square[row + step]) & low_half;
            square[row] ^= swapped << step;
            square[row + step] ^= swapped;
        }
    }
}

}  // namespace

SamplePlanes::SamplePlanes(const GenotypeMatrix& genotypes, std::span<const Index> snps)
    : batches_per_sample_((snps.size() + PlaneBatch::snps - 1) / PlaneBatch::snps),
      batches_(genotypes.sample_count() * batches_per_sample_),
      call_rates_(genotypes.sample_count()) {
    std::vector<int> heterozygous(genotypes.sample_count());
    for (std::size_t first = 0; first < snps.size(); first += word_bits) {
        const std::size_t batch = first / PlaneBatch::snps;
        const std::size_t place = first / word_bits % PlaneBatch::words;
        for (std::size_t word = 0; word < genotypes.words_per_snp(); ++word) {
            std::array<Word, word_bits> square{};
            for (std::size_t row = 0; row < word_bits; ++row) {
                square[row] = first + row < snps.size() ? genotypes.row(snps[first + row])[word] : ~Word{0};
            }
            transpose(square);
            const std::size_t begin = word * GenotypeMatrix::calls_per_word;
            const std::size_t end =
                std::min(begin + GenotypeMatrix::calls_per_word, genotypes.sample_count());
            for (std::size_t sample = begin; sample < end; ++sample) {
                const Word low = square[2 * (sample - begin)];
                const Word high = square[2 * (sample - begin) + 1];
                PlaneBatch& planes = batches_[sample * batches_per_sample_ + batch];
                planes.heterozygous[place] = low & ~high;
                planes.no_copy[place] = ~low & ~high;
                planes.two_copies[place] = ~low & high;
                heterozygous[sample] += std::popcount(low & ~high);
                planes.heterozygous_so_far = heterozygous[sample];
                call_rates_[sample] += static_cast<float>(std::popcount(~(low & high)));
            }
        }
    }
    for (float& rate : call_rates_) {
        rate /= static_cast<float>(snps.size());
    }
}

}  // namespace interloci
