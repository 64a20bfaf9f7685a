#pragma once

#include <QPainterPath>
#include <vector>

#include "ui/drawing/axes.h"

namespace interloci::ui {

/// The geometry of the chromosome view. Places run clockwise from the top, from 0 to 1.
struct Ring {
    QPointF centre;
    double outer = 0;  ///< The ideograms lie between this radius and `inner`.
    double inner = 0;
    double base = 0;  ///< Where spokes and links start.

    QPointF at(double place, double radius) const;
    double place_of(const QPointF& point) const;
    QPainterPath sector(const Range& span, double from, double to) const;

    /// A box for text that just clears the circle of this radius.
    QRectF label_box(double place, double radius, const QSizeF& size) const;

    /// Where a link between these places has its middle: the closer they are, the nearer to them.
    QPointF junction(const std::vector<double>& places) const;

    /// A pair is one curve through its junction. A larger set is a strand from each member, not a clique.
    QPainterPath link(const std::vector<double>& places) const;
};

}  // namespace interloci::ui
