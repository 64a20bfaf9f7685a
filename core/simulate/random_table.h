#pragma once

#include "core/simulate/interaction.h"

namespace interloci {

/// make_table for the Random and Pure models. Pure tables are "pure and strict" in the sense of GAMETES
/// (Urbanowicz et al. 2012).
PenetranceTable random_table(const Interaction& interaction, std::vector<GenotypeFrequencies> snps,
                             TraitKind kind, std::uint64_t seed);

}  // namespace interloci
