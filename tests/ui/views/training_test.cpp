#include <QApplication>

#include "tests/support/test_support.h"
#include "tests/ui/plots/invented/invented_study.h"
#include "ui/views/ranking/training_view.h"
#include "ui/widgets/appearance.h"

using namespace interloci;
using namespace interloci::ui;

namespace {

/// Of a model of ten SNPs and five epochs, whose fourth SNP draws ever more attention.
TrainingEpoch live_epoch(const std::string& chrom, int epoch) {
    EpochAttention attention{5, 3, 2, {}, {1, 1, 1}};
    for (int snp = 0; snp < 10; ++snp) {
        attention.peaks.push_back({"snp" + chrom + '_' + std::to_string(snp), chrom, 1000L * (snp + 1),
                                   1 + snp % 3, snp == 3 ? 0.1 * epoch : 0.01});
    }
    return {chrom, 1, epoch, 0.7 - 0.01 * epoch, 0.69, 0.55, attention};
}

/// The last column of the plot's data.
std::vector<double> attention_in(const PlotView& view) {
    const PlotData data = view.plot() != nullptr ? view.plot()->data() : PlotData();
    std::vector<double> values(data.rows);
    for (std::size_t row = 0; row < data.rows; ++row) {
        values[row] = std::get<double>(data.row(row).back());
    }
    return values;
}

long known_cells(const PlotView& view) {
    return std::ranges::count_if(attention_in(view), [](double value) { return !std::isnan(value); });
}

}  // namespace

class TrainingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void initTestCase() { apply_appearance(false); }

    void the_heatmaps_fill_the_view_and_change_with_each_epoch() {
        Selection selection;
        TrainingView view(selection);
        view.resize(828, 630);  // what a 1366 × 768 window leaves beside the evidence card
        view.show();
        view.set_study(nullptr, true);
        auto& by_epoch = *view.findChild<PlotView*>("attention_by_epoch");
        QImage before;
        for (int epoch = 1; epoch <= 3; ++epoch) {
            view.add_live_epoch(live_epoch("10", epoch));
            QTRY_COMPARE(known_cells(by_epoch), 10 * epoch);
            QCOMPARE(attention_in(by_epoch).size(), 50U);
            COMPARE_NEAR(attention_in(by_epoch)[3 * 5 + epoch - 1], 0.1 * epoch, 1e-6);
            const QImage now = by_epoch.grab().toImage();
            QVERIFY(std::exchange(before, now) != now);
        }
        QTRY_VERIFY(by_epoch.isVisible() && by_epoch.width() > 800 && by_epoch.height() > 350);
        QVERIFY(std::ranges::any_of(view.findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() && label->text().startsWith("Each column is a SNP");
        }));

        view.add_live_epoch(live_epoch("9", 1));
        QTRY_COMPARE(known_cells(by_epoch), 40);
        QCOMPARE(std::get<std::string>(by_epoch.plot()->data().row(0).front()), "snp9_0");
        QTest::keyClick(view.findChild<QComboBox*>("training_chromosome"), Qt::Key_Down);
        QCOMPARE(known_cells(by_epoch), 10);
        QTest::keyClick(view.findChild<QTabBar*>(), Qt::Key_Right);
        QCOMPARE(known_cells(*view.findChild<PlotView*>("attention_by_combination")), 2 * 10);
    }

    void the_saved_attention_takes_over_when_training_ends() {
        Selection selection;
        TrainingView view(selection);
        view.show();
        StudyResults first_stage_alone = test::invented_study();
        first_stage_alone.ranking.interactions.reset();
        const auto study = std::make_shared<const StudyResults>(std::move(first_stage_alone));
        view.set_study(study, true);
        const auto& by_epoch = *view.findChild<PlotView*>("attention_by_epoch");
        view.add_live_epoch({"1", 2, 1, 0.7, 0.7, 0.5});  // A later seed reports no attention.
        QCOMPARE(known_cells(by_epoch), 0);
        view.add_live_epoch(live_epoch("1", 1));
        QTRY_COMPARE(known_cells(by_epoch), 10);
        view.end_live();
        QCOMPARE(known_cells(by_epoch), 6 * std::ssize(study->ranking.attention.rows));
        QVERIFY(!view.findChild<QTabWidget*>()->isTabVisible(2));
    }

    void the_map_comes_to_the_front_and_lights_up_with_each_epoch() {
        Selection selection;
        TrainingView view(selection);
        view.resize(828, 630);
        view.show();
        view.set_study(nullptr, true);
        view.add_live_epoch(live_epoch("1", 1));
        auto& map = *view.findChild<PlotView*>("attention_map");
        QVERIFY(!map.isVisible());
        QImage before;
        for (int epoch = 1; epoch <= 3; ++epoch) {
            const double attention = 0.03 * epoch;
            view.add_live_epoch(
                {"stage-2", 1, epoch, 0.6, 0.6, 0.7, {}, {{"a", "1", 5, "b", "2", 9, attention}}});
            QTRY_COMPARE(attention_in(map), std::vector{attention});
            QVERIFY(map.isVisible());
            const QImage now = map.grab().toImage();
            QVERIFY(std::exchange(before, now) != now);
        }
        // A tab that the user picks stays.
        QTest::keyClick(view.findChild<QTabBar*>(), Qt::Key_Left);
        view.add_live_epoch({"stage-2", 1, 4, 0.6, 0.6, 0.7, {}, {{"a", "1", 5, "b", "2", 9, 1}}});
        QTest::qWait(200);
        QVERIFY(!map.isVisible());
    }

    void a_click_on_a_cell_selects_its_pair() {
        Selection selection;
        TrainingView view(selection);
        view.resize(828, 630);
        view.show();
        const auto study = std::make_shared<const StudyResults>(test::invented_study());
        view.set_study(study, false);
        auto& map = *view.findChild<PlotView*>("attention_map");
        QTRY_VERIFY(map.isVisible() && map.height() > 300);
        QVERIFY(std::ranges::any_of(view.findChildren<QLabel*>(), [](const QLabel* label) {
            return label->isVisible() &&
                   label->text().contains("a gain of 0.200 (95% interval 0.120 to 0.280)");
        }));
        QPoint point(map.width() / 2, 30);
        while (point.x() < map.width() &&
               !map.plot()->describe(map.rect(), point).contains("Attention: 0.80")) {
            point.rx() += 25;
        }
        QTest::mouseClick(&map, Qt::LeftButton, {}, point + QPoint(15, 0));
        const AttentionCell& strongest = study->ranking.interactions.value().map.front();
        QCOMPARE(selection.snps(), ui::SnpSet({strongest.snp1, strongest.snp2}));
    }
};

QTEST_MAIN(TrainingTest)
#include "training_test.moc"
