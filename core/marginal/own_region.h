#pragma once

#include <optional>

#include "core/marginal/focal_weights.h"
#include "core/marginal/partner_panel.h"

namespace interloci {

/// The trait cleared of what the hub's neighbours explain, alone and in their products with it. Empty unless
/// a product explains some of it.
///
/// An allele lies on several haplotypes, whose untyped variants differ in effect. Families and populations
/// carry different ones, and SNPs all over the genome tell those groups apart. So the allele's effect seems
/// to depend on all of them.
std::optional<NullResiduals> given_own_region(const NullResiduals& trait, const GenotypeMatrix& genotypes,
                                              const PartnerPanel& panel, Index hub);

}  // namespace interloci
