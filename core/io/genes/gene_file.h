#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/cancellation.h"
#include "core/base/message.h"
#include "core/io/genes/gene_table.h"

namespace interloci {

/// A user's file of genes.
struct GeneFile {
    Message format;  ///< "GTF", "BED, whose starts count from 0".
    std::vector<Region> genes{};
    std::vector<std::string> protein_coding{};  ///< Empty if the file does not tell.
    std::vector<GeneAlias> aliases{};
    /// The assembly that its header names, such as "GRCh38", less any patch number; else empty.
    std::string assembly{};
    /// What its assembly or its chromosomes' names show of the species; empty if nothing.
    ChromosomeSet species{};
};

/// Reads GTF, GFF3, BED, UCSC's refGene, refFlat and genePred, PLINK's glist, or a table whose header names
/// the chromosome, start, end and name; any of them may be compressed. Overlapping transcripts of a gene
/// become one span. In a file that has no X or Z by name, numbers mean what they do in `chromosomes`, the
/// SNPs' set. Throws InputError or Interrupted.
GeneFile read_gene_file(const std::filesystem::path& path, const ChromosomeSet& chromosomes,
                        const Cancellation& cancellation);

/// For a human `build`, the shipped aliases and protein-coding symbols make up for what the file lacks.
GeneTable gene_table_of(GeneFile file, std::string_view build, ChromosomeSet chromosomes);

}  // namespace interloci
