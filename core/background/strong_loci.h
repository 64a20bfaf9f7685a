#pragma once

#include <vector>

#include "core/background/polygenic_fit.h"

namespace interloci {

/// Forward selection by score tests under the fit, as in the multi-locus mixed model (Segura et al. 2012). It
/// returns up to `most` SNPs, each significant after Bonferroni's correction given those before it, as the
/// loci of a background that is yet to be fitted.
Background select_strong_loci(const Cohort& cohort, const PolygenicFit& fit, std::size_t most,
                              UnitRunner& runner);

}  // namespace interloci
