#pragma once

#include <span>
#include <string_view>

#include "core/stats/cell_table.h"
#include "core/stats/p_value.h"

// Scores of the joint association of a genotype table with the trait. Higher is stronger. A table with one
// occupied cell, or a constant trait, scores 0.
namespace interloci {

enum class TableScore { K2, MutualInformation, ChiSquare, Anova };

/// As --score takes it.
std::string_view score_name(TableScore score);

double table_score(TableScore score, std::span<const Cell> cells);

/// The K2 score (Cooper and Herskovits 1992) as a log Bayes factor: a risk for each cell against one risk for
/// all, under uniform priors. Unlike plain K2 it does not favour SNPs with many missing calls.
double k2_log_bayes_factor(std::span<const Cell> cells);

/// The mutual information (Shannon 1948) of genotype and status, in nats.
double mutual_information(std::span<const Cell> cells);

/// Pearson's chi-square (1900) of status against the occupied cells.
double pearson_chi_square(std::span<const Cell> cells);

/// One-way analysis of variance over the occupied cells; missing with one cell, no variation, or as many
/// cells as samples.
PValue anova_p(std::span<const Cell> cells);

/// A residual sum of squares under this share of the total is rounding error.
inline constexpr double residual_floor = 1e-13;

}  // namespace interloci
