// A record's two-bit codes are GenotypeMatrix's own. Whatever follows its hard calls (phase, dosages, which
// ALT allele is meant) is not needed.
#include "core/io/plink/pgen_record.h"

#include <algorithm>
#include <bit>
#include <cstring>

namespace interloci {
namespace {

using Word = GenotypeMatrix::Word;
using Bytes = std::span<const unsigned char>;

enum Storage : unsigned { Plain, TwoCommonest, LikeBase, LikeSwappedBase, MostlyZero, Reserved };
constexpr unsigned storage_bits = 7;
constexpr unsigned other_track_bits = ~storage_bits;

/// Moves each of 32 bits to the low bit of a call.
Word spread(Word bits) {
    bits = (bits | (bits << 16)) & 0x0000FFFF0000FFFF;
    bits = (bits | (bits << 8)) & 0x00FF00FF00FF00FF;
    bits = (bits | (bits << 4)) & 0x0F0F0F0F0F0F0F0F;
    bits = (bits | (bits << 2)) & 0x3333333333333333;
    return (bits | (bits << 1)) & GenotypeMatrix::low_bits;
}

}  // namespace

std::size_t little_endian(Bytes bytes) {
    std::size_t number = 0;
    for (std::size_t place = 0; place < bytes.size(); ++place) {
        number |= std::size_t{bytes[place]} << (8 * place);
    }
    return number;
}

bool PgenDecoder::decode(std::size_t snp, unsigned type, Bytes record) {
    snp_ = snp;
    unread_ = record;
    const std::span<Word> row = calls_.row(snp);
    const unsigned storage = type & storage_bits;
    const bool follows_base = storage == LikeBase || storage == LikeSwappedBase;
    if (storage == Reserved || (follows_base && base_.empty())) {
        return false;
    }
    if (follows_base) {
        std::ranges::copy(base_, row.begin());
    } else {
        base_ = row;
    }
    if (storage >= MostlyZero) {
        std::ranges::fill(row, (storage - MostlyZero) * GenotypeMatrix::low_bits);
    }
    const bool is_read = storage == Plain
                             ? read_plain()
                             : (storage != TwoCommonest || read_two_commonest()) && read_differences();
    if (storage == LikeSwappedBase) {
        calls_.swap_alleles(snp);
    }
    calls_.clear_padding(snp);
    return is_read && (unread_.empty() || (type & other_track_bits) != 0);
}

bool PgenDecoder::take(std::size_t count, Bytes& bytes) {
    if (count > unread_.size()) {
        return false;
    }
    bytes = unread_.first(count);
    unread_ = unread_.subspan(count);
    return true;
}

/// Seven bits a byte, lowest first; the top bit says that more follow.
bool PgenDecoder::take_number(std::size_t& number) {
    number = 0;
    Bytes byte;
    for (unsigned shift = 0; shift < 32 && take(1, byte); shift += 7) {
        number |= std::size_t{byte[0] & 0x7FU} << shift;
        if (byte[0] < 0x80) {
            return true;
        }
    }
    return false;
}

bool PgenDecoder::read_plain() {
    Bytes bytes;
    if (!take((calls_.sample_count() + 3) / 4, bytes)) {
        return false;
    }
    std::memcpy(calls_.row(snp_).data(), bytes.data(), bytes.size());
    return true;
}

/// A byte of four times the lower call plus the step to the higher, then a bit a sample for the higher.
bool PgenDecoder::read_two_commonest() {
    Bytes pair;
    Bytes bits;
    if (!take(1, pair) || !take((calls_.sample_count() + 7) / 8, bits)) {
        return false;
    }
    const Word lower = pair[0] / 4;
    const Word step = pair[0] % 4;
    for (Word& word : calls_.row(snp_)) {
        const Bytes own = bits.first(std::min<std::size_t>(bits.size(), 4));
        word = lower * GenotypeMatrix::low_bits + step * spread(little_endian(own));
        bits = bits.subspan(own.size());
    }
    return step > 0 && lower + step <= missing_call;
}

/// A count; the first sample of each group of 64; the groups' sizes; the calls; and the steps between
/// samples.
bool PgenDecoder::read_differences() {
    constexpr std::size_t group_size = 64;
    const std::size_t samples = calls_.sample_count();
    const std::size_t sample_size = (std::bit_width(samples) + 7) / 8;
    std::size_t count = 0;
    if (!take_number(count) || count > samples) {
        return false;
    }
    const std::size_t groups = (count + group_size - 1) / group_size;
    Bytes firsts;
    Bytes sizes;
    Bytes calls;
    if (count > 0 &&
        !(take(groups * sample_size, firsts) && take(groups - 1, sizes) && take((count + 3) / 4, calls))) {
        return false;
    }
    std::size_t sample = 0;
    for (std::size_t entry = 0; entry < count; ++entry) {
        std::size_t step = 0;
        if (entry % group_size == 0) {
            sample = little_endian(firsts.subspan(entry / group_size * sample_size, sample_size));
        } else if (!take_number(step) || step == 0) {
            return false;
        }
        sample += step;
        if (sample >= samples) {
            return false;
        }
        calls_.set_call(snp_, sample, (calls[entry / 4] >> (2 * (entry % 4))) & 3);
    }
    return true;
}

}  // namespace interloci
