#pragma once

#include <QPen>
#include <QPolygonF>
#include <QRectF>
#include <QString>
#include <cmath>
#include <memory>
#include <optional>
#include <vector>

#include "ui/drawing/plot.h"

namespace interloci::ui {

/// Dots of one colour. Those that would hide each other are merged, so the cost of painting them, and the
/// size of a PDF, are bounded by the frame and not by their number.
class DotCloud {
public:
    explicit DotCloud(const QRectF& frame);

    /// The point must lie in the frame.
    void add(const QPointF& point) {
        const auto column = static_cast<std::size_t>(std::abs(point.x() - frame_.left()));
        const auto row = static_cast<std::size_t>(std::abs(point.y() - frame_.top()));
        if (!occupied_.at(row * columns_ + column)) {
            occupied_[row * columns_ + column] = true;
            points_.push_back(point);
        }
    }
    void draw(QPainter& painter, const QColor& colour, double diameter);

private:
    void stamp(QPainter& painter, const QColor& colour, double diameter) const;

    QRectF frame_;
    std::size_t columns_;
    std::vector<bool> occupied_;
    std::vector<QPointF> points_;
};

/// Finds the mark nearest to the pointer, if any is within reach.
class NearestMark {
public:
    explicit NearestMark(const QPointF& pointer) : pointer_(pointer) {}

    void offer(const QPointF& mark, std::size_t index);
    void offer(const QPolygonF& line, std::size_t index);
    std::optional<std::size_t> index() const { return index_; }

private:
    QPointF pointer_;
    double squared_distance_ = 8 * 8;
    std::optional<std::size_t> index_;
};

/// More rings than this would hide the plot, so of a larger selection only the best SNPs get one.
inline constexpr std::size_t most_rings = 12;

void draw_selection_ring(QPainter& painter, const QPointF& point, const Theme& theme);

struct LegendEntry {
    QPen pen;  ///< With a round cap it stands for dots, and otherwise for a line.
    QString text;
};

QPen dot_pen(const QColor& colour, double diameter = 6);
QPen line_pen(const QColor& colour, double width, Qt::PenStyle style = Qt::SolidLine);

/// For a finding, or with no grade for a pair. Grades differ in dash and weight as well as hue.
QPen link_pen(std::optional<Grade> grade, const Theme& theme);

/// Adds the entry for links of this grade, unless it is there.
void add_link_entry(std::vector<LegendEntry>& entries, std::optional<Grade> grade, const Theme& theme);

/// Giemsa's greys are the same in both themes, as cytogeneticists know them.
QColor stain_colour(const std::string& stain, const Theme& theme);

/// Entries flow along the bottom of `area`, in as many rows as they need.
double legend_height(const std::vector<LegendEntry>& entries, double width);
void draw_legend(QPainter& painter, const QRectF& area, const std::vector<LegendEntry>& entries,
                 const Theme& theme);

/// A plot that only says why there is nothing to show.
std::unique_ptr<Plot> notice_plot(QString reason);

}  // namespace interloci::ui
