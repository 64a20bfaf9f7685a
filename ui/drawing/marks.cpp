#include "ui/drawing/marks.h"

#include <QImage>
#include <QPaintEngine>
#include <QPainter>
#include <algorithm>
#include <cmath>

#include "ui/drawing/axes.h"
#include "ui/drawing/text_drawing.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

constexpr double swatch_width = 22;
constexpr int legend_size = 10;

/// Each entry's box, from the legend's top left corner.
std::vector<QRectF> legend_boxes(const std::vector<LegendEntry>& entries, double width) {
    std::vector<QRectF> boxes;
    QPointF corner(0, 2);
    for (const LegendEntry& entry : entries) {
        const double needed = std::min(width, swatch_width + TextStyle{legend_size}.width_of(entry.text));
        if (corner.x() + needed > width) {
            corner = {0, corner.y() + label_row_height};
        }
        boxes.emplace_back(corner, QSizeF(needed, label_row_height));
        corner.rx() += needed + 14;
    }
    return boxes;
}

class NoticePlot final : public Plot {
public:
    explicit NoticePlot(QString reason) : reason_(std::move(reason)) {}

    double height_for_width(double /*width*/) const override { return 56; }

private:
    void draw(QPainter& painter, const QRectF& area, const Theme& theme) const override {
        const TextStyle style{12, theme.muted};
        QRectF box = area.adjusted(12, 0, -12, 0);
        const QStringList lines = wrap_text(reason_, box.width(), style);
        box.moveTop(area.center().y() - lines.size() * style.line_height() / 2);
        painter.fillRect(area, theme.panel);
        draw_lines(painter, box, Qt::AlignHCenter, lines, style);
    }

    Hit hit(const QRectF& /*area*/, const QPointF& /*point*/) const override { return {reason_}; }

    QString reason_;
};

}  // namespace

DotCloud::DotCloud(const QRectF& frame)
    : frame_(frame),
      columns_(static_cast<std::size_t>(std::abs(frame.width())) + 2),
      occupied_(columns_ * (static_cast<std::size_t>(std::abs(frame.height())) + 2)) {}

/// A screen takes far longer over thousands of round strokes than over as many copies of one dot.
void DotCloud::stamp(QPainter& painter, const QColor& colour, double diameter) const {
    const double scale = painter.deviceTransform().m11();
    const int side = static_cast<int>(std::ceil(diameter * scale)) + 2;
    QImage dot(side, side, QImage::Format_ARGB32_Premultiplied);
    dot.fill(Qt::transparent);
    QPainter on_dot(&dot);
    on_dot.setRenderHint(QPainter::Antialiasing);
    on_dot.setPen(dot_pen(colour, diameter * scale));
    on_dot.drawPoint(QPointF(side / 2.0, side / 2.0));
    on_dot.end();
    dot.setDevicePixelRatio(scale);
    const QPointF half(side / scale / 2, side / scale / 2);
    const std::size_t rows = occupied_.size() / columns_;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (std::size_t column = 0; column < columns_; ++column) {
        for (std::size_t row = 0; row < rows; ++row) {
            if (!occupied_[row * columns_ + column]) {
                continue;
            }
            const QPointF top = frame_.topLeft() + QPointF(column + 0.5, row + 0.5);
            while (row + 1 < rows && occupied_[(row + 1) * columns_ + column]) {
                ++row;
            }
            painter.drawImage(top - half, dot);
            if (const QPointF bottom(top.x(), frame_.top() + row + 0.5); bottom.y() > top.y()) {
                painter.drawImage(bottom - half, dot);
                painter.fillRect(QRectF(top - QPointF(diameter / 2, 0), bottom + QPointF(diameter / 2, 0)),
                                 colour);
            }
        }
    }
    painter.restore();
}

void DotCloud::draw(QPainter& painter, const QColor& colour, double diameter) {
    constexpr std::size_t most_stroked_on_screen = 1500;
    if (points_.size() > most_stroked_on_screen && painter.paintEngine()->type() == QPaintEngine::Raster) {
        stamp(painter, colour, diameter);
        return;
    }
    const auto place = [&](const QPointF& point) {
        return std::pair(std::floor(point.x() - frame_.left()), point.y());
    };
    std::ranges::sort(points_, {}, place);
    // Dots that overlap in a column become one stroke. A stroke of no length would not be painted.
    const QPointF least(0, 0.01);
    std::vector<QLineF> strokes;
    for (const QPointF& point : points_) {
        if (!strokes.empty() && place(strokes.back().p1()).first == place(point).first &&
            point.y() - strokes.back().y2() < 0.6 * diameter) {
            strokes.back().setP2(point + least);
        } else {
            strokes.emplace_back(point, point + least);
        }
    }
    painter.setPen(dot_pen(colour, diameter));
    painter.drawLines(strokes.data(), static_cast<int>(strokes.size()));
}

