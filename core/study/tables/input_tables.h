#pragma once

#include <array>
#include <string_view>

// The tables that tell how the input was prepared. Each is written only where it applies, and a study opens
// without them.
namespace interloci {

inline constexpr std::string_view removed_snp_table = "removed_snps.tsv";
inline constexpr std::string_view removed_sample_table = "removed_samples.tsv";
inline constexpr std::string_view related_table = "related.tsv";
inline constexpr std::string_view snp_stats_table = "snp_stats.tsv";
inline constexpr std::string_view component_table = "pcs.tsv";
inline constexpr std::string_view eigenvalue_table = "pc_variance.tsv";

/// These go with qc.tsv.
inline constexpr std::array qc_detail_tables{removed_snp_table, removed_sample_table, related_table,
                                             snp_stats_table};

/// These go with every step of a run that has --pcs.
inline constexpr std::array ancestry_tables{component_table, eigenvalue_table};

}  // namespace interloci
