#pragma once

#include <cstddef>
#include <span>

#include "core/genotype/genotype_matrix.h"

namespace interloci {

/// Decodes the hard calls of a .pgen's records, which must come in order, since one may list only how it
/// differs from an earlier one. The format is that of Chang's "PLINK 2 File Format Specification Draft".
class PgenDecoder {
public:
    explicit PgenDecoder(GenotypeMatrix& calls) : calls_(calls) {}

    /// Fills the SNP's row with copies of any ALT allele. False for a damaged record.
    bool decode(std::size_t snp, unsigned type, std::span<const unsigned char> record);

private:
    bool take(std::size_t count, std::span<const unsigned char>& bytes);
    bool take_number(std::size_t& number);
    bool read_plain();
    bool read_two_commonest();
    bool read_differences();

    GenotypeMatrix& calls_;
    std::size_t snp_ = 0;
    std::span<const unsigned char> unread_;
    /// The last SNP that was not stored as differences from another (LD-compressed), if any.
    std::span<const GenotypeMatrix::Word> base_;
};

/// The unsigned little-endian number in up to eight bytes.
std::size_t little_endian(std::span<const unsigned char> bytes);

}  // namespace interloci
