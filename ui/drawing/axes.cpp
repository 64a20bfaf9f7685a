#include "ui/drawing/axes.h"

#include <QPainter>
#include <algorithm>
#include <cmath>

#include "ui/drawing/text_drawing.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

double share_of(const Range& range, double value) {
    return range.high > range.low ? std::clamp((value - range.low) / (range.high - range.low), 0.0, 1.0)
                                  : 0.5;
}

QString tick_label(double value, double step) {
    if (step < 1e-6 || std::abs(value) >= 1e6) {
        return QString::number(value, 'g', 3);
    }
    const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 1e-9)));
    return QString::number(value, 'f', decimals).replace(u'-', u'−');
}

/// A box of this width around `x`, moved to lie between `left` and `right`.
QRectF box_around(double x, double top, double width, double left, double right) {
    return {std::max(left, std::min(x - width / 2, right - width)), top, width, 14};
}

}  // namespace

void Range::include(double value) {
    if (std::isfinite(value)) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
}

Range Range::padded() const {
    const double room = high > low ? 0.06 * (high - low) : std::max(0.1 * std::abs(high), 0.5);
    return {low == 0 ? 0 : low - room, high + room};
}

double Range::x_in(const QRectF& frame, double value) const {
    return frame.left() + share_of(*this, value) * frame.width();
}

double Range::y_in(const QRectF& frame, double value) const {
    return frame.bottom() - share_of(*this, value) * frame.height();
}

double round_step(double least) {
    const double power = std::pow(10.0, std::floor(std::log10(least)));
    for (const double factor : {1, 2, 5}) {
        if (factor * power >= least * (1 - 1e-9)) {
            return factor * power;
        }
    }
    return 10 * power;
}

std::vector<Tick> round_ticks(const Range& range, double count, double least_step) {
    if (!(range.high > range.low)) {
        return {{range.low, tick_label(range.low, std::max(least_step, 0.001))}};
    }
    const double step = round_step(std::max((range.high - range.low) / std::max(count, 3.0), least_step));
    std::vector<Tick> ticks;
    const long long last = std::llround(std::floor(range.high / step + 1e-9));
    for (long long index = std::llround(std::ceil(range.low / step - 1e-9)); index <= last; ++index) {
        ticks.push_back({index * step, tick_label(index * step, step)});
    }
    return ticks;
}

void draw_y_axis(QPainter& painter, const QRectF& frame, const Range& range, const QString& title,
                 const Theme& theme) {
    const double left = frame.left() - y_axis_width;
    for (const Tick& tick : round_ticks(range, frame.height() / 24)) {
        const double y = range.y_in(frame, tick.at);
        painter.setPen(QPen(theme.grid, 0.7));
        painter.drawLine(QLineF(frame.left(), y, frame.right(), y));
        draw_text(painter, {left + 15, y - 7, y_axis_width - 21, 14}, Qt::AlignRight, tick.label,
                  {10, theme.muted});
    }
    draw_upright_text(painter, {left, frame.top() - 14, 14, frame.height() + 28}, title, {11, theme.text});
}

void draw_x_axis(QPainter& painter, const QRectF& frame, const Range& range, const std::vector<Tick>& ticks,
                 const QString& title, const Theme& theme) {
    const QPen pen(theme.muted, 0.8);
    const TextStyle style{10, theme.muted};
    painter.setPen(pen);
    painter.drawLine(frame.bottomLeft(), frame.bottomRight());
    LabelSpace space;
    for (const Tick& tick : ticks) {
        const double x = range.x_in(frame, tick.at);
        const QRectF box = box_around(x, frame.bottom() + 5, style.width_of(tick.label) + 3,
                                      frame.left() - y_axis_width / 2, frame.right() + 8);
        if (space.take(box)) {
            painter.setPen(pen);
            painter.drawLine(QLineF(x, frame.bottom(), x, frame.bottom() + 3));
            draw_text(painter, box, Qt::AlignHCenter, tick.label, style);
        }
    }
    draw_text(painter, {frame.left(), frame.bottom() + 20, frame.width(), 15}, Qt::AlignHCenter, title,
              {11, theme.text});
}

void draw_callouts(QPainter& painter, const QRectF& frame, const std::vector<Callout>& callouts,
                   const Theme& theme) {
    const TextStyle style{10, theme.text};
    LabelSpace space;
    for (const Callout& callout : callouts) {
        const double x = callout.point.x();
        const QRectF box = box_around(x, frame.top() - label_row_height, style.width_of(callout.text) + 8,
                                      frame.left(), frame.right());
        if (space.take(box)) {
            painter.setPen(QPen(theme.grid.darker(115), 0.7));
            painter.drawLine(QLineF(x, box.bottom(), x, callout.point.y()));
            draw_text(painter, box, Qt::AlignHCenter, callout.text, style);
        }
    }
}

bool LabelSpace::take(const QRectF& box) {
    if (std::ranges::any_of(taken_, [&](const QRectF& other) { return other.intersects(box); })) {
        return false;
    }
    taken_.push_back(box);
    return true;
}

}  // namespace interloci::ui
