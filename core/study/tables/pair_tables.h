#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "core/pairs/pair_results.h"
#include "core/pairs/pair_settings.h"
#include "core/study/study_results.h"
#include "core/study/tables/table_file.h"

// The pair scan's tables and their columns.
namespace interloci {

inline constexpr std::string_view pair_table = "pairs.tsv";
/// The second coding of a run that scans both.
inline constexpr std::string_view genotypic_pair_table = "pairs_genotypic.tsv";

/// A study opens with only this many of its best pairs.
inline constexpr std::size_t most_pairs_read = 1'000'000;

Columns<PairRow> pair_columns();

/// Every file that the step may write; `pair_table` is first.
std::vector<std::string_view> pair_step_files();

/// Writes `next_row()` `count` times, so that the rows need not all be in memory.
void write_pair_table(const std::filesystem::path& path, std::size_t count,
                      const std::function<PairRow()>& next_row);
/// The length of the row's line in the table.
std::size_t pair_row_bytes(const PairRow& row);

void write_pair_map(const std::filesystem::path& folder, const std::vector<PairMapRow>& rows);

/// A row for each SNP that was tested, best first.
void write_best_partners(const std::filesystem::path& folder, const PairData& data,
                         std::span<const SnpPairs> by_snp);

/// The SNPs of --set-a, and of --set-b if `has_second`.
void write_searched_snps(const std::filesystem::path& folder, std::span<const Variant> variants,
                         const PairSets& sets, bool has_second);

/// A row of searched_snps.tsv.
struct SearchedSnp {
    std::string set;  ///< "a" or "b".
    std::string snp;
};

/// Empty if the folder has no such table.
std::vector<SearchedSnp> read_searched_snps(const std::filesystem::path& folder);

void read_pair_tables(const std::filesystem::path& folder, StudyResults& results);

}  // namespace interloci
