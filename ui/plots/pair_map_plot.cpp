#include "ui/plots/pair_map_plot.h"

#include <QPainter>
#include <algorithm>
#include <numeric>
#include <ranges>

#include "ui/drawing/colour_bar.h"
#include "ui/drawing/marks.h"
#include "ui/drawing/text_drawing.h"
#include "ui/results/genome_axis.h"
#include "ui/results/pair_coverage.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

/// Below this share of the genome, single pairs take the place of stretches.
constexpr double widest_with_pairs = 0.12;
constexpr std::size_t most_pairs_drawn = 3000;
constexpr double key_height = 20;
/// The palest colours would not show on the tested ground.
constexpr double palest = 0.18;

void hatch(QPainter& painter, const QRectF& box, const Theme& theme) {
    painter.save();
    painter.setClipRect(box, Qt::IntersectClip);
    painter.fillRect(box, theme.panel);
    painter.setPen(QPen(theme.grid.darker(112), 0.8));
    for (int step = 0; 6 * step < box.width() + box.height(); ++step) {
        painter.drawLine(
            QLineF(box.left() + 6 * step, box.top(), box.left() + 6 * step - box.height(), box.bottom()));
    }
    painter.restore();
}

class PairMapPlot final : public Plot {
public:
    explicit PairMapPlot(SharedIndex index)
        : index_(std::move(index)), study_(index_->study()), coverage_(*index_) {
        for (const PairMapRow& row : study_.pair_map) {
            stretches_.push_back({stretch_of(row.snp1, {row.chrom1, row.start1, row.end1}),
                                  stretch_of(row.snp2, {row.chrom2, row.start2, row.end2})});
        }
        pairs_.reserve(study_.pairs.size());
        for (const PairRow& row : study_.pairs) {
            pairs_.emplace_back(place_of(row.snp1, row.chrom1, row.pos1),
                                place_of(row.snp2, row.chrom2, row.pos2));
        }
        const PValue best = stretches_.empty() ? study_.pairs.front().p : study_.pair_map.front().p;
        const PValue worst = stretches_.empty() ? study_.pairs.back().p : study_.pair_map.back().p;
        // One overwhelming pair must not wash out all the others.
        constexpr double widest_range = 12;
        values_.low = std::isfinite(worst.log()) ? std::max(std::floor(worst.neg_log10()) - 1, 0.0) : 0;
        values_.high = std::clamp(best.neg_log10(), values_.low + 4, values_.low + widest_range);
        is_capped_ = best.neg_log10() > values_.high;
        add_zoom(10 * narrowest_zoom(layout()));
        add_zoom(10 * narrowest_zoom(layout()));
    }

    double height_for_width(double width) const override {
        return std::min(width - colour_bar_width, 460.0) + key_height;
    }

    PlotData data() const override {
        if (stretches_.empty()) {
            return {{"snp1", "chrom1", "pos1", "snp2", "chrom2", "pos2", "p"},
                    pairs_.size(),
                    [this](std::size_t mark) -> PlotData::Row {
                        const PairRow& row = study_.pairs[mark];
                        return {row.snp1, row.chrom1, row.pos1, row.snp2, row.chrom2, row.pos2, row.p};
                    }};
        }
        return {{"chrom1", "start1", "end1", "chrom2", "start2", "end2", "snp1", "snp2", "p"},
                stretches_.size(),
                [this](std::size_t mark) -> PlotData::Row {
                    const PairMapRow& row = study_.pair_map[mark];
                    return {row.chrom1, row.start1, row.end1, row.chrom2, row.start2,
                            row.end2,   row.snp1,   row.snp2, row.p};
                }};
    }

    std::vector<std::vector<Stretch>> stretches_in(const QRectF& area, const QRectF& box) const override {
        return {stretches_of(layout(), zooms()[0].across(frame_of(area), box)),
                stretches_of(layout(), zooms()[1].up(frame_of(area), box))};
    }

private:
    /// A row of pair_map.tsv, or of pairs.tsv.
    struct Mark {
        QRectF box;
        std::size_t row;
        bool is_pair;
    };

    const GenomeLayout& layout() const { return index_->layout(); }

    double place_of(const std::string& snp, const std::string& chrom, std::int64_t pos) const {
        if (const GenomeLayout::Chromosome* chromosome = layout().find(chrom);
            chromosome != nullptr && chromosome->has_positions) {
            return chromosome->place_of(pos);
        }
        const StudyIndex::Snp* known = index_->find(snp);
        return known != nullptr ? known->place : not_a_number;
    }

    Range stretch_of(const std::string& snp, const Stretch& stretch) const {
        return {place_of(snp, stretch.chrom, stretch.start), place_of(snp, stretch.chrom, stretch.end)};
    }

    static QRectF frame_of(const QRectF& area) {
        const QRectF room = area.adjusted(y_axis_width, 6, -colour_bar_width, -x_axis_height - key_height);
        const double side = std::max(std::min(room.width(), room.height()), 1.0);
        return {room.center().x() - side / 2, room.top(), side, side};
    }

    Grip grip(const QRectF& area, const QPointF& /*point*/) const override { return {frame_of(area), 0, 1}; }

