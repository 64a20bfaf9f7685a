#include <QPainter>
#include <algorithm>
#include <cmath>
#include <map>

#include "ui/drawing/axes.h"
#include "ui/drawing/marks.h"
#include "ui/plots/plots.h"
#include "ui/results/learning.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

using Measure = double TrainingEpoch::*;
/// More thin lines would only fill the frame, and the file.
constexpr std::size_t most_thin_lines = 60;
/// Values by epoch.
using Curve = std::map<int, double>;

class TrainingPlot final : public Plot {
public:
    TrainingPlot(std::vector<TrainingEpoch> rows, TraitKind kind) : rows_(std::move(rows)), kind_(kind) {
        const double first_loss = std::isfinite(rows_.front().train_loss) ? rows_.front().train_loss : 0;
        losses_ = {first_loss, first_loss};
        scores_ = {chance_score(kind) - 0.02, chance_score(kind) + 0.1};
        for (const TrainingEpoch& row : rows_) {
            models_[{row.chrom, row.seed}].push_back(row);
            epochs_.include(row.epoch);
            losses_.include(row.train_loss);
            losses_.include(row.test_loss);
            scores_.include(row.test_score);
        }
        losses_ = losses_.padded();
        scores_ = scores_.padded();
        const std::map<std::string, double> best = best_test_scores(rows_);
        is_tested_ = !best.empty();
        if (best.size() > 1) {
            best_chrom_ =
                std::ranges::max_element(best, {}, [](const auto& entry) { return entry.second; })->first;
        }
    }

    double height_for_width(double /*width*/) const override { return 235; }

    PlotData data() const override {
        return {{"chrom", "seed", "epoch", "train_loss", "test_loss", "test_score"},
                rows_.size(),
                [this](std::size_t index) -> PlotData::Row {
                    const TrainingEpoch& row = rows_[index];
                    return {row.chrom, row.seed, row.epoch, row.train_loss, row.test_loss, row.test_score};
                }};
    }

private:
    static QPen best_pen(const Theme& theme) { return line_pen(theme.text, 1.6); }
    static QPen chance_pen(const Theme& theme) { return line_pen(theme.muted, 1, Qt::DashLine); }

    std::vector<LegendEntry> legend(const Theme& theme) const {
        const bool is_one = models_.size() == 1;
        std::vector<LegendEntry> entries{
            {line_pen(theme.primary, 2), is_one ? Words::tr("Training") : Words::tr("Training, mean")}};
        if (is_tested_) {
            entries.push_back(
                {line_pen(theme.accent, 2), is_one ? Words::tr("Test") : Words::tr("Test, mean")});
            entries.push_back({chance_pen(theme), Words::tr("Chance")});
        }
        if (!is_one) {
            const QString text = models_.size() > most_thin_lines ? Words::tr("Some of the %1 models")
                                                                  : Words::tr("Each of %1 models");
            entries.push_back({line_pen(theme.muted, 0.6), text.arg(count_text(models_.size()))});
        }
        if (!best_chrom_.empty()) {
            entries.push_back({best_pen(theme), Words::tr("Best: %1").arg(chromosome_label(best_chrom_))});
        }
        return entries;
    }

    /// The losses' frame, and then the test score's.
    QRectF frame_of(const QRectF& area, int panel) const {
        const double width = is_tested_ ? area.width() / 2 : area.width();
        const double below = x_axis_height + legend_height(legend({}), area.width() - y_axis_width);
        return QRectF(area.left() + panel * width, area.top(), width, area.height())
            .adjusted(y_axis_width, 8, -12, -below);
    }

    QPointF point_of(const QRectF& frame, const Range& range, int epoch, double value) const {
        return {epochs_.x_in(frame, epoch), range.y_in(frame, value)};
    }

    void draw_curve(QPainter& painter, const QRectF& frame, const Range& range, const Curve& curve,
                    const QPen& pen) const {
        QPolygonF line;
        for (const auto& [epoch, value] : curve) {
            line << point_of(frame, range, epoch, value);
        }
        painter.setPen(line.size() == 1 ? dot_pen(pen.color(), 2 * pen.widthF() + 2) : pen);
        if (line.size() == 1) {
            painter.drawPoint(line.front());
        } else {
            painter.drawPolyline(line);
        }
    }

