#pragma once

#include "core/plan/plan.h"
#include "core/power/power_study.h"

// From the options of `simulate` and `power` to what they ask for. Each throws UsageError.
namespace interloci {

/// AnalysisPlan::validate for these two commands.
void validate_simulation(const AnalysisPlan& plan);

/// One for `simulate`; for `power`, one for each combination of the values listed.
std::vector<Interaction> planned_interactions(const AnalysisPlan& plan);

/// The study around the interaction. For planting, only its kind of trait and its missing rate count.
StudyDesign planned_design(const AnalysisPlan& plan);

/// All but the study's `simulate`.
PowerStudy planned_power_study(const AnalysisPlan& plan);

}  // namespace interloci
