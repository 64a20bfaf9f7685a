#pragma once

#include "ui/drawing/axes.h"

namespace interloci::ui {

/// The room that a colour bar takes on the right of a frame.
inline constexpr double colour_bar_width = 72;

/// The key to Theme::sequential over `values`, beside the frame, which it also outlines.
void draw_colour_bar(QPainter& painter, const QRectF& frame, const Range& values, const QString& title,
                     const Theme& theme);

}  // namespace interloci::ui
