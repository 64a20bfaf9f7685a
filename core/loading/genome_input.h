#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "core/io/genes/gene_table.h"
#include "core/loading/snp_catalogue.h"
#include "core/plan/plan.h"
#include "core/qc/filter_result.h"
#include "core/work/work_units.h"

// A plan's positions and genes.
namespace interloci {

/// Gives the SNPs that `map` lists its positions, and its chromosomes if it has any. As in PLINK, the others
/// keep theirs and a negative position leaves a SNP out. Throws InputError if it lists none, or one twice.
FilterResult update_map(const std::filesystem::path& map, Dataset& dataset, UnitRunner& runner);

/// The genes of --genes, or else the build's shipped ones, or nothing. `build` may be empty. If the dataset's
/// species is unknown and the gene file shows it, it gets that chromosome set. Throws InputError if the file
/// is of another build, or has none of the SNPs' chromosomes.
std::optional<GeneTable> choose_genes(const AnalysisPlan& plan, const std::string& build, Dataset& dataset,
                                      UnitRunner& runner);

/// The dataset's SNPs, with the genes that choose_genes gives.
SnpCatalogue catalogue_of(const AnalysisPlan& plan, const std::string& build, Dataset dataset,
                          UnitRunner& runner);

}  // namespace interloci
