#include "ui/drawing/zoom.h"

#include <algorithm>
#include <numeric>

namespace interloci::ui {

double Zoom::place_at(double share) const {
    return shown_.low + std::clamp(share, 0.0, 1.0) * span();
}

Range Zoom::across(const QRectF& frame, const QRectF& box) const {
    return {place_at((box.left() - frame.left()) / frame.width()),
            place_at((box.right() - frame.left()) / frame.width())};
}

Range Zoom::up(const QRectF& frame, const QRectF& box) const {
    return {place_at((frame.bottom() - box.bottom()) / frame.height()),
            place_at((frame.bottom() - box.top()) / frame.height())};
}

void Zoom::show(Range places) {
    const double wanted = places.high - places.low;
    const double length = wanted > 1 - 1e-9 ? 1 : std::clamp(wanted, std::min(narrowest_, 1.0), 1.0);
    const double low = std::clamp(std::midpoint(places.low, places.high) - length / 2, 0.0, 1 - length);
    shown_ = {low, low + length};
}

void Zoom::scale(double share, double factor) {
    const double length = std::max(span() / factor, narrowest_);
    const double low = place_at(share) - std::clamp(share, 0.0, 1.0) * length;
    show({low, low + length});
}

void Zoom::shift(double share) {
    show({shown_.low + share * span(), shown_.high + share * span()});
}

}  // namespace interloci::ui
