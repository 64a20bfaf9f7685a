#include "core/genotype/variant.h"

#include <string_view>
#include <unordered_map>

namespace interloci {

std::vector<ChromosomeSnps> group_by_chromosome(std::span<const Variant> variants) {
    std::vector<ChromosomeSnps> chromosomes;
    std::unordered_map<std::string_view, std::size_t> places;
    std::size_t place = 0;
    for (Index snp = 0; snp < variants.size(); ++snp) {
        const std::string& name = variants[snp].chrom;
        // Most SNPs follow one of their own chromosome, and need no look-up.
        if (chromosomes.empty() || chromosomes[place].name != name) {
            place = places.try_emplace(name, chromosomes.size()).first->second;
            if (place == chromosomes.size()) {
                chromosomes.push_back({name, {}});
            }
        }
        chromosomes[place].snps.push_back(snp);
    }
    return chromosomes;
}

}  // namespace interloci
