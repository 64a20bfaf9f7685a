#pragma once

#include <span>

#include "core/genotype/dataset.h"
#include "core/plan/options.h"

namespace interloci {

/// Puts the trait on the scale of --transform, and says so in its coding. Only the samples that have every
/// covariate are ranked, and the others lose their value. Throws InputError.
void transform_trait(Trait& trait, TraitScale scale, std::span<const Covariate> covariates);

}  // namespace interloci
