#pragma once

#include "ui/drawing/theme.h"

namespace interloci::ui {

/// Gives the whole application its light or dark look, in the colours of the plots.
void apply_appearance(bool dark);

/// Whether the application's palette is dark: the desktop's, until apply_appearance is called.
bool is_dark_appearance();

Theme current_theme();

}  // namespace interloci::ui
