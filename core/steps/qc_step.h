#pragma once

#include "core/steps/step.h"

namespace interloci {

/// Saves what the filters removed, and tests each SNP on its own for every trait.
StepDefinition qc_step();

/// The first trait's single-SNP tests, in file order. The first call makes them and records their inflation.
const std::vector<SingleRow>& single_snp_tests(StepContext& context, RunRecord& record);

/// The time and memory of the single-SNP tests of every trait, from a trial on the first.
Estimate estimate_single_snps(const StepContext& context);

/// Throws InputError if fewer are left.
void require_two_snps(const StepContext& context);

}  // namespace interloci
