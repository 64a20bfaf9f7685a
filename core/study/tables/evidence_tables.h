#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "core/evidence/finding.h"
#include "core/study/tables/table_file.h"

// The tables of the evidence step. A study opens with the findings and their cells alone.
namespace interloci {

struct GeneRanks;
struct SimilarSet;

inline constexpr std::string_view finding_table = "findings.tsv";
inline constexpr std::string_view finding_cell_table = "finding_cells.tsv";
inline constexpr std::string_view similar_set_table = "similar_sets.tsv";

/// These two have a row for a sample, and are never shared.
inline constexpr std::string_view finding_sample_table = "finding_samples.tsv";
inline constexpr std::string_view suspect_sample_table = "suspect_samples.tsv";

inline constexpr std::string_view gene_rank_table = "genes.tsv";
inline constexpr std::string_view gene_lookup_table = "gene_lookup.tsv";

Columns<Finding> finding_columns();

void write_findings(const std::filesystem::path& folder, const std::vector<Finding>& findings);
std::vector<Finding> read_findings(const std::filesystem::path& folder);

void write_similar_sets(const std::filesystem::path& folder, const std::vector<SimilarSet>& rows);
void write_gene_ranks(const std::filesystem::path& folder, const std::vector<GeneRanks>& rows);
void write_gene_lookup(const std::filesystem::path& folder, const std::vector<GeneRanks>& rows);

}  // namespace interloci
