#pragma once

#include <memory>

#include "core/study/tables/optional_tables.h"
#include "ui/drawing/plot.h"

namespace interloci::ui {

/// The samples on their first two principal components, and on the next two where there are and they fit. It
/// names no sample.
std::unique_ptr<Plot> component_plot(std::vector<ComponentScores> components);

}  // namespace interloci::ui