void NearestMark::offer(const QPointF& mark, std::size_t index) {
    const QPointF offset = mark - pointer_;
    const double squared_distance = QPointF::dotProduct(offset, offset);
    if (squared_distance < squared_distance_) {
        squared_distance_ = squared_distance;
        index_ = index;
    }
}

void NearestMark::offer(const QPolygonF& line, std::size_t index) {
    for (qsizetype end = 1; end < line.size(); ++end) {
        const QPointF step = line[end] - line[end - 1];
        const double share =
            QPointF::dotProduct(pointer_ - line[end - 1], step) / QPointF::dotProduct(step, step);
        offer(line[end - 1] + std::clamp(share, 0.0, 1.0) * step, index);
    }
}

void draw_selection_ring(QPainter& painter, const QPointF& point, const Theme& theme) {
    painter.setPen(QPen(theme.selection, 1.8));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(point, 5.5, 5.5);
}

QPen dot_pen(const QColor& colour, double diameter) {
    return {colour, diameter, Qt::SolidLine, Qt::RoundCap};
}

QPen line_pen(const QColor& colour, double width, Qt::PenStyle style) {
    return {colour, width, style, Qt::FlatCap, Qt::RoundJoin};
}

void add_link_entry(std::vector<LegendEntry>& entries, std::optional<Grade> grade, const Theme& theme) {
    const QString text = grade ? grade_label(*grade) : Words::tr("The best pairs, not graded");
    if (std::ranges::count(entries, text, &LegendEntry::text) == 0) {
        entries.push_back({link_pen(grade, theme), text});
    }
}

QColor stain_colour(const std::string& stain, const Theme& theme) {
    if (stain == "acen") {
        return theme.accent;
    }
    if (stain == "gneg") {
        return QRgb{0xf7f7f7};
    }
    const int percent = stain.starts_with("gpos") ? plain_text(stain).mid(4).toInt() : 30;
    const int grey = 235 - 175 * std::clamp(percent, 0, 100) / 100;
    return {grey, grey, grey + 6};
}

QPen link_pen(std::optional<Grade> grade, const Theme& theme) {
    if (!grade) {
        return line_pen(theme.muted, 1);
    }
    const QColor colour = theme.grade_colour(*grade);
    switch (*grade) {
        case Grade::Replicated:
            return line_pen(colour, 3.2);
        case Grade::Significant:
            return line_pen(colour, 2.2);
        case Grade::ScaleDependent:
            return line_pen(colour, 1.8, Qt::DashDotLine);
        case Grade::LikelyArtefact:
            return line_pen(colour, 1.3, Qt::DashLine);
        case Grade::MainEffects:
            return line_pen(colour, 0.8);
        case Grade::Exploratory:
            break;
    }
    return line_pen(colour, 1.3, Qt::DotLine);
}

double legend_height(const std::vector<LegendEntry>& entries, double width) {
    return entries.empty() ? 0 : legend_boxes(entries, width).back().bottom();
}

void draw_legend(QPainter& painter, const QRectF& area, const std::vector<LegendEntry>& entries,
                 const Theme& theme) {
    const std::vector<QRectF> boxes = legend_boxes(entries, area.width());
    const QPointF corner(area.left(), area.bottom() - legend_height(entries, area.width()));
    for (std::size_t index = 0; index < entries.size(); ++index) {
        const QRectF box = boxes[index].translated(corner);
        const double reach = entries[index].pen.capStyle() == Qt::RoundCap ? 0.01 : 9;
        const QPointF middle(box.left() + 9, box.center().y());
        painter.setPen(entries[index].pen);
        painter.drawLine(middle - QPointF(reach, 0), middle + QPointF(reach, 0));
        draw_text(painter, box.adjusted(swatch_width, 0, 0, 0), Qt::AlignLeft, entries[index].text,
                  {legend_size, theme.muted});
    }
}

std::unique_ptr<Plot> notice_plot(QString reason) {
    return std::make_unique<NoticePlot>(std::move(reason));
}

}  // namespace interloci::ui
