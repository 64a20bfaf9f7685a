#include <QPainter>
#include <cmath>

#include "ui/drawing/marks.h"
#include "ui/drawing/text_drawing.h"
#include "ui/plots/plots.h"
#include "ui/results/locus_list.h"
#include "ui/results/snp_lookup.h"
#include "ui/results/study_queries.h"
#include "ui/wording/wording.h"

namespace interloci::ui {
namespace {

class QqPlot final : public Plot {
public:
    QqPlot(const std::vector<const SingleRow*>& best_first, std::optional<double> inflation,
           PositionUnit unit)
        : inflation_(inflation), unit_(unit) {
        tests_.reserve(best_first.size());
        for (const SingleRow* row : best_first) {
            const double expected = -std::log10((tests_.size() + 0.5) / best_first.size());
            loci_.add(row->snp, row->chrom, row->pos);
            tests_.push_back({row->p, expected});
            expected_.include(expected);
            observed_.include(expected);
            observed_.include(row->p.neg_log10());
        }
        expected_ = expected_.padded();
        observed_ = observed_.padded();
    }

    double height_for_width(double width) const override { return std::min(0.85 * width, 260.0); }

    PlotData data() const override {
        return {{"snp", "chrom", "pos", "p", "neg_log10_p", "expected_neg_log10_p"},
                tests_.size(),
                [this](std::size_t row) -> PlotData::Row {
                    const Locus locus = loci_[row];
                    const auto& [p, expected] = tests_[row];
                    return {locus.snp, locus.chrom, locus.pos, p, p.neg_log10(), expected};
                }};
    }

private:
    struct Test {
        PValue p;
        double expected = 0;
    };

    static QRectF frame_of(const QRectF& area) {
        return area.adjusted(y_axis_width, label_row_height, -8, -x_axis_height - label_row_height - 2);
    }

    QPointF point_of(const QRectF& frame, double expected, double observed) const {
        return {expected_.x_in(frame, expected), observed_.y_in(frame, observed)};
    }

    void selection_changed() override {
        ringed_.clear();
        const SnpLookup chosen(selected());
        for (std::size_t snp = 0; snp < tests_.size() && ringed_.size() < most_rings; ++snp) {
            if (chosen.contains(loci_.snp(snp))) {
                ringed_.push_back(&tests_[snp]);
            }
        }
    }

    void draw(QPainter& painter, const QRectF& area, const Theme& theme) const override {
        const QRectF frame = frame_of(area);
        draw_y_axis(painter, frame, observed_, Words::tr("Observed −log₁₀ P"), theme);
        draw_x_axis(painter, frame, expected_, round_ticks(expected_, frame.width() / 45),
                    Words::tr("Expected −log₁₀ P"), theme);
        DotCloud dots(frame);
        for (const Test& test : tests_) {
            dots.add(point_of(frame, test.expected, test.p.neg_log10()));
        }
        dots.draw(painter, theme.primary, 3.4);
        const LegendEntry chance{line_pen(theme.accent, 1, Qt::DashLine), Words::tr("Chance alone")};
        painter.setPen(chance.pen);
        painter.drawLine(point_of(frame, 0, 0), point_of(frame, expected_.high, expected_.high));
        for (const Test* test : ringed_) {
            draw_selection_ring(painter, point_of(frame, test->expected, test->p.neg_log10()), theme);
        }
        if (inflation_) {
            draw_text(painter, {frame.left(), area.top(), frame.width(), label_row_height - 4}, Qt::AlignLeft,
                      Words::tr("λ = %1").arg(number_text(*inflation_)), {11, theme.text, true});
        }
        draw_legend(painter, area.adjusted(y_axis_width, 0, 0, 0), {chance}, theme);
    }

    Hit hit(const QRectF& area, const QPointF& point) const override {
        NearestMark nearest(point);
        const QRectF frame = frame_of(area);
        for (std::size_t index = 0; index < tests_.size(); ++index) {
            nearest.offer(point_of(frame, tests_[index].expected, tests_[index].p.neg_log10()), index);
        }
        if (!nearest.index()) {
            return {};
        }
        const Test& test = tests_[*nearest.index()];
        const Locus locus = loci_[*nearest.index()];
        return {Words::tr("%1\nP: %2\nExpected at this rank: %3")
                    .arg(locus.text(unit_), p_text(test.p),
                         p_text(PValue::from_log(-test.expected * std::numbers::ln10))),
                locus.snp};
    }

    LocusList loci_;
    std::vector<Test> tests_;
    std::vector<const Test*> ringed_;
    std::optional<double> inflation_;
    PositionUnit unit_;
    Range expected_;
    Range observed_;
};

}  // namespace

std::unique_ptr<Plot> qq_plot(const StudyResults& study) {
    const std::vector<const SingleRow*> tests = single_tests(study);
    if (tests.empty()) {
        return notice_plot(Words::tr("No single SNPs have been tested."));
    }
    return std::make_unique<QqPlot>(tests, data_of(study, Step::Qc).inflation, position_unit(study));
}

}  // namespace interloci::ui
