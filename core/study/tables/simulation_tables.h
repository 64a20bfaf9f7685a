#pragma once

#include <filesystem>
#include <vector>

#include "core/power/power_rows.h"
#include "core/simulate/simulation.h"
#include "core/study/tables/table_file.h"

// The tables of `simulate` and `power`, and their columns.
namespace interloci {

Columns<PowerRow> power_columns();

/// A row for each causal SNP, in the order of the penetrance table.
void write_truth_table(const std::filesystem::path& path, const SimulatedStudy& study,
                       const Interaction& interaction, long seed);

/// In the form that read_table_values takes.
void write_penetrance_table(const std::filesystem::path& path, const PenetranceTable& table);

/// As a BED file of genes, which --genes reads.
void write_planted_genes(const std::filesystem::path& path, const SimulatedStudy& study);

void write_ranks_table(const std::filesystem::path& path, const std::vector<DatasetRanks>& ranks);
void write_power_table(const std::filesystem::path& path, const std::vector<PowerRow>& rows);

}  // namespace interloci