    void draw_measure(QPainter& painter, const QRectF& frame, const Range& range, Measure measure,
                      const QColor& colour) const {
        QColor faint = colour;
        faint.setAlphaF(0.3F);
        const std::size_t stride = 1 + (models_.size() - 1) / most_thin_lines;
        std::size_t index = 0;
        for (const auto& [model, rows] : models_) {
            if (index++ % stride == 0) {
                draw_curve(painter, frame, range, mean_curve(rows, measure), line_pen(faint, 0.7));
            }
        }
        draw_curve(painter, frame, range, mean_curve(rows_, measure), line_pen(colour, 2));
    }

    void draw_axes(QPainter& painter, const QRectF& frame, const Range& range, const QString& title,
                   const Theme& theme) const {
        draw_y_axis(painter, frame, range, title, theme);
        draw_x_axis(painter, frame, epochs_, round_ticks(epochs_, frame.width() / 30, 1), Words::tr("Epoch"),
                    theme);
    }

    void draw(QPainter& painter, const QRectF& area, const Theme& theme) const override {
        const QRectF left = frame_of(area, 0);
        draw_axes(painter, left, losses_, Words::tr("Loss (lower is better)"), theme);
        draw_measure(painter, left, losses_, &TrainingEpoch::train_loss, theme.primary);
        draw_legend(painter, area.adjusted(y_axis_width, 0, 0, 0), legend(theme), theme);
        if (!is_tested_) {
            return;
        }
        draw_measure(painter, left, losses_, &TrainingEpoch::test_loss, theme.accent);
        const QRectF right = frame_of(area, 1);
        draw_axes(painter, right, scores_, test_score_label(kind_), theme);
        const double chance = scores_.y_in(right, chance_score(kind_));
        painter.setPen(chance_pen(theme));
        painter.drawLine(QLineF(right.left(), chance, right.right(), chance));
        draw_measure(painter, right, scores_, &TrainingEpoch::test_score, theme.accent);
        if (!best_chrom_.empty()) {
            draw_curve(painter, right, scores_, mean_curve(rows_, &TrainingEpoch::test_score, best_chrom_),
                       best_pen(theme));
        }
    }

    Hit hit(const QRectF& area, const QPointF& point) const override {
        const QRectF left = frame_of(area, 0);
        const QRectF right = frame_of(area, 1);
        NearestMark nearest(point);
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            const TrainingEpoch& row = rows_[index];
            nearest.offer(point_of(left, losses_, row.epoch, row.train_loss), index);
            nearest.offer(point_of(left, losses_, row.epoch, row.test_loss), index);
            nearest.offer(point_of(right, scores_, row.epoch, row.test_score), index);
        }
        if (!nearest.index()) {
            return {};
        }
        const TrainingEpoch& row = rows_[*nearest.index()];
        return {Words::tr("%1, seed %2, epoch %3\nTraining loss: %4\nTest loss: %5\n%6: %7")
                    .arg(chromosome_label(row.chrom), QString::number(row.seed), QString::number(row.epoch),
                         number_text(row.train_loss), number_text(row.test_loss), test_score_label(kind_),
                         number_text(row.test_score))};
    }

    std::vector<TrainingEpoch> rows_;
    TraitKind kind_;
    std::map<std::pair<std::string, long>, std::vector<TrainingEpoch>> models_;
    bool is_tested_ = false;
    std::string best_chrom_;
    Range epochs_{1, 1};
    Range losses_;
    Range scores_;
};

}  // namespace

std::unique_ptr<Plot> training_plot(const std::vector<TrainingEpoch>& training, TraitKind kind,
                                    const std::string& chrom) {
    std::vector<TrainingEpoch> rows = training;
    std::erase_if(rows, [&](const TrainingEpoch& row) { return !chrom.empty() && row.chrom != chrom; });
    if (rows.empty()) {
        return notice_plot(Words::tr("No model was trained."));
    }
    return std::make_unique<TrainingPlot>(std::move(rows), kind);
}

}  // namespace interloci::ui
