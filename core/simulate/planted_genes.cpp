#include "core/simulate/planted_genes.h"

#include <fmt/core.h>

#include <algorithm>

namespace interloci {

std::vector<PlantedGene> cut_into_genes(std::span<const Variant> variants, std::size_t size) {
    std::vector<PlantedGene> genes;
    for (Index snp = 0; snp < variants.size(); ++snp) {
        if (snp == 0 || genes.back().snps.size() == size || variants[snp].chrom != variants[snp - 1].chrom) {
            genes.push_back({fmt::format("gene{}", genes.size() + 1), {}});
        }
        genes.back().snps.push_back(snp);
    }
    return genes;
}

std::vector<Index> draw_gene_pairs(std::span<const PlantedGene> genes, std::span<const Variant> variants,
                                   const Interaction& interaction, const GeneFilter& may_be_causal,
                                   Random& random) {
    const std::size_t size = interaction.first_factor_size();
    const std::vector<double> frequencies = interaction.causal_frequencies();
    std::vector<Index> left = first_indices(genes.size());
    random.shuffle(left);
    std::vector<Index> snps;
    while (snps.size() < frequencies.size()) {
        const auto fits = [&](Index gene) {
            return genes[gene].snps.size() == size &&
                   may_be_causal(genes[gene], std::span(frequencies).subspan(snps.size(), size));
        };
        auto found = std::ranges::find_if(left, [&](Index gene) {
            return (snps.empty() ||
                    variants[genes[gene].snps.front()].chrom != variants[snps.back()].chrom) &&
                   fits(gene);
        });
        if (found == left.end()) {
            found = std::ranges::find_if(left, fits);
        }
        if (found == left.end()) {
            return {};
        }
        snps.insert(snps.end(), genes[*found].snps.begin(), genes[*found].snps.end());
        left.erase(found);
    }
    return snps;
}

}  // namespace interloci
