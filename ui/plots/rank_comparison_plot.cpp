#include <QPainter>

#include "ui/drawing/marks.h"
#include "ui/drawing/text_drawing.h"
#include "ui/plots/plots.h"
#include "ui/plots/rank_comparison.h"
#include "ui/results/snp_lookup.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

using Row = RankComparison::Row;

class RankComparisonPlot final : public Plot {
public:
    explicit RankComparisonPlot(std::shared_ptr<const RankComparison> comparison)
        : comparison_(std::move(comparison)),
          rows_(comparison_->rows),
          range_{-std::log10(rows_.size()) - 0.08, 0.12} {
        heights_.reserve(rows_.size());
        for (const Row& row : rows_) {
            heights_.push_back(static_cast<float>(-std::log10(row.rank)));
        }
    }

    double height_for_width(double width) const override { return std::min(width, 380.0); }

    PlotData data() const override {
        return {{"snp", "chrom", "pos", "rank", "other_rank"},
                rows_.size(),
                [this](std::size_t index) -> PlotData::Row {
                    const Row& row = rows_[index];
                    return {row.snp->snp, row.snp->chrom, row.snp->pos, row.rank, row.other_rank};
                }};
    }

private:
    std::vector<LegendEntry> legend(const Theme& theme) const {
        return {
            {dot_pen(theme.accent), Words::tr("In the top %1 of both").arg(percent_text(top_ranked_share))}};
    }

    static QRectF frame_of(const QRectF& area) {
        return area.adjusted(y_axis_width + 8, 10, -8, -x_axis_height - label_row_height - 2);
    }

    QPointF point_of(const QRectF& frame, const Row& row) const {
        return {range_.x_in(frame, heights_[row.other_rank - 1]), range_.y_in(frame, heights_[row.rank - 1])};
    }

    void draw(QPainter& painter, const QRectF& area, const Theme& theme) const override {
        const QRectF frame = frame_of(area);
        std::vector<Tick> ticks;
        for (std::size_t rank = 1; rank <= rows_.size(); rank *= 10) {
            ticks.push_back({-std::log10(rank), count_text(rank)});
            const double y = range_.y_in(frame, ticks.back().at);
            painter.setPen(QPen(theme.grid, 0.7));
            painter.drawLine(QLineF(frame.left(), y, frame.right(), y));
            draw_text(painter, {area.left() + 15, y - 7, y_axis_width - 12, 14}, Qt::AlignRight,
                      ticks.back().label, {10, theme.muted});
        }
        draw_upright_text(painter, {area.left(), frame.top(), 14, frame.height()}, Words::tr("Rank now"),
                          {11, theme.text});
        draw_x_axis(painter, frame, range_, ticks, Words::tr("Rank by %1").arg(comparison_->other_name),
                    theme);
        painter.setPen(line_pen(theme.muted, 0.8, Qt::DashLine));
        painter.drawLine(frame.bottomLeft(), frame.topRight());
        DotCloud others(frame);
        DotCloud shared(frame);
        for (const Row& row : rows_) {
            (std::max(row.rank, row.other_rank) <= comparison_->top ? shared : others)
                .add(point_of(frame, row));
        }
        others.draw(painter, theme.primary, 3.4);
        shared.draw(painter, theme.accent, 4.2);
        const SnpLookup chosen(selected());
        std::size_t rings = 0;
        for (const Row& row : rows_) {
            if (chosen.contains(row.snp->snp) && ++rings <= most_rings) {
                draw_selection_ring(painter, point_of(frame, row), theme);
            }
        }
        draw_legend(painter, area.adjusted(y_axis_width, 0, 0, 0), legend(theme), theme);
    }

    Hit hit(const QRectF& area, const QPointF& point) const override {
        const QRectF frame = frame_of(area);
        NearestMark nearest(point);
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            nearest.offer(point_of(frame, rows_[index]), index);
        }
        if (!nearest.index()) {
            return {};
        }
        const Row& row = rows_[*nearest.index()];
        return {Words::tr("%1\nRank now: %2\nRank by %3: %4")
                    .arg(name_text(row.snp->snp), count_text(row.rank), comparison_->other_name,
                         count_text(row.other_rank)),
                row.snp->snp};
    }

    std::shared_ptr<const RankComparison> comparison_;
    const std::vector<Row>& rows_;
    Range range_;
    std::vector<float> heights_;  ///< By rank.
};

}  // namespace

std::unique_ptr<Plot> rank_comparison_plot(std::shared_ptr<const RankComparison> comparison) {
    if (comparison->rows.empty()) {
        return notice_plot(comparison->summary());
    }
    return std::make_unique<RankComparisonPlot>(std::move(comparison));
}

}  // namespace interloci::ui
