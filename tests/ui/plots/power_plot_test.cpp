#include "ui/plots/power_plot.h"

#include "tests/support/test_support.h"

using namespace interloci;
using namespace interloci::ui;

class PowerPlotTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void each_mark_stands_at_its_power_and_only_the_first_metric_is_drawn() {
        const Ranker drawn{"combined", "sum", 6, 2};
        const std::vector<DatasetRanks> datasets{
            {{"xor", 2, 0.2, 0.1}, 1, drawn, 100, {1, 20}},
            {{"xor", 2, 0.2, 0.1}, 1, {"combined", "product", 6, 2}, 100, {1, 2}}};
        const auto plot = power_plot(summarise_power(datasets));
        const QRectF area(0, 0, 600, plot->height_for_width(600));
        QStringList upper;
        QStringList lower;
        for (int x = 0; x < area.width(); x += 6) {
            for (int y = 0; y < area.height(); y += 6) {
                if (const QString text = plot->describe(area, QPointF(x, y)); !text.isEmpty()) {
                    (y < area.height() / 3 ? upper : lower) << text;
                }
            }
        }
        upper.removeDuplicates();
        lower.removeDuplicates();
        const QString form =
            "combined (sum; 2 of 6 partitions)\nEvery causal SNP in the top %1%: %2 of 1 datasets";
        QCOMPARE(lower, (QStringList{form.arg(5).arg(0), form.arg(10).arg(0)}));
        QCOMPARE(upper, (QStringList{form.arg(25).arg(1), form.arg(50).arg(1)}));
    }
};

QTEST_MAIN(PowerPlotTest)
#include "power_plot_test.moc"
