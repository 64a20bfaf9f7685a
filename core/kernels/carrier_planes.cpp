#include "core/kernels/carrier_planes.h"

#include <algorithm>

namespace interloci {

CarrierPlanes::CarrierPlanes(const GenotypeMatrix& genotypes, std::span<const Index> snps,
                             const KernelSet& kernels)
    : kernels_(kernels),
      snp_count_(snps.size()),
      samples_(genotypes.sample_count()),
      has_missing_((snps.size() + lanes() - 1) / lanes()) {
    words_ = LargeBuffer(first_word(block_count()) * sizeof(std::uint32_t) + LargeBuffer::cache_line);
    start_ = words_.bytes_to_cache_line() / sizeof(std::uint32_t);
    for (std::size_t block = 0; block < block_count(); ++block) {
        build(block, genotypes,
              snps.subspan(block * lanes(), std::min(lanes(), snps.size() - block * lanes())));
    }
}

/// The SNPs' calls are gathered a stretch at a time, so that they need not all be in memory at once.
void CarrierPlanes::build(std::size_t block, const GenotypeMatrix& genotypes, std::span<const Index> snps) {
    constexpr std::size_t per_word = GenotypeMatrix::calls_per_word;
    const std::size_t stretch = std::min<std::size_t>(genotypes.words_per_snp(), 520);
    has_missing_[block] =
        std::ranges::any_of(snps, [&](Index snp) { return genotypes.count_calls(snp)[missing_call] > 0; });
    std::vector<GenotypeMatrix::Word> gathered(lanes() * stretch);
    std::vector<const GenotypeMatrix::Word*> snp_rows(lanes());
    for (std::size_t first = 0; first < samples_; first += stretch * per_word) {
        const std::size_t count = std::min(stretch * per_word, samples_ - first);
        for (std::size_t lane = 0; lane < lanes(); ++lane) {
            snp_rows[lane] = &gathered[lane * stretch];
            if (lane < snps.size()) {
                std::copy_n(&genotypes.row(snps[lane])[first / per_word], (count + per_word - 1) / per_word,
                            &gathered[lane * stretch]);
            }
        }
        const std::span rows =
            words_.part<std::uint32_t>(first_word(block) + first * row_words(), count * row_words());
        kernels_.build_planes({snp_rows.data(), count, rows.data()});
    }
}

const std::uint32_t* CarrierPlanes::rows_of(std::size_t block, std::size_t first, std::size_t end) const {
    const std::size_t skipped = first * row_words();
    return words_.part<std::uint32_t>(first_word(block) + skipped, (end - first) * row_words()).data() -
           skipped;
}

void CarrierPlanes::sum_rows(std::size_t block, const RowList& list, std::int32_t* sums, std::size_t stride,
                             AlignedVector<std::uint32_t>& scratch) const {
    if (list.chunk_count() > 0) {
        count(block, list, sums, stride, false, scratch);
        return;
    }
    for (std::size_t plane = 0; plane < plane_count; ++plane) {
        std::fill_n(sums + plane * stride, lanes(), 0);
    }
}

void CarrierPlanes::add_rows(std::size_t block, const RowList& list, std::int32_t* sums, std::size_t stride,
                             AlignedVector<std::uint32_t>& scratch) const {
    if (list.chunk_count() > 0) {
        count(block, list, sums, stride, true, scratch);
    }
}

void CarrierPlanes::count(std::size_t block, const RowList& list, std::int32_t* sums, std::size_t stride,
                          bool adds, AlignedVector<std::uint32_t>& scratch) const {
    scratch.resize(std::max(scratch.size(), list.chunk_count() * plane_count * lanes() / 32));
    kernels_.sum_rows({rows_of(block, list.first_sample(), list.end_sample()), has_missing_[block],
                       list.samples(), list.digits().data(), list.digits().size(), scratch.data(), sums,
                       stride, adds});
}

}  // namespace interloci
