#pragma once

#include "core/plan/plan.h"

namespace interloci {

/// Throws UsageError unless the plan names exactly one input.
void require_one_input(const AnalysisPlan& plan);

/// Whether --pheno-name may have something to choose from without a trait file.
bool may_hold_many_traits(const AnalysisPlan& plan);

/// Those of `test` that decide its data and its null model.
OptionList null_model_options();

}  // namespace interloci
