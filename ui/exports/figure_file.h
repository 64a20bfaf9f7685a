#pragma once

#include <QSizeF>
#include <string>

#include "ui/drawing/plot.h"

namespace interloci::ui {

enum class FigureFormat { Svg, Pdf, Png };

/// The bytes of a file that holds the plot as it is now zoomed, on white, at `size` logical pixels and a
/// small margin. Text stays text in SVG and PDF, and a PNG has 300 dots to the inch.
std::string figure_file(const Plot& plot, const QSizeF& size, FigureFormat format, const QString& title);

}  // namespace interloci::ui
