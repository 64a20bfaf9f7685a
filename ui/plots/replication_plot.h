#pragma once

#include <memory>

#include "core/evidence/finding.h"
#include "ui/drawing/plot.h"

namespace interloci::ui {

/// A forest plot of the first findings that a second cohort tested: each one's effect in both cohorts.
std::unique_ptr<Plot> replication_plot(const std::vector<Finding>& findings);

}  // namespace interloci::ui
