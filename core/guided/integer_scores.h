#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/genotype/dataset.h"

namespace interloci::guided {

/// A small integer for each sample, so that any sum of the trait takes only a few counts. With no covariates
/// it is 0 or 1 for a control or a case, or a measurement's normal score in steps of half a standard
/// deviation, which is robust to outliers. With covariates it is the residual of the same, in 15 steps.
std::vector<std::uint8_t> integer_scores(const Trait& trait, std::span<const Covariate> covariates);

}  // namespace interloci::guided
