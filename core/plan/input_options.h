#pragma once

#include <vector>

#include "core/plan/plan.h"

namespace interloci {

/// The options that name genotypes of the user's own, and that say how to read them.
std::vector<OptionDeclaration> genotype_options();

/// Throws UsageError unless the plan names exactly one input.
void require_one_input(const AnalysisPlan& plan);

/// Whether --pheno-name may have something to choose from without a trait file.
bool may_hold_many_traits(const AnalysisPlan& plan);

}  // namespace interloci
