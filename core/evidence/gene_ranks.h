#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/evidence/finding.h"
#include "core/io/genes/gene_table.h"
#include "core/ranking/ranking.h"

namespace interloci {

/// The SNPs of a chromosome that count as highly ranked.
inline constexpr long top_ranks_in_chromosome = 1000;

/// A row of genes.tsv or gene_lookup.tsv: a gene, and its SNPs among the chromosome's best.
struct GeneRanks {
    std::string query;  ///< As the user named it; only in a look-up.
    std::string gene;   ///< Empty for an unknown name.
    std::string chrom;
    long typed_snps = 0;  ///< All its analysed SNPs. A gene with many has many chances of a high rank.
    /// Of its SNPs in the top ranks, best first.
    std::vector<std::string> snps{};
    std::vector<long> ranks_in_chrom{};
    std::vector<long> distances_to_start{};
    /// Its SNPs, of any rank, that are members of a finding of any grade.
    std::vector<std::string> finding_snps{};
};

/// Fills each finding's genes, and the members' distances from them.
void name_genes(std::vector<Finding>& findings, const GeneTable& genes);

/// Each gene that is the nearest to a highly ranked SNP, in the order of their best SNPs. `ranking` has its
/// best row first.
std::vector<GeneRanks> rank_genes(std::span<const RankingRow> ranking, std::span<const Finding> findings,
                                  const GeneTable& genes);

/// A row for each name, or for each gene that an ambiguous alias may mean. A SNP counts if it is within 50 kb
/// of the gene, even where another gene is nearer.
std::vector<GeneRanks> look_up_genes(std::span<const std::string> names, std::span<const RankingRow> ranking,
                                     std::span<const Finding> findings, const GeneTable& genes);

}  // namespace interloci
