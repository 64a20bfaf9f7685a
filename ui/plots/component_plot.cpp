#include "ui/plots/component_plot.h"

#include <QPainter>
#include <algorithm>

#include "ui/drawing/marks.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

class ComponentPlot final : public Plot {
public:
    explicit ComponentPlot(std::vector<ComponentScores> components) : components_(std::move(components)) {}

    double height_for_width(double /*width*/) const override { return 240; }

    PlotData data() const override {
        std::vector<std::string> columns(components_.size());
        std::ranges::transform(components_, columns.begin(), &ComponentScores::name);
        return {columns, components_.front().scores.size(), [this](std::size_t sample) {
                    PlotData::Row row;
                    for (const ComponentScores& component : components_) {
                        row.emplace_back(component.scores.at(sample));
                    }
                    return row;
                }};
    }

private:
    static Range range_of(const ComponentScores& component) {
        Range range;
        std::ranges::for_each(component.scores, [&](double score) { range.include(score); });
        return range.padded();
    }

    static QString title_of(const ComponentScores& component) {
        return Words::tr("%1 (%2 of variance)").arg(name_text(component.name), percent_text(component.share));
    }

    void draw(QPainter& painter, const QRectF& area, const Theme& theme) const override {
        const std::size_t panels = components_.size() >= 4 && area.width() >= 480 ? 2 : 1;
        const double width = std::min(area.width() / panels, 1.7 * area.height() + y_axis_width);
        for (std::size_t panel = 0; panel < panels; ++panel) {
            const ComponentScores& across = components_[2 * panel];
            const ComponentScores& up = components_[2 * panel + 1];
            const QRectF frame =
                QRectF(area.center().x() + (panel - panels / 2.0) * width, area.top(), width, area.height())
                    .adjusted(y_axis_width, 14, -14, -x_axis_height);
            const Range x = range_of(across);
            const Range y = range_of(up);
            draw_y_axis(painter, frame, y, title_of(up), theme);
            draw_x_axis(painter, frame, x, round_ticks(x, frame.width() / 60), title_of(across), theme);
            DotCloud dots(frame);
            for (std::size_t sample = 0; sample < across.scores.size(); ++sample) {
                if (!std::isnan(across.scores[sample] + up.scores.at(sample))) {
                    dots.add({x.x_in(frame, across.scores[sample]), y.y_in(frame, up.scores[sample])});
                }
            }
            dots.draw(painter, theme.primary, 3);
        }
    }

    Hit hit(const QRectF& area, const QPointF& point) const override {
        return {area.contains(point)
                    ? Words::tr("Each dot is a sample. Clusters point to different ancestries or families.")
                    : QString()};
    }

    std::vector<ComponentScores> components_;
};

}  // namespace

std::unique_ptr<Plot> component_plot(std::vector<ComponentScores> components) {
    if (components.size() < 2) {
        return notice_plot(
            Words::tr("There are no two principal components to show. A study has them if it is adjusted "
                      "for at least two."));
    }
    return std::make_unique<ComponentPlot>(std::move(components));
}

}  // namespace interloci::ui
