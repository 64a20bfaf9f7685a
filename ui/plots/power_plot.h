#pragma once

#include <filesystem>
#include <memory>
#include <vector>

#include "core/power/power_rows.h"
#include "ui/drawing/plot.h"

namespace interloci::ui {

/// A column for each model. Its rows show power against the size of the shortlist, and at the smallest
/// shortlist against whichever of order, MAF and heritability vary. Only the first metric is drawn.
std::unique_ptr<Plot> power_plot(const std::vector<PowerRow>& rows);

/// Writes that plot as a PDF of one page, whole or not at all. It needs a QGuiApplication.
void write_power_plot(const std::vector<PowerRow>& rows, const std::filesystem::path& pdf);

}  // namespace interloci::ui