    QRectF box_of(const QRectF& frame, const Range& across, const Range& up, double least_side) const {
        QRectF box(0, 0, std::max((across.high - across.low) / zooms()[0].span() * frame.width(), least_side),
                   std::max((up.high - up.low) / zooms()[1].span() * frame.height(), least_side));
        box.moveCenter({zooms()[0].x_in(frame, (across.low + across.high) / 2),
                        zooms()[1].y_in(frame, (up.low + up.high) / 2)});
        return box;
    }

    bool shows_pairs() const { return stretches_.empty() || zooms()[0].span() < widest_with_pairs; }

    /// Those on show, best first. Each row stands on both sides of the diagonal.
    std::vector<Mark> marks_in(const QRectF& frame) const {
        std::vector<Mark> marks;
        for (std::size_t row = 0; shows_pairs() && row < pairs_.size() && marks.size() < most_pairs_drawn;
             ++row) {
            const auto [first, second] = pairs_[row];
            for (const auto& [x, y] : {std::pair(first, second), std::pair(second, first)}) {
                if (zooms()[0].shows(x) && zooms()[1].shows(y)) {
                    marks.push_back({box_of(frame, {x, x}, {y, y}, 6), row, true});
                }
            }
        }
        const double least_side = stretches_.size() < 300 ? 6 : 3;
        for (std::size_t row = 0; row < stretches_.size(); ++row) {
            const auto& [first, second] = stretches_[row];
            for (const QRectF& box :
                 {box_of(frame, first, second, least_side), box_of(frame, second, first, least_side)}) {
                if (!std::isnan(box.x() + box.y()) && box.intersects(frame)) {
                    marks.push_back({box, row, false});
                }
            }
        }
        return marks;
    }

    void draw_coverage(QPainter& painter, const QRectF& frame, const Theme& theme) const {
        hatch(painter, frame, theme);
        // Parts that touch on the page are drawn as one.
        const auto on_show = [&](const std::vector<Range>& parts, const Zoom& zoom) {
            std::vector<Range> joined;
            for (const Range& part : parts) {
                if (part.high < zoom.shown().low || part.low > zoom.shown().high) {
                    continue;
                }
                if (!joined.empty() && (part.low - joined.back().high) / zoom.span() * frame.width() < 3) {
                    joined.back().high = part.high;
                } else {
                    joined.push_back(part);
                }
            }
            return joined;
        };
        for (const auto& [across, up] : {std::pair(&coverage_.first, &coverage_.second),
                                         std::pair(&coverage_.second, &coverage_.first)}) {
            const std::vector<Range> rows = on_show(*up, zooms()[1]);
            for (const Range& column : on_show(*across, zooms()[0])) {
                for (const Range& row : rows) {
                    painter.fillRect(box_of(frame, column, row, 2).intersected(frame), theme.background);
                }
            }
        }
        painter.setPen(QPen(theme.grid, 0.7));
        for (const GenomeLayout::Chromosome& chromosome : layout().chromosomes()) {
            if (const double place = chromosome.span.low; zooms()[0].shows(place)) {
                painter.drawLine(QLineF(zooms()[0].x_in(frame, place), frame.top(),
                                        zooms()[0].x_in(frame, place), frame.bottom()));
            }
            if (const double place = chromosome.span.low; zooms()[1].shows(place)) {
                painter.drawLine(QLineF(frame.left(), zooms()[1].y_in(frame, place), frame.right(),
                                        zooms()[1].y_in(frame, place)));
            }
        }
    }

    void draw_axes(QPainter& painter, const QRectF& area, const Theme& theme) const {
        const QRectF frame = frame_of(area);
        draw_genome_axis(painter, frame, layout(), zooms()[0], theme);
        const GenomeAxis upright = genome_axis(layout(), zooms()[1], 1.5 * frame.height());
        LabelSpace space;
        for (const Tick& tick : upright.ticks) {
            const QRectF label(frame.left() - y_axis_width + 14,
                               std::min(zooms()[1].y_in(frame, tick.at) - 6, frame.bottom() - 8),
                               y_axis_width - 18, 12);
            if (space.take(label)) {
                draw_text(painter, label, Qt::AlignRight, tick.label, {10, theme.muted});
            }
        }
        draw_upright_text(painter, {frame.left() - y_axis_width, frame.top(), 14, frame.height()},
                          upright.title, {11, theme.text});

        const TextStyle style{10, theme.muted};
        const std::array names{Words::tr("Tested, nothing notable"), coverage_.is_known
                                                                         ? Words::tr("Not tested")
                                                                         : Words::tr("Perhaps not tested")};
        QRectF swatch(area.center().x() - (style.width_of(names[0] + names[1]) + 50) / 2,
                      frame.bottom() + x_axis_height + 5, 12, 12);
        for (const QString& name : names) {
            if (&name == &names.back()) {
                hatch(painter, swatch, theme);
            }
            painter.setPen(QPen(theme.muted, 0.6));
            painter.drawRect(swatch);
            draw_text(painter, {swatch.right() + 5, swatch.top(), style.width_of(name), 12}, Qt::AlignLeft,
                      name, style);
            swatch.translate(style.width_of(name) + 33, 0);
        }
    }

