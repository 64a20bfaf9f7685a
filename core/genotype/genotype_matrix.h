#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/base/large_buffer.h"
#include "core/base/shared_row.h"

namespace interloci {

/// A SNP's or a sample's place in file order.
using Index = std::uint32_t;

/// A call is 0, 1 or 2 copies of the SNP's counted allele, or this.
inline constexpr std::uint8_t missing_call = 3;

/// How many samples have each call, indexed by the call.
using CallCounts = std::array<std::uint32_t, 4>;

/// In a list of dosages that are whole numbers of steps.
inline constexpr std::int32_t missing_dosage = -1;

class SampleSelection;

/// Calls packed two bits each, one row a SNP. Sample s is bits 2(s % 32) and up of word s / 32 of the row.
/// The bits after the last sample are always zero.
///
/// A SNP may have dosages too. Its calls are then best guesses, the nearest whole numbers, and each sample
/// has an offset from its call. Selecting, copying and swapping alleles take the dosages along.
class GenotypeMatrix {
public:
    using Word = std::uint64_t;
    static constexpr std::size_t calls_per_word = 32;
    static constexpr Word low_bits = 0x5555555555555555;

    GenotypeMatrix() = default;
    /// Every call starts as 0.
    GenotypeMatrix(std::size_t snp_count, std::size_t sample_count);

    std::size_t snp_count() const { return snp_count_; }
    std::size_t sample_count() const { return sample_count_; }
    std::size_t words_per_snp() const { return words_per_snp_; }

    std::span<const Word> row(std::size_t snp) const {
        return words_.part<Word>(snp * words_per_snp_, words_per_snp_);
    }
    /// A writer must call clear_padding() if it may have set bits after the last sample.
    std::span<Word> row(std::size_t snp) { return words_.part<Word>(snp * words_per_snp_, words_per_snp_); }
    void clear_padding(std::size_t snp);

    std::uint8_t call(std::size_t snp, std::size_t sample) const {
        return (row(snp)[sample / calls_per_word] >> (2 * (sample % calls_per_word))) & 3;
    }
    void set_call(std::size_t snp, std::size_t sample, std::uint8_t call);

    /// The low bit of each of the word's calls that equals `call`. For call 0 that includes the padding.
    static constexpr Word matching(Word word, unsigned call) {
        const Word difference = word ^ (call * low_bits);
        return ~(difference | (difference >> 1)) & low_bits;
    }

    /// One byte a sample.
    std::vector<std::uint8_t> unpack(std::size_t snp) const;

    /// Sets the SNP's calls and dosages. A copy of the allele is `steps` units, of which there are at most
    /// 65,535.
    void set_dosages(std::size_t snp, std::span<const std::int32_t> units, std::int32_t steps);
    /// Leaves the SNP its calls.
    void drop_dosages(std::size_t snp);
    /// Whether dosages were ever set, even if all were whole numbers.
    bool is_from_dosages() const { return !dosages_.empty(); }
    /// Whether any of the SNP's dosages differs from its call.
    bool has_dosages(std::size_t snp) const { return is_from_dosages() && !dosages_[snp].offsets.empty(); }
    bool any_has_dosages(std::span<const Index> snps) const;
    std::size_t dosage_snp_count() const;
    /// One a sample, with NaN for a missing call. A SNP with no dosages gives its calls.
    std::vector<double> dosages(std::size_t snp) const;
    /// Of the calls and the dosages.
    double bytes() const;
    bool is_on_disk() const { return words_.is_on_disk(); }

    /// A row-shaped set of samples, with the low bit of each member's call set.
    std::vector<Word> sample_mask(std::span<const Index> samples) const;
    CallCounts count_calls(std::size_t snp) const;
    CallCounts count_calls(std::size_t snp, std::span<const Word> sample_mask) const;

    /// Counts the other allele: swaps calls 0 and 2.
    void swap_alleles(std::size_t snp);

    /// Copies, in the order given.
    GenotypeMatrix select_snps(std::span<const Index> snps) const;
    GenotypeMatrix select_samples(std::span<const Index> samples) const;

    /// Drop the rest in place, with no second copy of the matrix. The lists must ascend.
    void keep_snps(std::span<const Index> snps);
    void keep_samples(std::span<const Index> samples);

    /// Adds SNPs at the end, in place, with missing calls, or samples if there are no dosages. One more SNP
    /// takes the time of one row.
    void grow(std::size_t snp_count, std::size_t sample_count);
    /// Replaces a row by one of another matrix: by all of it, or by some of its samples.
    void copy_row(std::size_t snp, const GenotypeMatrix& source, std::size_t source_snp,
                  const SampleSelection* samples = nullptr);

    bool operator==(const GenotypeMatrix&) const = default;

private:
    /// A dosage is its call + offset / steps. Copies share the offsets, and a swap of alleles negates the
    /// steps.
    struct DosageRow {
        SharedRow offsets{};  ///< Empty if all would be 0.
        std::int32_t steps = 0;

        static DosageRow of(std::vector<std::int16_t> offsets, std::int32_t steps);
        DosageRow among(std::span<const Index> samples) const;
        bool operator==(const DosageRow& other) const;
    };

    std::size_t snp_count_ = 0;
    std::size_t sample_count_ = 0;
    std::size_t words_per_snp_ = 0;
    LargeBuffer words_;
    std::vector<DosageRow> dosages_;  ///< One a SNP, or none.
};

/// Eight calls, from two bits each to a byte each.
constexpr std::uint64_t calls_as_bytes(std::uint64_t calls) {
    calls = (calls | (calls << 24)) & 0x000000ff000000ff;
    calls = (calls | (calls << 12)) & 0x000f000f000f000f;
    return (calls | (calls << 6)) & 0x0303030303030303;
}

/// The counted allele's share of the called alleles; NaN with no calls.
double counted_allele_frequency(const CallCounts& counts);

/// 0, 1, …, count − 1.
std::vector<Index> first_indices(std::size_t count);

/// Up to `most` of the items, evenly spaced.
std::vector<Index> evenly_spaced(std::span<const Index> items, std::size_t most);

}  // namespace interloci
