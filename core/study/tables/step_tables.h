#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "core/study/study_results.h"
#include "core/study/tables/table_file.h"

// Which tables each step has, and their columns.
namespace interloci {

class GeneTable;

inline constexpr std::string_view qc_table = "qc.tsv";
inline constexpr std::string_view single_table = "single.tsv";
inline constexpr std::string_view ranking_table = "ranking.tsv";

struct StepDeclaration {
    Step step;
    std::vector<std::string_view> tables;
};

const std::vector<StepDeclaration>& step_declarations();
const StepDeclaration& step_declaration(Step step);

Columns<FilterResult> qc_columns();
Columns<SingleRow> single_columns();
Columns<RankingRow> ranking_columns();
Columns<CombinationRow> combination_columns();

/// Each writes all of one step's tables into `folder`.
void write_qc_tables(const std::filesystem::path& folder, const std::vector<FilterResult>& steps,
                     std::vector<SingleRow> single, const GeneTable* genes = nullptr);
void write_rank_tables(const std::filesystem::path& folder, const Ranking& ranking,
                       const GeneTable* genes = nullptr);
void write_refine_tables(const std::filesystem::path& folder, const std::vector<CombinationRow>& rows);

/// Fills that step's part of `results` from the tables in `folder`.
void read_step_tables(Step step, const std::filesystem::path& folder, StudyResults& results);

}  // namespace interloci
