#pragma once

#include <memory>

#include "core/study/study_results.h"
#include "ui/drawing/plot.h"
#include "ui/results/study_index.h"

namespace interloci::ui {

/// The genome against itself, coloured by the best pair between every two stretches, and hatched where no
/// pair was tested. Zoomed in, it shows the saved pairs one by one. It may read files.
std::unique_ptr<Plot> pair_map_plot(SharedIndex index);

/// The same, from a copy of the study.
std::unique_ptr<Plot> pair_map_plot(const StudyResults& study);

}  // namespace interloci::ui
