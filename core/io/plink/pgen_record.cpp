// A record's two-bit codes are GenotypeMatrix's own. After its hard calls come, if its type says so, which
// ALT allele is meant, the phases, the dosages, and their phases. Only the dosages are needed.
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

bool PgenDecoder::follows_base(unsigned type) {
    return (type & storage_bits) == LikeBase || (type & storage_bits) == LikeSwappedBase;
}

bool PgenDecoder::decode(unsigned type, Bytes record) {
    unread_ = record;
    calls_.drop_dosages(0);
    const std::span<Word> row = calls_.row(0);
    const unsigned storage = type & storage_bits;
    if (storage == Reserved || (follows_base(type) && base_.empty())) {
        return false;
    }
    if (follows_base(type)) {
        std::ranges::copy(base_, row.begin());
    }
    if (storage >= MostlyZero) {
        std::ranges::fill(row, (storage - MostlyZero) * GenotypeMatrix::low_bits);
    }
    const bool is_read = storage == Plain
                             ? read_plain()
                             : (storage != TwoCommonest || read_two_commonest()) && read_differences();
    if (storage == LikeSwappedBase) {
        calls_.swap_alleles(0);
    }
    calls_.clear_padding(0);
    if (!follows_base(type)) {
        base_.assign(row.begin(), row.end());
    }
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
    std::memcpy(calls_.row(0).data(), bytes.data(), bytes.size());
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
    for (Word& word : calls_.row(0)) {
        const Bytes own = bits.first(std::min<std::size_t>(bits.size(), 4));
        std::uint32_t higher = 0;
        if (own.size() == sizeof higher) {
            std::memcpy(&higher, own.data(), sizeof higher);
        } else {
            higher = little_endian(own);
        }
        word = lower * GenotypeMatrix::low_bits + step * spread(higher);
        bits = bits.subspan(own.size());
    }
    return step > 0 && lower + step <= missing_call;
}

/// A count; the first sample of each group of 64; the groups' sizes; any calls; and the steps between
/// samples.
template <class Visit>
bool PgenDecoder::read_sample_list(Bytes* calls, const Visit& visit) {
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
    if (count > 0 && (!take(groups * sample_size, firsts) || !take(groups - 1, sizes) ||
                      (calls != nullptr && !take((count + 3) / 4, *calls)))) {
        return false;
    }
    std::size_t sample = 0;
    for (std::size_t entry = 0; entry < count; ++entry) {
        std::size_t step = 0;
        if (entry % group_size == 0) {
            sample = little_endian(firsts.subspan(entry / group_size * sample_size, sample_size));
        } else if (!unread_.empty() && unread_[0] > 0 && unread_[0] < 0x80) {
            step = unread_[0];  // Most take one byte.
            unread_ = unread_.subspan(1);
        } else if (!take_number(step) || step == 0) {
            return false;
        }
        sample += step;
        if (sample >= samples) {
            return false;
        }
        visit(entry, sample);
    }
    return true;
}

bool PgenDecoder::read_differences() {
    Bytes calls;
    const std::span<Word> row = calls_.row(0);
    return read_sample_list(&calls, [&](std::size_t entry, std::size_t sample) {
        const Word call = (calls[entry / 4] >> (2 * (entry % 4))) & 3;
        const std::size_t shift = 2 * (sample % GenotypeMatrix::calls_per_word);
        Word& word = row[sample / GenotypeMatrix::calls_per_word];
        word = (word & ~(Word{3} << shift)) | (call << shift);
    });
}

/// A bit, and then one for each heterozygote. If the first is set, the others say which are phased, and a bit
/// for each of those follows.
bool PgenDecoder::skip_phases() {
    Bytes bits;
    if (!take(calls_.count_calls(0)[1] / 8 + 1, bits)) {
        return false;
    }
    std::size_t set = 0;
    for (const unsigned char byte : bits) {
        set += std::popcount(byte);
    }
    return (bits[0] & 1) == 0 || take((set - 1 + 7) / 8, bits);
}

/// The samples that have one, as a list or as a bit each, unless all do; and then two bytes for each.
bool PgenDecoder::decode_dosages(unsigned type, std::span<std::int32_t> units) {
    enum Track : unsigned { Phases = 0x10, Listed = 0x20, ForAll = 0x40, Marked = 0x60, DosagePhases = 0x80 };
    constexpr std::size_t no_dosage = 0xFFFF;
    const unsigned track = type & Marked;
    std::vector<Index> samples = track == ForAll ? first_indices(units.size()) : std::vector<Index>();
    Bytes marks;
    const auto list = [&](std::size_t /*entry*/, std::size_t sample) { samples.push_back(sample); };
    if (((type & Phases) != 0 && !skip_phases()) || (track == Listed && !read_sample_list(nullptr, list)) ||
        (track == Marked && !take((units.size() + 7) / 8, marks))) {
        return false;
    }
    for (std::size_t sample = 0; sample < units.size(); ++sample) {
        const std::uint8_t call = calls_.call(0, sample);
        units[sample] = call == missing_call ? missing_dosage : call * dosage_steps;
        if (track == Marked && ((marks[sample / 8] >> (sample % 8)) & 1) != 0) {
            samples.push_back(sample);
        }
    }
    Bytes values;
    if (!take(2 * samples.size(), values)) {
        return false;
    }
    for (std::size_t entry = 0; entry < samples.size(); ++entry) {
        const std::size_t value = values[2 * entry] + 256U * values[2 * entry + 1];
        if (value <= std::size_t{2} * dosage_steps) {
            units[samples[entry]] = static_cast<std::int32_t>(value);
        } else if (value != no_dosage || track != ForAll) {
            return false;
        }
    }
    return unread_.empty() || (type & DosagePhases) != 0;
}

}  // namespace interloci
