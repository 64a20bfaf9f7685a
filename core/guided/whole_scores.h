#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/genotype/dataset.h"

namespace interloci::guided {

/// A small whole number for each sample, so that any sum of the trait is a few counts. With no covariates it
/// is 0 or 1 for a control or a case, or the normal score of a measurement's rank in steps of half a standard
/// deviation, which no outlier can sway. With covariates it is what they leave of the same, in 15 steps.
std::vector<std::uint8_t> whole_scores(const Trait& trait, std::span<const Covariate> covariates);

}  // namespace interloci::guided
