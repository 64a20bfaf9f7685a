#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/io/formats/fileset.h"
#include "core/io/stream/reading.h"

namespace interloci {

/// Tells the alleles of a .ped or .tped from its codes for a missing call. Some codes can be either: "- -" is
/// Illumina's missing call, and also a homozygous deletion. The whole file decides those.
class NoCallCodes {
public:
    enum class Kind { Allele, Missing, Ambiguous };

    /// If a code is `given`, no other is missing.
    explicit NoCallCodes(std::string_view given);

    /// `allele` must not be empty.
    Kind kind_of(std::string_view allele) {
        return opens_a_code_[static_cast<unsigned char>(allele[0])] ? look_up(allele) : Kind::Allele;
    }

    /// The call for two copies of an ambiguous code. It is missing for now, unless the SNP has that allele.
    std::uint8_t ambiguous_call(std::string_view code, RawFileset& fileset, Index snp, Index sample);

    /// After the last call: fills in those whose code has proved to be an allele, and warns of the rest.
    void resolve(RawFileset& fileset, const Reading& reading);

private:
    struct Cell {
        Index snp;
        Index sample;
    };
    struct Uses {
        std::deque<Cell> undecided;
        std::uint64_t missing = 0;
    };

    Kind look_up(std::string_view allele);

    std::vector<std::string_view> missing_;
    std::vector<std::string_view> ambiguous_;
    std::array<bool, 256> opens_a_code_{};  ///< By first byte.
    bool has_plain_no_calls_ = false;
    std::map<std::string, Uses> uses_;  ///< By ambiguous code.
};

}  // namespace interloci
