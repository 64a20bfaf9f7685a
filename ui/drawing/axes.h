#pragma once

#include <QRectF>
#include <QString>
#include <vector>

#include "ui/drawing/theme.h"

class QPainter;

namespace interloci::ui {

/// The room that axes take beside and below a frame, and a row of labels above it.
inline constexpr double y_axis_width = 58;
inline constexpr double x_axis_height = 36;
inline constexpr double label_row_height = 18;

struct Range {
    double low = 0;
    double high = 0;

    /// Widens it to hold `value`, unless that is not finite.
    void include(double value);
    /// With a little room above, and below unless it starts at zero. Never of zero length.
    Range padded() const;

    /// Where a value lies in a frame. Values beyond the range lie at its edge.
    double x_in(const QRectF& frame, double value) const;
    double y_in(const QRectF& frame, double value) const;
};

struct Tick {
    double at = 0;  ///< A value of the axis's range.
    QString label;
};

/// The smallest of 1, 2 or 5 times a power of ten that reaches `least`.
double round_step(double least);

/// Round values in the range, at most about `count` of them and at least `least_step` apart.
std::vector<Tick> round_ticks(const Range& range, double count, double least_step = 0);

/// Grid lines across the frame, with labels and a title on its left.
void draw_y_axis(QPainter& painter, const QRectF& frame, const Range& range, const QString& title,
                 const Theme& theme);

/// Below the frame. A label that would touch an earlier one is left out.
void draw_x_axis(QPainter& painter, const QRectF& frame, const Range& range, const std::vector<Tick>& ticks,
                 const QString& title, const Theme& theme);

/// Names a point from the row above the frame, where the name hides nothing.
struct Callout {
    QPointF point;
    QString text;
};

/// Draws as many as fit, earlier ones first.
void draw_callouts(QPainter& painter, const QRectF& frame, const std::vector<Callout>& callouts,
                   const Theme& theme);

/// Keeps labels apart.
class LabelSpace {
public:
    /// Takes the box and returns true, unless it touches one taken before.
    bool take(const QRectF& box);

private:
    std::vector<QRectF> taken_;
};

}  // namespace interloci::ui
