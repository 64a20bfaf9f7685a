#include "ui/drawing/ring.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace interloci::ui {

QPointF Ring::at(double place, double radius) const {
    const double angle = 2 * std::numbers::pi * place;
    return centre + radius * QPointF(std::sin(angle), -std::cos(angle));
}

double Ring::place_of(const QPointF& point) const {
    return std::fmod(450 - QLineF(centre, point).angle(), 360) / 360;
}

QPainterPath Ring::sector(const Range& span, double from, double to) const {
    const auto square = [&](double radius) {
        return QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius);
    };
    const double sweep = 360 * (span.high - span.low);
    QPainterPath path(at(span.low, to));
    path.arcTo(square(to), 90 - 360 * span.low, -sweep);
    path.arcTo(square(from), 90 - 360 * span.high, sweep);
    path.closeSubpath();
    return path;
}

QRectF Ring::label_box(double place, double radius, const QSizeF& size) const {
    const QPointF outward = at(place, 1) - centre;
    const QPointF middle =
        at(place, radius) + QPointF(outward.x() * size.width(), outward.y() * size.height()) / 2;
    return {middle - QPointF(size.width(), size.height()) / 2, size};
}

QPointF Ring::junction(const std::vector<double>& places) const {
    QPointF mean;
    for (const double place : places) {
        mean += (at(place, 1) - centre) / static_cast<double>(places.size());
    }
    const double closeness = std::pow(std::hypot(mean.x(), mean.y()), 12);
    return centre + base * mean * (0.5 + 0.36 * closeness);
}

QPainterPath Ring::link(const std::vector<double>& places) const {
    const QPointF middle = junction(places);
    QPainterPath path;
    if (places.size() == 2) {
        const QPointF from = at(places.front(), base);
        const QPointF to = at(places.back(), base);
        path.moveTo(from);
        path.quadTo(2 * middle - (from + to) / 2, to);
        return path;
    }
    for (const double place : places) {
        const double reach = std::min(base, QLineF(at(place, base), middle).length());
        path.moveTo(at(place, base));
        path.quadTo(at(place, base - 0.4 * reach), middle);
    }
    return path;
}

}  // namespace interloci::ui
