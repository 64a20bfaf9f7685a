#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "core/study/study_results.h"
#include "core/study/tables/table_file.h"

// The tables of exposures, of several cohorts, and of effects by group.
namespace interloci {

class GeneTable;

inline constexpr std::string_view exposure_table = "gxe.tsv";
inline constexpr std::string_view meta_table = "meta.tsv";

/// These three have a GroupEffect in each row.
inline constexpr std::string_view exposure_strata_table = "gxe_strata.tsv";
inline constexpr std::string_view finding_strata_table = "finding_strata.tsv";
inline constexpr std::string_view meta_cohort_table = "meta_cohorts.tsv";

Columns<ExposureRow> exposure_columns();
Columns<MetaRow> meta_columns();
Columns<GroupEffect> group_effect_columns();

void write_exposure_tables(const std::filesystem::path& folder, const std::vector<ExposureRow>& rows,
                           const std::vector<GroupEffect>& strata, const GeneTable* genes);
/// Writes no table if there are none.
void write_finding_strata(const std::filesystem::path& folder, const std::vector<GroupEffect>& strata);
void write_meta_tables(const std::filesystem::path& folder, const MetaAnalysis& analysis);

}  // namespace interloci
