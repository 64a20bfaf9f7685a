#include "core/background/markers.h"

#include <algorithm>

#include "core/qc/inheritance.h"

namespace interloci {

std::vector<Index> background_markers(const GenotypeMatrix& genotypes, std::span<const Variant> variants) {
    constexpr double lowest_frequency = 0.01;
    std::vector<Index> usable = first_indices(variants.size());
    if (const std::vector<Inheritance> kinds = inheritance_of(variants);
        std::ranges::any_of(kinds, is_autosomal)) {
        std::erase_if(usable, [&](Index snp) { return !is_autosomal(kinds[snp]); });
    }
    std::erase_if(usable, [&](Index snp) {
        const CallCounts counts = genotypes.count_calls(snp);
        const double frequency = counted_allele_frequency(counts);
        return !(std::min(frequency, 1 - frequency) >= lowest_frequency) || counts[0] + counts[2] == 0;
    });
    std::vector<Index> spaced(std::min(usable.size(), most_background_markers));
    for (std::size_t place = 0; place < spaced.size(); ++place) {
        spaced[place] = usable[place * usable.size() / spaced.size()];
    }
    return spaced;
}

std::vector<int> genome_parts(std::span<const Variant> variants) {
    constexpr std::size_t most_chromosomes = 40;
    constexpr std::size_t pooled_parts = 24;
    constexpr std::size_t stretches = 10;
    const std::vector<ChromosomeSnps> chromosomes = group_by_chromosome(variants);
    std::vector<int> parts(variants.size());
    std::size_t before = 0;
    for (std::size_t number = 0; number < chromosomes.size(); ++number) {
        const std::vector<Index>& snps = chromosomes[number].snps;
        const std::size_t part =
            chromosomes.size() > most_chromosomes ? before * pooled_parts / variants.size() : number;
        for (std::size_t place = 0; place < snps.size(); ++place) {
            parts[snps[place]] =
                static_cast<int>(chromosomes.size() == 1 ? place * stretches / snps.size() : part);
        }
        before += snps.size();
    }
    return parts;
}

std::vector<double> centred_calls(const GenotypeMatrix& genotypes, Index snp) {
    const double mean = 2 * counted_allele_frequency(genotypes.count_calls(snp));
    std::vector<double> values(genotypes.sample_count());
    std::ranges::transform(genotypes.unpack(snp), values.begin(),
                           [=](std::uint8_t call) { return call == missing_call ? 0 : call - mean; });
    return values;
}

}  // namespace interloci
