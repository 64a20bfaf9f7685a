#include "core/refine/exhaustive/word_counter.h"

#include <array>
#include <cmath>

namespace interloci::exhaustive {
namespace {

std::uint32_t* room_in(AlignedVector<std::uint32_t>& memory, std::size_t size) {
    if (memory.size() < size) {
        memory = AlignedVector<std::uint32_t>();
        memory.resize(size);
    }
    return memory.data();
}

}  // namespace

SplitWeights WordCounter::split_for(const SearchPanel& panel, std::size_t order) {
    // About three samples in ten carry the last SNP, and they fall into two groups in each of the stem's
    // cells.
    const double share = 0.3 / 2 / std::pow(3, order - 3);
    return {panel.weights(), share * static_cast<double>(panel.sample_count())};
}

WordCounter::WordCounter(const SearchPanel& panel, const SplitWeights& split, SetScore score,
                         const SetKernels& kernels)
    : panel_(panel),
      score_(score),
      kernels_(kernels),
      groups_(panel, split, kernels.samples_per_word),
      no_carriers_(panel.row(0).size()),
      sample_rows_((panel.sample_count() + samples_per_transpose) * words_per_sample) {}

void WordCounter::begin_tile(const PairTile& tile) {
    std::array<const GenotypeMatrix::Word*, 2 * tile_edge> snp_rows{};
    planes_ = 2;
    for (std::size_t snp = 0; snp < snp_rows.size(); ++snp) {
        const bool is_row = snp < tile_edge;
        const std::size_t place = (is_row ? tile.first_row : tile.first_lane) + snp % tile_edge;
        const bool is_used = snp % tile_edge < (is_row ? tile.rows : tile.lanes());
        snp_rows[snp] = is_used ? panel_.row(place).data() : no_carriers_.data();
        if (is_used && panel_.has_missing(place)) {
            planes_ = 3;
        }
    }
    kernels_.transpose_tile(snp_rows.data(), panel_.sample_count(), sample_rows_.data());
}

void WordCounter::begin_stem(const PairTile& tile, const PrefixCells& stem) {
    const std::size_t lanes = (tile.lanes() + widest_vector - 1) / widest_vector * widest_vector;
    stem_ = &stem;
    stem_tables_ = {room_in(stem_sums_, 18 * stem.count() * tile.rows * lanes), stem.count(), tile.rows};
    groups_.group_everyone(stem);
    kernels_.count_stem(shape_of(tile, planes_), job_of_groups(), stem_tables_);
}

void WordCounter::sum_terms(const PairTile& tile, std::size_t last, TileTerms& terms) {
    groups_.group_carriers(*stem_, last);
    kernels_.sum_tile(score_, shape_of(tile, planes_), job_of_groups(), stem_tables_, terms);
}

WordJob WordCounter::job_of_groups() {
    const std::size_t words = groups_.samples().size() / kernels_.samples_per_word;
    return {sample_rows_.data(),
            groups_.samples().data(),
            groups_.samples().size(),
            groups_.runs().data(),
            groups_.groups().data(),
            groups_.groups().size(),
            room_in(words_, words * 3 * 2 * tile_edge),
            room_in(margins_, groups_.groups().size() * 6 * 2 * tile_edge)};
}

}  // namespace interloci::exhaustive
