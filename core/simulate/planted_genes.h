#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/base/random.h"
#include "core/simulate/interaction.h"

// The genes of a study in which two genes interact.
namespace interloci {

/// Some neighbouring SNPs of one chromosome.
struct PlantedGene {
    std::string name;
    std::vector<Index> snps;
};

/// Cuts each chromosome into genes of `size` SNPs. Its last gene may have fewer.
std::vector<PlantedGene> cut_into_genes(std::span<const Variant> variants, std::size_t size);

/// Whether a gene may be causal, given the frequencies that were asked of its SNPs.
using GeneFilter = std::function<bool(const PlantedGene&, std::span<const double>)>;

/// The SNPs of two genes for each interaction, on different chromosomes where that can be. Empty if too few
/// genes pass the filter.
std::vector<Index> draw_gene_pairs(std::span<const PlantedGene> genes, std::span<const Variant> variants,
                                   const Interaction& interaction, const GeneFilter& may_be_causal,
                                   Random& random);

}  // namespace interloci
