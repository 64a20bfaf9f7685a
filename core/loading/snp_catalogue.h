#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "core/genotype/variant.h"
#include "core/io/genes/gene_table.h"

// From the genes, regions and SNPs that a user names to the list of SNPs that a command takes.
namespace interloci {

struct SnpCatalogue {
    std::vector<Variant> variants;
    std::shared_ptr<const GeneTable> genes;  ///< Null where none are known.
    ChromosomeSet chromosomes{};
};

struct NamedSnps {
    std::vector<std::string> snps;          ///< In the catalogue's order, each once.
    std::vector<std::string> unknown;       ///< Names that are no SNP, region or gene.
    std::vector<std::string> without_snps;  ///< Genes and regions that hold no SNP.
    std::vector<Index> places;              ///< Those of `snps` in the catalogue.
};

/// A gene takes in the SNPs this near to it.
inline constexpr std::int64_t gene_flank = 50'000;

/// `names` holds SNP IDs, gene symbols and regions such as 6:32,000,000-33,500,000 or 6:32-33.5Mb, separated
/// by white space, commas or semicolons.
NamedSnps find_named_snps(std::string_view names, const SnpCatalogue& catalogue);

bool is_region(std::string_view word);

/// Writes `text` into `folder`, under `stem` and its checksum, and returns the path. The file behind a
/// recorded command thus never changes.
std::filesystem::path save_list(const std::filesystem::path& folder, std::string_view stem,
                                std::string_view text);

}  // namespace interloci
