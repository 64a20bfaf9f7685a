#pragma once

#include <vector>

#include "core/evidence/finding.h"
#include "core/marginal/focal_weights.h"
#include "core/stats/single_snp.h"
#include "core/work/work_units.h"

namespace interloci {

struct ScaledTrait {
    Scale scale;
    NullResiduals trait;
};

/// What is left of the trait once the covariates, the strong loci and the first few `hubs` add up on each
/// plausible scale. The scale of `model` comes first. A strong SNP interacts with every other on any scale
/// but one, which makes it the commonest false hub. `single` has each SNP's own test, or is empty.
std::vector<ScaledTrait> trait_on_scales(const Cohort& cohort, RegressionModel model,
                                         const Background* background, std::span<const SingleRow> single,
                                         std::span<const Index> hubs, UnitRunner& runner);

}  // namespace interloci
