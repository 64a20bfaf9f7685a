#include "ui/plots/replication_plot.h"

#include <QPainter>
#include <algorithm>

#include "core/base/text.h"
#include "ui/drawing/marks.h"
#include "ui/drawing/text_drawing.h"
#include "ui/wording/finding_wording.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

constexpr std::size_t most_findings = 8;
constexpr double row_height = 26;

class ReplicationPlot final : public Plot {
public:
    explicit ReplicationPlot(std::vector<Finding> findings)
        : findings_(std::move(findings)), is_ratio_(findings_.front().effect_scale == odds_ratio_scale) {
        for (const Finding& finding : findings_) {
            for (const Effect& effect : {finding.effect, finding.effect_replication}) {
                range_.include(scaled(effect.low));
                range_.include(scaled(effect.high));
            }
        }
        const double room = std::max(0.06 * (range_.high - range_.low), 1e-12);
        range_ = {range_.low - room, range_.high + room};
    }

    double height_for_width(double width) const override {
        return row_height * findings_.size() + x_axis_height + legend_height(legend({}), width) + 4;
    }

    PlotData data() const override {
        return {{"snps", "effect_scale", "effect", "effect_low", "effect_high", "effect_replication",
                 "effect_replication_low", "effect_replication_high", "p_replication", "replication"},
                findings_.size(),
                [this](std::size_t row) -> PlotData::Row {
                    const Finding& finding = findings_[row];
                    const Effect& first = finding.effect;
                    const Effect& second = finding.effect_replication;
                    return {join(finding.snps, ","),
                            finding.effect_scale,
                            first.estimate,
                            first.low,
                            first.high,
                            second.estimate,
                            second.low,
                            second.high,
                            finding.p_replication,
                            finding.replication};
                }};
    }

private:
    double scaled(double effect) const { return is_ratio_ ? std::log2(effect) : effect; }

    static std::vector<LegendEntry> legend(const Theme& theme) {
        return {{dot_pen(theme.primary), Words::tr("This study (upper)")},
                {dot_pen(theme.accent), Words::tr("Second cohort (lower)")}};
    }

    QRectF frame_of(const QRectF& area) const {
        const QRectF frame = area.adjusted(0.4 * area.width(), 2, -10,
                                           -x_axis_height - legend_height(legend({}), area.width()));
        return {frame.topLeft(),
                QSizeF(frame.width(), std::clamp(frame.height(), 1.0, 2 * row_height * findings_.size()))};
    }

    /// An interval that has no end runs to the edge.
    void draw_effect(QPainter& painter, const QRectF& frame, double y, const Effect& effect,
                     const QColor& colour) const {
        if (std::isnan(effect.low) && std::isnan(effect.high)) {
            return;
        }
        painter.setPen(line_pen(colour, 1.4));
        painter.drawLine(
            QLineF(std::isnan(effect.low) ? frame.left() : range_.x_in(frame, scaled(effect.low)), y,
                   std::isnan(effect.high) ? frame.right() : range_.x_in(frame, scaled(effect.high)), y));
        if (!std::isnan(effect.estimate)) {
            painter.setPen(dot_pen(colour));
            painter.drawPoint(QPointF(range_.x_in(frame, scaled(effect.estimate)), y));
        }
    }

    void draw(QPainter& painter, const QRectF& area, const Theme& theme) const override {
        const QRectF frame = frame_of(area);
        std::vector<Tick> ticks = round_ticks(range_, frame.width() / 55);
        for (Tick& tick : ticks) {
            tick.label = is_ratio_ ? number_text(std::exp2(tick.at), 2) : tick.label;
        }
        draw_x_axis(painter, frame, range_, ticks,
                    is_ratio_ ? Words::tr("Odds ratio, with 95% interval")
                              : Words::tr("Difference, with 95% interval"),
                    theme);
        painter.setPen(line_pen(theme.muted, 0.8, Qt::DashLine));
        painter.drawLine(QLineF(range_.x_in(frame, 0), frame.top(), range_.x_in(frame, 0), frame.bottom()));
        const double pitch = frame.height() / findings_.size();
        for (std::size_t row = 0; row < findings_.size(); ++row) {
            const Finding& finding = findings_[row];
            const double middle = frame.top() + (row + 0.5) * pitch;
            const bool is_selected = std::set(finding.snps.begin(), finding.snps.end()) == selected();
            draw_text(painter, {area.left(), middle - 7, frame.left() - area.left() - 10, 14}, Qt::AlignRight,
                      snp_set_text(finding.snps), {10, theme.text, is_selected});
            draw_effect(painter, frame, middle - 4, finding.effect, theme.primary);
            draw_effect(painter, frame, middle + 4, finding.effect_replication, theme.accent);
        }
        draw_legend(painter, area, legend(theme), theme);
    }

    Hit hit(const QRectF& area, const QPointF& point) const override {
        const QRectF frame = frame_of(area);
        if (!area.contains(point) || point.y() < frame.top() || point.y() >= frame.bottom()) {
            return {};
        }
        const Finding& finding = findings_.at(
            static_cast<std::size_t>((point.y() - frame.top()) / frame.height() * findings_.size()));
        return {Words::tr("%1\nSecond cohort: %2").arg(snp_set_text(finding.snps), replication_text(finding)),
                finding.snps.front(), finding.snps};
    }

    std::vector<Finding> findings_;
    bool is_ratio_;
    Range range_;
};

}  // namespace

std::unique_ptr<Plot> replication_plot(const std::vector<Finding>& findings) {
    std::vector<Finding> tested;
    for (const Finding& finding : findings) {
        if (!finding.p_replication.is_missing() && tested.size() < most_findings) {
            tested.push_back(finding);
        }
    }
    if (tested.empty()) {
        return notice_plot(Words::tr("No finding has been tested in a second cohort."));
    }
    return std::make_unique<ReplicationPlot>(std::move(tested));
}

}  // namespace interloci::ui
