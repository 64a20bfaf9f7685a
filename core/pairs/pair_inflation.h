#pragma once

#include "core/pairs/pair_settings.h"
#include "core/work/work_units.h"

namespace interloci {

/// The genomic inflation factor λ of the first trait's tests of interaction, from some thousand random pairs
/// of the scan. NaN where too few can be tested.
double pair_inflation(const PairData& data, const PairScanSettings& settings, Coding coding,
                      UnitRunner& runner);

}  // namespace interloci
