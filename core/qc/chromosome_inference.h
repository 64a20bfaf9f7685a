#pragma once

#include "core/genotype/dataset.h"

namespace interloci {

/// The chromosome set that the names and the calls show, for data whose species is not stated. A number
/// stands for a sex chromosome only on the evidence of the calls. A sex-linked chromosome that gets no alias,
/// such as a scaffold, has its SNPs' inheritance set here.
ChromosomeSet infer_chromosome_set(Dataset& dataset);

/// Makes it the dataset's set, and gives each SNP its inheritance. SNPs that the set takes for autosomal keep
/// any other inheritance that their calls have shown.
void apply_chromosome_set(ChromosomeSet set, Dataset& dataset);

}  // namespace interloci
