#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "core/io/formats/fileset.h"

// For formats that write out each call's alleles, and so name a SNP's alleles only as they occur.
namespace interloci {

/// What copies_in gives for a third allele.
inline constexpr unsigned third_allele = 4;

/// 1 for the variant's counted allele and 0 for its other one. A new allele is stored in whichever of the two
/// is still empty. `allele` must not be empty.
inline unsigned copies_in(std::string_view allele, Variant& variant) {
    const auto is_it = [&](const std::string& known) {
        return known.size() == allele.size() && known[0] == allele[0] &&
               (allele.size() == 1 || known == allele);
    };
    const bool is_counted = is_it(variant.counted_allele);
    const bool is_other = is_it(variant.other_allele);
    if (is_counted != is_other) {
        return is_counted ? 1 : 0;
    }
    if (variant.other_allele.empty()) {
        variant.other_allele = allele;
        return 0;
    }
    if (variant.counted_allele.empty()) {
        variant.counted_allele = allele;
        return 1;
    }
    return third_allele;
}

/// The call for two alleles, neither of them missing. A third allele marks the SNP as multiallelic.
inline std::uint8_t call_of_alleles(std::string_view first, std::string_view second, RawFileset& fileset,
                                    std::size_t snp) {
    Variant& variant = fileset.variants[snp];
    const unsigned in_first = copies_in(first, variant);
    const unsigned copies = in_first + copies_in(second, variant);
    if (copies >= third_allele) {
        fileset.mark_multiallelic(snp);
        return missing_call;
    }
    return static_cast<std::uint8_t>(copies);
}

/// After the last call: counts each SNP's minor allele, and names an allele that never occurred 0.
void count_minor_alleles(RawFileset& fileset);

}  // namespace interloci
