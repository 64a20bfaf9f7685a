#pragma once

#include <vector>

#include "core/evidence/finding.h"

// Statistical disclosure control for genotype tables. The mean trait of a cell with one sample is that
// person's trait, so whatever leaves the study goes through withhold_small_cells() first.
namespace interloci {

/// The findings without their cells of under `min_cell` samples, and without enough others that those cannot
/// be had back from the totals of the table, of one SNP's genotypes, or of a finding with fewer of the SNPs
/// (complementary cell suppression; Cox 1980, by a greedy choice). A `smallest_cell` under `min_cell` becomes
/// 0, and an effect that describes so few samples becomes missing.
std::vector<Finding> withhold_small_cells(std::vector<Finding> findings, long min_cell);

/// Without those that have, or whose effect rests on, fewer than `min_cell` samples.
std::vector<GroupEffect> without_small_groups(std::vector<GroupEffect> groups, long min_cell);

/// Whether its cells hold fewer samples than it was tested on.
bool has_withheld_cells(const Finding& finding);

}  // namespace interloci
