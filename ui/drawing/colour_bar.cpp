#include "ui/drawing/colour_bar.h"

#include <QPainter>

#include "ui/drawing/text_drawing.h"

namespace interloci::ui {

void draw_colour_bar(QPainter& painter, const QRectF& frame, const Range& values, const QString& title,
                     const Theme& theme) {
    const QRectF bar(frame.right() + 10, frame.top(), 9, frame.height());
    constexpr int steps = 48;
    for (int step = 0; step < steps; ++step) {
        painter.fillRect(bar.adjusted(0, 0, 0, -bar.height() * step / steps),
                         theme.sequential((step + 0.5) / steps));
    }
    painter.setPen(QPen(theme.grid, 0.7));
    painter.drawRects(QList{bar, frame});
    for (const Tick& tick : round_ticks(values, bar.height() / 28)) {
        draw_text(painter, {bar.right() + 4, values.y_in(bar, tick.at) - 7, 36, 14}, Qt::AlignLeft,
                  tick.label, {9, theme.muted});
    }
    draw_upright_text(painter, {frame.right() + colour_bar_width - 14, frame.top(), 14, frame.height()},
                      title, {11, theme.text});
}

}  // namespace interloci::ui
