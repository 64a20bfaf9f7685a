#pragma once

#include "core/genes/score_model.h"
#include "core/stats/adjusted_model.h"

namespace interloci::genes {

inline constexpr std::size_t most_inflation_markers = 768;

/// Sets the model's inflation. Among relatives the scores of one study share a variance that differs from the
/// null model's by a few percent, and a sum of thousands of them would show that as an interaction. So it is
/// measured, on all unlinked pairs of up to 768 common SNPs across the genome.
///
/// The null model's value stands where those pairs are too few to tell, and where samples have no background
/// and the difference is within chance.
void measure_score_inflation(ScoreModel& model, const AdjustedModel& null_model, const KernelSet& kernels);

}  // namespace interloci::genes
