#pragma once

#include "core/genotype/dataset.h"

namespace interloci {

/// The rank-based inverse normal transformation, with rankits (Bliss 1967): a value of rank r among n becomes
/// the normal quantile of (r − ½) / n. Ties share their mean rank.
Trait rank_normalised(Trait trait);

}  // namespace interloci