    void draw_marks(QPainter& painter, const QRectF& frame, const Theme& theme) const {
        std::array<QColor, 64> colours;
        for (std::size_t step = 0; step < colours.size(); ++step) {
            colours[step] = theme.sequential(step / 63.0);
        }
        const std::vector<Mark> marks = marks_in(frame);
        // Edges that fall on whole pixels leave no seams, and paint several times faster.
        painter.setRenderHint(QPainter::Antialiasing, false);
        for (const Mark& mark : std::views::reverse(marks)) {
            const PValue p = mark.is_pair ? study_.pairs[mark.row].p : study_.pair_map[mark.row].p;
            const double share = (p.neg_log10() - values_.low) / (values_.high - values_.low);
            QColor colour =
                colours.at(static_cast<std::size_t>(63 * (share > palest ? std::min(share, 1.0) : palest)));
            colour.setAlphaF(shows_pairs() && !mark.is_pair ? 0.25F : 1);
            painter.fillRect(mark.box.intersected(frame), colour);
        }
        painter.setRenderHint(QPainter::Antialiasing);
        std::vector<double> chosen;
        for (const std::string& id : selected()) {
            if (const StudyIndex::Snp* snp = selected().size() <= 8 ? index_->find(id) : nullptr) {
                chosen.push_back(snp->place);
            }
        }
        for (const double x : chosen) {
            for (const double y : chosen) {
                if ((x != y || chosen.size() == 1) && zooms()[0].shows(x) && zooms()[1].shows(y)) {
                    draw_selection_ring(painter, {zooms()[0].x_in(frame, x), zooms()[1].y_in(frame, y)},
                                        theme);
                }
            }
        }
    }

    void draw(QPainter& painter, const QRectF& area, const Theme& theme) const override {
        const QRectF frame = frame_of(area);
        painter.setBrush(Qt::NoBrush);
        draw_coverage(painter, frame, theme);
        draw_marks(painter, frame, theme);
        draw_axes(painter, area, theme);
        draw_colour_bar(painter, frame, values_,
                        is_capped_ ? Words::tr("Best −log₁₀ P, cut off at %1").arg(number_text(values_.high))
                                   : Words::tr("Best −log₁₀ P"),
                        theme);
    }

    Hit hit(const QRectF& area, const QPointF& point) const override {
        const QRectF frame = frame_of(area);
        if (!frame.adjusted(-2, -2, 2, 2).contains(point)) {
            return {};
        }
        for (const Mark& mark : marks_in(frame)) {
            if (!mark.box.adjusted(-1, -1, 1, 1).contains(point)) {
                continue;
            }
            if (mark.is_pair) {
                const PairRow& row = study_.pairs[mark.row];
                return {
                    Words::tr("%1\nUncorrected P: %2").arg(snp_set_text({row.snp1, row.snp2}), p_text(row.p)),
                    row.snp1,
                    {row.snp2}};
            }
            const PairMapRow& row = study_.pair_map[mark.row];
            return {Words::tr("%1 × %2\nThe best pair between %3 and %4\nUncorrected P: %5")
                        .arg(Locus{row.snp1, row.chrom1, position_of(row.snp1)}.text(index_->unit()),
                             Locus{row.snp2, row.chrom2, position_of(row.snp2)}.text(index_->unit()),
                             stretch_text({row.chrom1, row.start1, row.end1}, index_->unit()),
                             stretch_text({row.chrom2, row.start2, row.end2}, index_->unit()), p_text(row.p)),
                    row.snp1,
                    {row.snp2}};
        }
        const QRectF spot(point, point);
        if (!coverage_.is_known) {
            return {Words::tr("The scan was of chosen SNPs, whose list is gone.")};
        }
        return {coverage_.covers(zooms()[0].across(frame, spot).low, zooms()[1].up(frame, spot).low)
                    ? Words::tr("Tested: no pair here was good enough to save.")
                    : Words::tr("No pair was tested here.")};
    }

    std::int64_t position_of(const std::string& id) const {
        const StudyIndex::Snp* snp = index_->find(id);
        return snp != nullptr ? snp->pos : 0;
    }

    SharedIndex index_;
    const StudyResults& study_;
    PairCoverage coverage_;
    std::vector<std::pair<Range, Range>> stretches_;  ///< The places of each row of the study's map,
    std::vector<std::pair<double, double>> pairs_;    ///< and of its pairs.
    Range values_;
    bool is_capped_ = false;
};

}  // namespace

std::unique_ptr<Plot> pair_map_plot(SharedIndex index) {
    if (index->study().pair_map.empty() && index->study().pairs.empty()) {
        return notice_plot(Words::tr("There is no map, because the scan saved no pair."));
    }
    return std::make_unique<PairMapPlot>(std::move(index));
}

std::unique_ptr<Plot> pair_map_plot(const StudyResults& study) {
    return pair_map_plot(std::make_shared<const StudyIndex>(std::make_shared<const StudyResults>(study)));
}

}  // namespace interloci::ui
