#pragma once

#include <QRectF>

#include "ui/drawing/axes.h"

namespace interloci::ui {

/// The part on show of an axis whose places run from 0 to 1. A `share` is a share of that part.
class Zoom {
public:
    /// It never shows less than `narrowest`.
    explicit Zoom(double narrowest = 1e-7) : narrowest_(narrowest) {}

    const Range& shown() const { return shown_; }
    double span() const { return shown_.high - shown_.low; }
    bool is_whole() const { return span() >= 1; }
    bool shows(double place) const { return place >= shown_.low && place <= shown_.high; }

    /// Places that are not on show lie outside the frame.
    double x_in(const QRectF& frame, double place) const {
        return frame.left() + (place - shown_.low) / span() * frame.width();
    }
    double y_in(const QRectF& frame, double place) const {
        return frame.bottom() - (place - shown_.low) / span() * frame.height();
    }

    /// The places under a box, as far as it lies in the frame.
    Range across(const QRectF& frame, const QRectF& box) const;
    Range up(const QRectF& frame, const QRectF& box) const;

    void show(Range places);
    /// Magnifies by `factor`, and leaves in its place what lies at `share`.
    void scale(double share, double factor);
    void shift(double share);

private:
    double place_at(double share) const;

    double narrowest_;
    Range shown_{0, 1};
};

}  // namespace interloci::ui
