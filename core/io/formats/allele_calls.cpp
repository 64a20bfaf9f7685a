#include "core/io/formats/allele_calls.h"

#include <utility>

namespace interloci {

void count_minor_alleles(RawFileset& fileset) {
    for (std::size_t snp = 0; snp < fileset.variants.size(); ++snp) {
        Variant& variant = fileset.variants[snp];
        const CallCounts counts = fileset.calls.count_calls(snp);
        if (counts[2] > counts[0]) {
            fileset.calls.swap_alleles(snp);
            std::swap(variant.counted_allele, variant.other_allele);
        }
        for (std::string* allele : {&variant.counted_allele, &variant.other_allele}) {
            if (allele->empty()) {
                *allele = "0";
            }
        }
    }
}

}  // namespace interloci
