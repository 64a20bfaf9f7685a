#pragma once

#include <vector>

#include "core/base/cancellation.h"
#include "core/genotype/genotype_matrix.h"

namespace interloci {

/// The genomic relationship matrix (VanRaden 2008): samples × samples, with a diagonal near 1, and about 0.5
/// for siblings. It is the mean product of standardised calls over up to 10,000 evenly spaced common SNPs; a
/// missing call counts as the mean.
std::vector<float> genomic_relationships(const GenotypeMatrix& genotypes, const Cancellation& cancellation);

}  // namespace interloci
