#include "ui/plots/plots.h"

#include <QImage>
#include <QPaintEngine>
#include <QPainter>

#include "core/base/random.h"
#include "core/evidence/cell_estimates.h"
#include "tests/support/test_support.h"
#include "tests/ui/plots/invented/invented_study.h"
#include "ui/drawing/marks.h"
#include "ui/plots/component_plot.h"
#include "ui/plots/locus_plot.h"
#include "ui/plots/network_plot.h"
#include "ui/plots/pair_map_plot.h"
#include "ui/plots/rank_comparison.h"
#include "ui/plots/replication_plot.h"

using namespace interloci;
using namespace interloci::ui;

namespace {

constexpr QRectF usual_area(30, 20, 640, 400);

/// A device that keeps only the text painted on it.
class TextRecorder final : public QPaintDevice, private QPaintEngine {
public:
    TextRecorder(const Plot& plot, const QRectF& area) : QPaintEngine(AllFeatures) {
        QPainter painter(this);
        plot.paint(painter, area, Theme::light());
    }

    QPaintEngine* paintEngine() const override { return const_cast<TextRecorder*>(this); }

    QStringList texts;
    std::vector<QRectF> boxes;

private:
    int metric(PaintDeviceMetric metric) const override {
        if (metric == PdmDevicePixelRatio || metric == PdmDevicePixelRatioScaled) {
            return metric == PdmDevicePixelRatio ? 1 : static_cast<int>(devicePixelRatioFScale());
        }
        return metric == PdmWidth || metric == PdmHeight ? 4000 : 96;
    }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawTextItem(const QPointF& origin, const QTextItem& item) override {
        const double size = item.font().pixelSize();
        texts << item.text();
        boxes.push_back(state->transform().mapRect(
            QRectF(origin.x() + 0.2, origin.y() - 0.75 * size, item.width() - 0.4, 0.9 * size)));
    }
};

/// Empty if all text lies in the area and none touches other text.
QString layout_fault(const Plot& plot, const QRectF& area) {
    const TextRecorder recorder(plot, area);
    for (qsizetype one = 0; one < recorder.texts.size(); ++one) {
        if (!area.contains(recorder.boxes[one])) {
            return "clipped: " + recorder.texts[one];
        }
        for (qsizetype other = 0; other < one; ++other) {
            if (recorder.boxes[one].intersects(recorder.boxes[other])) {
                return "overlap: " + recorder.texts[one] + " and " + recorder.texts[other];
            }
        }
    }
    return recorder.texts.isEmpty() ? "no text" : "";
}

std::string text_of(const Plot& plot) {
    return TextRecorder(plot, usual_area).texts.join(u' ').toStdString();
}

QImage image_of(const Plot& plot, const Theme& theme = Theme::light()) {
    QImage image(700, 440, QImage::Format_RGB32);
    image.fill(Qt::magenta);
    QPainter painter(&image);
    plot.paint(painter, usual_area, theme);
    return image;
}

/// The first point of a fine grid whose description holds `part`.
std::optional<QPointF> find_point(const Plot& plot, const QString& part) {
    for (int y = 0; y < usual_area.height(); y += 6) {
        for (int x = 0; x < usual_area.width(); x += 6) {
            if (const QPointF point = usual_area.topLeft() + QPointF(x, y);
                plot.describe(usual_area, point).contains(part)) {
                return point;
            }
        }
    }
    return std::nullopt;
}

SharedIndex index_of(const StudyResults& study) {
    return std::make_shared<const StudyIndex>(std::make_shared<const StudyResults>(study));
}

std::vector<std::unique_ptr<Plot>> snp_plots(const StudyResults& study, const std::string& chrom) {
    std::vector<std::unique_ptr<Plot>> plots;
    plots.push_back(attention_plot(study.ranking.attention, chrom, AttentionAxis::Epoch));
    plots.push_back(attention_plot(study.ranking.attention, chrom, AttentionAxis::Combination));
    plots.push_back(genome_score_plot(study));
    plots.push_back(manhattan_plot(study));
    plots.push_back(chromosome_score_plot(study, chrom, Metric::Product));
    plots.push_back(qq_plot(study));
    plots.push_back(chromosome_view_plot(study));
    plots.push_back(locus_plot(index_of(study), LocusHeight::Score));
    plots.push_back(network_plot(leading_links(study, 20), PositionUnit::BasePairs));
    return plots;
}

std::vector<std::unique_ptr<Plot>> all_plots(const StudyResults& study, TraitKind kind) {
    auto plots = snp_plots(study, study.ranking.rows.empty() ? "1" : study.ranking.rows.front().chrom);
    plots.push_back(pair_map_plot(study));
    plots.push_back(attention_map_plot(study.ranking.interactions.value_or(LearnedInteractions()).map,
                                       PositionUnit::BasePairs));
    plots.push_back(training_plot(study.ranking.training, kind));
    plots.push_back(rank_comparison_plot(std::make_shared<const RankComparison>(
        std::make_shared<const StudyResults>(study), single_snp_ranking(study), "chance")));
    const ComponentScores component{"PC1", 0.02, {-0.1, 0.05, 0.2}};
    plots.push_back(component_plot(std::vector(study.single.empty() ? 0 : 4, component)));
    std::vector<Finding> replicated = study.findings;
    for (Finding& finding : replicated) {
        finding.p_replication = finding.p_joint;
        finding.effect_scale = kind == TraitKind::CaseControl ? odds_ratio_scale : difference_scale;
        finding.effect = finding.effect_replication = {2, 1.5, 3};
    }
    plots.push_back(replication_plot(replicated));
    for (const Finding& finding : study.findings) {
        plots.push_back(genotype_grid_plot(finding, kind));
    }
    return plots;
}

}  // namespace

class PlotsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void no_text_is_clipped_or_overlaps() {
        for (const auto& [name, shape] : test::awkward_shapes()) {
            const auto plots = all_plots(test::invented_study(shape), shape.kind);
            for (std::size_t index = 0; index < plots.size(); ++index) {
                for (const double width : {320.0, 660.0, 1300.0}) {
                    const QString fault =
                        layout_fault(*plots[index], {10, 10, width, plots[index]->height_for_width(width)});
                    QVERIFY2(fault.isEmpty(), qPrintable(QString("%1, plot %2, width %3: %4")
                                                             .arg(name.c_str())
                                                             .arg(index)
                                                             .arg(width)
                                                             .arg(fault)));
                }
            }
        }
    }

    void a_plot_fills_its_area_and_no_more() {
        for (const auto& plot : all_plots(test::invented_study(), TraitKind::Quantitative)) {
            const QImage image = image_of(*plot, Theme::dark());
            QCOMPARE(image.pixelColor(usual_area.topLeft().toPoint()), Theme::dark().background);
            QCOMPARE(image.pixelColor(usual_area.bottomRight().toPoint()), QColor(Qt::magenta));
        }
    }

    void a_cramped_plot_describes_nothing_outside_it() {
        for (const auto& plot : all_plots(test::invented_study(), TraitKind::Quantitative)) {
            for (const QSizeF size : {QSizeF(0, 0), QSizeF(121, 41), QSizeF(125, 300), QSizeF(600, 45)}) {
                const TextRecorder painted(*plot, {{}, size});
                QCOMPARE(plot->describe({{}, size}, {900, 900}), "");
            }
        }
    }

    void an_empty_plot_says_why() {
        for (const auto& plot : all_plots({}, TraitKind::Quantitative)) {
            QVERIFY(QString::fromStdString(text_of(*plot)).contains("no ", Qt::CaseInsensitive));
        }
        StudyResults study = test::invented_study();
        for (RankingRow& row : study.ranking.rows) {
            row.attention = not_a_number;
        }
        VERIFY_CONTAINS(text_of(*genome_score_plot(study, Metric::Attention)), "No model was trained");
    }

    void the_best_snp_can_be_pointed_at_and_selected() {
        for (const auto& plot : snp_plots(test::invented_study({.snps_each = 20}), "1")) {
            const std::optional<QPointF> point = find_point(*plot, "rs7 (1:14,000,000)");
            QVERIFY(point);
            QCOMPARE(plot->snp_at(usual_area, *point), "rs7");
            QVERIFY(!plot->snp_at(usual_area, usual_area.bottomLeft()));
            const QImage before = image_of(*plot);
            plot->select({"rs7"});
            QVERIFY(image_of(*plot) != before);
            plot->select({"absent"});
            QCOMPARE(image_of(*plot), before);
        }
    }

    void the_map_names_a_stretch_by_its_best_pair() {
        const StudyResults study = test::invented_study({.snps_each = 20});
        const auto plot = pair_map_plot(study);
        const std::optional<QPointF> point =
            find_point(*plot, QString::fromStdString(study.pair_map[0].snp2));
        QVERIFY(point);
        QCOMPARE(plot->snp_at(usual_area, *point), study.pair_map[0].snp1);
    }

    void no_text_is_clipped_or_overlaps_at_any_zoom() {
        for (const auto& plot : snp_plots(test::invented_study({.build = "GRCh37"}), "1")) {
            for (int step = 0; step < 10 && !plot->zooms().empty(); ++step) {
                plot->zoom(usual_area, {130, 100}, 3);
                QCOMPARE(layout_fault(*plot, usual_area), "");
            }
        }
    }

    void every_plot_gives_its_data() {
        for (const auto& plot : all_plots(test::invented_study(), TraitKind::Quantitative)) {
            const PlotData data = plot->data();
            QVERIFY(data.rows > 0);
            QCOMPARE(data.row(0).size(), data.columns.size());
            QCOMPARE(data.row(data.rows - 1).size(), data.columns.size());
        }
        const PlotData::Row best = manhattan_plot(test::invented_study())->data().row(0);
        QCOMPARE(std::get<std::string>(best.front()), "rs7");
        COMPARE_NEAR(std::get<double>(best.back()), 12, 1e-9);
    }

    void the_map_tells_untested_from_null() {
        const test::ScratchFolder folder;
        StudyResults study = test::invented_study();
        const QPointF middle(usual_area.center().x() + 20, 200);
        QCOMPARE(pair_map_plot(study)->describe(usual_area, middle).left(6), "Tested");
        study.runs.front().options["set-a"] = folder.write("list", "rs7\n");
        QCOMPARE(pair_map_plot(study)->describe(usual_area, middle), "No pair was tested here.");
        study.runs.front().options["set-a"] = folder.path("gone");
        VERIFY_CONTAINS(text_of(*pair_map_plot(study)), "Perhaps not tested");
    }

    void centimorgans_are_not_called_megabases() {
        StudyResults study = test::invented_study();
        study.runs.front().data.position_unit = PositionUnit::Centimorgans;
        for (const auto& plot : {chromosome_score_plot(study, "1"), chromosome_view_plot(study)}) {
            VERIFY_CONTAINS(text_of(*plot), "cM");
            QVERIFY(text_of(*plot).find("Mb") == std::string::npos);
        }
    }

    void the_snps_of_one_gene_are_one_node() {
        const auto plot = network_plot(leading_links(test::invented_study(), 1), PositionUnit::BasePairs,
                                       [](const Locus& /*locus*/) { return "GENE"; });
        const std::optional<QPointF> node = find_point(*plot, "GENE\nrs7");
        QVERIFY(node);
        QCOMPARE(plot->snps_at(usual_area, *node), std::set<std::string>({"rs7", "rs400"}));
    }

    void the_metric_changes_the_scores() {
        const StudyResults study = test::invented_study({.snps_each = 20});
        QVERIFY(find_point(*chromosome_score_plot(study, "1", Metric::Sum), "Attention + gradient: 2.00"));
        QVERIFY(
            find_point(*chromosome_score_plot(study, "1", Metric::Product), "Attention × gradient: 1.00"));
    }

    void the_best_snp_is_named_when_all_scores_are_negative() {
        StudyResults study = test::invented_study();
        for (RankingRow& row : study.ranking.rows) {
            row.score -= 3;
        }
        VERIFY_CONTAINS(text_of(*genome_score_plot(study)), "rs7 ");
    }

    void a_p_of_zero_is_drawn_at_the_top() {
        StudyResults study = test::invented_study();
        study.single.front().p = PValue::from_probability(0);
        const std::optional<QPointF> point = find_point(*manhattan_plot(study), "rs7 (");
        QVERIFY(point && point->y() < usual_area.top() + 20);
    }

    void bands_are_drawn_only_for_a_known_build() {
        QVERIFY(find_point(*chromosome_view_plot(test::invented_study({.build = "GRCh37"})),
                           "Chromosome 2, band q"));
        QVERIFY(!find_point(*chromosome_view_plot(test::invented_study()), "band"));
    }

    void a_link_describes_its_finding() {
        QVERIFY(find_point(*chromosome_view_plot(test::invented_study()), "rs7 × rs400\nSignificant"));
    }

    void the_grid_tells_apart_means_far_from_zero() {
        Finding finding = test::invented_study().findings.front();
        for (FindingCell& cell : finding.cells) {
            cell.mean += 1000;
            cell.expected += 1000;
        }
        VERIFY_CONTAINS(text_of(*genotype_grid_plot(finding, TraitKind::Quantitative)),
                        "1,000.75 n = 20 expected 1,000.45");
    }

    void the_chromosome_view_leaves_out_stale_findings() {
        StudyResults study = test::invented_study();
        VERIFY_CONTAINS(text_of(*chromosome_view_plot(study)), "Significant");
        study.runs.push_back(study.runs.front());
        study.runs.back().id = study.run_ids[Step::Pairs] = 2;
        study.runs.back().data.fingerprint = "second";
        QVERIFY(text_of(*chromosome_view_plot(study)).ends_with("The best pairs, not graded"));
    }

    void the_grid_gives_odds_ratios_against_the_reference() {
        const Finding finding = test::invented_study().findings.front();
        const auto grid = genotype_grid_plot(finding, TraitKind::CaseControl,
                                             cell_name(std::ranges::max(finding.cells, {}, &FindingCell::n)));
        // Three in four against one in four.
        QVERIFY(find_point(*grid,
                           "rs7: A/A\nrs400: A/A\nSamples: 20\nCases: 15 (75%), OR 9.0\nExpected from "
                           "separate effects: 45%"));
    }

    void the_grid_says_when_it_leaves_out_panels() {
        // The last three members have 27 combinations, and the rarest holds no sample.
        VERIFY_CONTAINS(genotype_grid_plot(test::invented_study().findings.back(), TraitKind::Quantitative)
                            ->caption()
                            .toStdString(),
                        "9 fullest of 26");
    }

    void merged_dots_cover_every_point_and_no_empty_place() {
        const QRectF frame(10, 10, 100, 100);
        Random random(1);
        DotCloud cloud(frame);
        std::vector<QPointF> points;
        for (int count = 0; count < 5000; ++count) {
            points.emplace_back(10 + 100 * random.uniform(), 10 + 100 * std::pow(random.uniform(), 60));
            cloud.add(points.back());
        }
        QImage image(120, 120, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        painter.setRenderHint(QPainter::Antialiasing);
        cloud.draw(painter, Qt::black, 4);
        for (int pixel = 0; pixel < 120 * 120; ++pixel) {
            const QPoint place(pixel % 120, pixel / 120);
            double nearest = 99;
            for (const QPointF& point : points) {
                nearest = std::min(nearest, QLineF(point, place + QPointF(0.5, 0.5)).length());
            }
            QVERIFY(nearest > 0.5 || qGray(image.pixel(place)) < 64);
            QVERIFY(nearest < 3.5 || qGray(image.pixel(place)) == 255);
        }
    }
};

QTEST_MAIN(PlotsTest)
#include "plots_test.moc"
