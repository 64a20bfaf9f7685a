#pragma once

#include <QString>
#include <vector>

#include "core/study/study_results.h"
#include "ui/report/document.h"
#include "ui/report/step_descriptors.h"

// What several sections of the report say.
namespace interloci::ui::report {

/// "Pairs", "Sets of 3".
QString order_label(int order);

/// "2026-03-14 09:26 UTC".
QString start_text(const RunRecord& run);

/// The runs that the tables come from, oldest first.
std::vector<const RunRecord*> source_runs(const StudyResults& study);

/// The covariates' names, a category's once, and of many only the first.
QString covariates_text(const DataSummary& data);

/// Whether the newest run was given the option.
bool option_given(const StudyResults& study, const OptionDeclaration& option);

/// Whether the single-SNP or pair tables hold more than one trait.
bool has_several_traits(const StudyResults& study);

/// Whether the ranking was the combined one, which also makes a guided search for sets.
bool is_ranking_combined(const StudyResults& study);

/// Adds a box that says which data a step's tables describe, if that is not the newest run's.
void warn_if_stale(Document& document, const StudyResults& study, Step step);

/// "1:1,234 × 7:5,678"; empty if no member has a place.
QString loci_text(const std::vector<std::string>& chroms, const std::vector<std::int64_t>& positions,
                  PositionUnit unit = PositionUnit::BasePairs);

/// How many times too large the interaction statistics of random pairs were; 1 if that was not measured.
double interaction_inflation_of(const StudyResults& study);

/// A regression coefficient, as an odds ratio if it is the logarithm of one.
QString effect_text(double beta, bool is_log_odds);

/// The first `most` findings.
Table findings_table(const std::vector<Finding>& findings, std::size_t most,
                     PositionUnit unit = PositionUnit::BasePairs);

}  // namespace interloci::ui::report
