#include "ui/widgets/histogram.h"

#include <QKeyEvent>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "ui/drawing/axes.h"
#include "ui/widgets/appearance.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

constexpr std::size_t bar_count = 50;

}  // namespace

Histogram::Histogram(const QString& title, Cut cut) : cut_(cut) {
    setAccessibleName(title);
    if (cut != Cut::None) {
        setAccessibleDescription(tr("Drag the threshold, or move it with the left and right arrow keys."));
        setFocusPolicy(Qt::StrongFocus);
        setCursor(Qt::SplitHCursor);
    }
}

double Histogram::scaled(double value) const {
    return axis_.is_logarithmic ? std::log10(std::max(value, 1e-300)) : value;
}

double Histogram::share_of(double value) const {
    return std::clamp((scaled(value) - scaled(axis_.low)) / (scaled(axis_.high) - scaled(axis_.low)), 0.0,
                      1.0);
}

double Histogram::x_of(double value) const {
    return plot_area().left() + share_of(value) * plot_area().width();
}

double Histogram::grain() const {
    return axis_.is_logarithmic ? 1 : round_step((axis_.high - axis_.low) / 100);
}

QRectF Histogram::plot_area() const {
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance("00,000") + 8, 8, -18,
                                   -fontMetrics().height() - 6);
}

void Histogram::set_values(const std::vector<double>& values, Axis axis) {
    axis_ = axis;
    bars_.assign(values.empty() || !(axis.high > axis.low) ? 0 : bar_count, 0);
    for (const double value : values) {
        if (!bars_.empty()) {
            ++bars_[std::min(bar_count - 1, static_cast<std::size_t>(share_of(value) * bar_count))];
        }
    }
    update();
}

void Histogram::set_placeholder(const QString& text) {
    placeholder_ = text;
    update();
}

void Histogram::set_threshold(std::optional<double> threshold) {
    threshold_ = threshold;
    update();
}

void Histogram::move_threshold(double scaled_value) {
    const double round =
        std::clamp(std::round(scaled_value / grain()) * grain(), scaled(axis_.low), scaled(axis_.high));
    const double value = axis_.is_logarithmic ? std::pow(10.0, round) : round;
    if (cut_ != Cut::None && !bars_.empty() && value != threshold_) {
        set_threshold(value);
        Q_EMIT threshold_moved(value);
    }
}

void Histogram::mousePressEvent(QMouseEvent* press) {
    mouseMoveEvent(press);
}

void Histogram::mouseMoveEvent(QMouseEvent* move) {
    if (move->buttons().testFlag(Qt::LeftButton)) {
        const double share = (move->position().x() - plot_area().left()) / plot_area().width();
        move_threshold(std::lerp(scaled(axis_.low), scaled(axis_.high), share));
    }
}

void Histogram::keyPressEvent(QKeyEvent* key) {
    if (key->key() != Qt::Key_Left && key->key() != Qt::Key_Right) {
        QWidget::keyPressEvent(key);
        return;
    }
    const double from = threshold_.value_or(cut_ == Cut::Above ? axis_.high : axis_.low);
    move_threshold(scaled(from) + (key->key() == Qt::Key_Left ? -grain() : grain()));
}

void Histogram::paint_axes(QPainter& painter, std::size_t tallest) const {
    const Theme theme = current_theme();
    const QRectF area = plot_area();
    QFont small = font();
    small.setPointSizeF(0.85 * small.pointSizeF());
    painter.setFont(small);
    // With a threshold the few values in a tail matter most, so heights go by the square root of the count.
    const std::size_t middle = cut_ == Cut::None ? tallest / 2 : tallest / 4;
    for (const std::size_t count : {std::size_t{0}, middle, tallest}) {
        const double share = static_cast<double>(count) / static_cast<double>(tallest);
        const double y = area.bottom() - area.height() * (cut_ == Cut::None ? share : std::sqrt(share));
        painter.setPen(theme.grid);
        painter.drawLine(QPointF(area.left(), y), QPointF(area.right(), y));
        painter.setPen(theme.muted);
        painter.drawText(QRectF(0, y - 10, area.left() - 8, 20), Qt::AlignRight | Qt::AlignVCenter,
                         count_text(count));
    }
    const double low = scaled(axis_.low);
    const double high = scaled(axis_.high);
    const double step = round_step((high - low) / 6);
    for (int tick = 0; (std::ceil(low / step - 1e-9) + tick) * step <= high + 1e-9 * step && tick < 10;
         ++tick) {
        const double place = (std::ceil(low / step - 1e-9) + tick) * step + 0.0;
        const double value = axis_.is_logarithmic ? std::pow(10.0, place) : place;
        const QString label = axis_.is_logarithmic && place < 0 ? QStringLiteral("1e%1").arg(place)
                                                                : QString::number(value, 'g', 6);
        painter.drawLine(QPointF(x_of(value), area.bottom()), QPointF(x_of(value), area.bottom() + 3));
        painter.drawText(QRectF(x_of(value) - 40, area.bottom() + 4, 80, 20), Qt::AlignHCenter | Qt::AlignTop,
                         label);
    }
}

void Histogram::paintEvent(QPaintEvent* /*painting*/) {
    const Theme theme = current_theme();
    QPainter painter(this);
    if (bars_.empty()) {
        painter.setPen(theme.muted);
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, placeholder_);
        return;
    }
    const QRectF area = plot_area();
    const std::size_t tallest = std::ranges::max(bars_);
    paint_axes(painter, tallest);
    const auto paint_bars = [&](const QColor& colour) {
        const double pitch = area.width() / bar_count;
        for (std::size_t bar = 0; bar < bar_count; ++bar) {
            const double share = static_cast<double>(bars_[bar]) / static_cast<double>(tallest);
            const double tall = std::max(2.0, area.height() * (cut_ == Cut::None ? share : std::sqrt(share)));
            if (bars_[bar] > 0) {
                painter.fillRect(QRectF(area.left() + bar * pitch, area.bottom() - tall, pitch - 1, tall),
                                 colour);
            }
        }
    };
    paint_bars(theme.primary);
    if (threshold_) {
        const double x = x_of(*threshold_);
        QRectF failing = area;
        cut_ == Cut::Above ? failing.setLeft(x) : failing.setRight(x);
        QColor shade = theme.accent;
        shade.setAlphaF(0.1F);
        painter.fillRect(failing, shade);
        painter.setClipRect(failing);
        paint_bars(theme.accent);
        painter.setClipping(false);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(theme.text, 1.5));
        painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
        painter.setBrush(hasFocus() ? theme.text : theme.background);
        painter.drawRoundedRect(QRectF(x - 4, area.top() - 6, 8, 16), 3, 3);
    }
    if (hasFocus()) {
        painter.setPen(theme.primary);
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
}

}  // namespace interloci::ui
