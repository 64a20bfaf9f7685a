#pragma once

#include <optional>

#include "core/study/run_record.h"

namespace interloci {

/// The minor allele frequency of the two SNPs whose interaction is meant below.
inline constexpr double typical_allele_frequency = 0.3;

/// Roughly the weakest interaction of two independent SNPs that the robust, two-sided test of the product
/// term finds with 80% power at `p_threshold`. For a quantitative trait it is the share of the variance
/// explained, and for cases and controls the term's odds ratio. The test statistic is taken to be divided by
/// `inflation`. It is the usual normal approximation to the power of a Wald test (Hsieh, Bloch and Larsen
/// 1998).
double detectable_effect(const DataSummary& data, double p_threshold, double inflation = 1);

/// The same for the run that graded a study's findings, with its own corrections and held-out samples. It is
/// nothing if the study is too small to find even a very strong interaction.
std::optional<double> detectable_effect(const RunRecord& run);

}  // namespace interloci
