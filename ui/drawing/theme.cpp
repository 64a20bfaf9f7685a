#include "ui/drawing/theme.h"

#include <algorithm>
#include <cmath>

namespace interloci::ui {
namespace {

QColor mix(const QColor& from, const QColor& to, double share) {
    const auto part = [share](float start, float end) {
        return std::lerp(start, end, static_cast<float>(share));
    };
    return QColor::fromRgbF(part(from.redF(), to.redF()), part(from.greenF(), to.greenF()),
                            part(from.blueF(), to.blueF()));
}

}  // namespace

Theme Theme::light() {
    return {.background = 0xffffff,
            .panel = 0xf1f4f7,
            .grid = 0xdde2e8,
            .muted = 0x5c6672,
            .text = 0x16202b,
            .primary = 0x0072b2,
            .primary_light = 0x7cc0e8,
            .accent = 0xd55e00,
            .selection = 0x16202b,
            .grades = {0x00543d, 0x007f5c, 0x8e4a9e, 0xb54f00, 0x0072b2, 0x6b7480}};
}

Theme Theme::dark() {
    return {.background = 0x1b1f24,
            .panel = 0x272d34,
            .grid = 0x3a424b,
            .muted = 0xa3adb8,
            .text = 0xeef1f4,
            .primary = 0x56b4e9,
            .primary_light = 0x2a77a6,
            .accent = 0xf0883e,
            .selection = 0xf0e442,
            .grades = {0x9ff0d0, 0x2fc79b, 0xd49be0, 0xf0883e, 0x56b4e9, 0x98a2ad}};
}

QColor Theme::sequential(double fraction) const {
    constexpr double turn = 0.65;
    fraction = std::clamp(fraction, 0.0, 1.0);
    return fraction < turn ? mix(background, primary, fraction / turn)
                           : mix(primary, text, 0.85 * (fraction - turn) / (1 - turn));
}

QColor Theme::diverging(double fraction) const {
    constexpr double strongest = 0.5;
    return mix(panel, fraction < 0 ? primary : accent, strongest * std::min(std::abs(fraction), 1.0));
}

}  // namespace interloci::ui
