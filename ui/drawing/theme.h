#pragma once

#include <QColor>
#include <array>

#include "core/evidence/finding.h"

namespace interloci::ui {

/// The colours of every plot. Hues are Okabe and Ito's, which stay apart under each common colour blindness.
struct Theme {
    QColor background;
    QColor panel;  ///< A quiet fill: a table's header, a cell with no data.
    QColor grid;
    QColor muted;  ///< Axes and secondary text.
    QColor text;
    QColor primary;        ///< The main series; blue.
    QColor primary_light;  ///< Every second chromosome.
    QColor accent;         ///< The second series, and what passes a threshold; vermilion.
    QColor selection;
    std::array<QColor, 6> grades;  ///< In the order of Grade.

    static Theme light();
    static Theme dark();

    /// For text on the background, and for marks.
    QColor grade_colour(Grade grade) const { return grades.at(static_cast<std::size_t>(grade)); }

    /// From the background at 0 to the strongest contrast at 1, changing evenly in lightness.
    QColor sequential(double fraction) const;

    /// Blue at -1, neutral at 0 and vermilion at 1. `text` can be read on all of them.
    QColor diverging(double fraction) const;
};

}  // namespace interloci::ui
