#include "core/io/formats/call_rows.h"

#include <algorithm>
#include <utility>

#include "core/io/stream/limits.h"

namespace interloci {
namespace {

using Word = GenotypeMatrix::Word;
constexpr std::size_t calls_per_word = GenotypeMatrix::calls_per_word;

}  // namespace

void append_snp(GenotypeMatrix& matrix, std::span<const std::uint8_t> calls,
                const std::filesystem::path& file, Reading& reading) {
    const std::size_t snp = matrix.snp_count();
    reading.grow(matrix, snp + 1, calls.size(), file);
    for (Word& word : matrix.row(snp)) {
        const std::size_t count = std::min(calls.size(), calls_per_word);
        Word packed = 0;
        for (std::size_t place = 0; place < count; ++place) {
            packed |= Word{calls[place]} << (2 * place);
        }
        word = packed;
        calls = calls.subspan(count);
    }
}

void reserve_samples(GenotypeMatrix& matrix, std::size_t snps, std::size_t samples,
                     const std::filesystem::path& file, Reading& reading) {
    if (samples > matrix.sample_count()) {
        const std::size_t words = (samples + matrix.sample_count() / 8) / calls_per_word + 1;
        const std::size_t room = std::min<std::size_t>(words * calls_per_word, sample_limit.most);
        reading.grow(matrix, snps, std::max(room, samples), file);
    }
}

SampleRows::SampleRows(std::size_t snp_count, std::filesystem::path file, Reading& reading)
    : file_(std::move(file)), reading_(reading), words_(snp_count) {}

void SampleRows::append(std::span<const std::uint8_t> calls) {
    const std::size_t shift = 2 * (sample_count_ % calls_per_word);
    for (std::size_t snp = 0; snp < words_.size(); ++snp) {
        words_[snp] |= Word{calls[snp]} << shift;
    }
    if (++sample_count_ % calls_per_word == 0) {
        flush();
    }
}

void SampleRows::flush() {
    reserve_samples(matrix_, words_.size(), sample_count_, file_, reading_);
    for (std::size_t snp = 0; snp < words_.size(); ++snp) {
        matrix_.row(snp)[(sample_count_ - 1) / calls_per_word] = std::exchange(words_[snp], 0);
    }
}

GenotypeMatrix SampleRows::finish() {
    if (sample_count_ % calls_per_word != 0) {
        flush();
    }
    matrix_.keep_samples(first_indices(sample_count_));
    return std::move(matrix_);
}

}  // namespace interloci
