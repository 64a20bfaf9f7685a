#pragma once

#include "core/plan/plan.h"

namespace interloci::ui {

/// The command's options that hand work to a scheduler or do one shard of it, the scheduler first.
OptionList cluster_options(Command command);

/// Whether the plan leaves no results here: it prepares a cluster job, or does one shard.
bool is_for_a_cluster(const AnalysisPlan& plan);

}  // namespace interloci::ui
