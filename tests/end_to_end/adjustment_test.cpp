// --adjust, as a user meets it.
#include <QRegularExpression>

#include "core/base/input_file.h"
#include "core/io/plink/plink_binary.h"
#include "tests/support/family_cohort.h"
#include "tests/support/program.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;

class AdjustmentTest : public QObject {
    Q_OBJECT

    test::Outcome scan(const std::string& data, const std::string& out,
                       std::vector<std::string> more = {}) const {
        more.insert(more.begin(),
                    {"pairs", "--bfile", folder_.path(data), "--out", folder_.path(out), "--p-max", "1e-3"});
        return test::run_interloci(more);
    }

    std::string pairs_of(const std::string& study) const {
        return read_file(folder_.path(study + "/pairs.tsv"));
    }

    static double inflation_in(const test::Outcome& outcome) {
        return QRegularExpression("inflation \\(.\\) of (\\d+\\.\\d+)")
            .match(QString::fromStdString(outcome.errors))
            .captured(1)
            .toDouble();
    }

    test::ScratchFolder folder_;

private Q_SLOTS:
    void initTestCase() {
        write_plink(test::as_dataset(test::random_cohort({.snps = 300, .samples = 400, .chromosomes = 10})),
                    plink_files(folder_.path("unrelated")));
        write_plink(
            test::as_dataset(test::family_cohort({.samples = 500, .family_size = 50, .genetic_variance = 3})),
            plink_files(folder_.path("families")));
    }

    void unrelated_samples_get_the_plain_regression() {
        VERIFY_STATUS(scan("unrelated", "auto"), 0);
        VERIFY_STATUS(scan("unrelated", "plain", {"--adjust", "none"}), 0);
        QVERIFY(test::read_rows(folder_.path("auto/pairs.tsv")).size() > 5);
        QCOMPARE(pairs_of("auto"), pairs_of("plain"));
    }

    /// Chance would list at most 80 of the 79,800 pairs.
    void relatives_inflate_the_plain_tests_and_not_the_default_ones() {
        const test::Outcome plain = scan("families", "none", {"--adjust", "none"});
        QVERIFY2(inflation_in(plain) > 1.5 && plain.errors.find("times too large") != std::string::npos,
                 plain.errors.c_str());
        QVERIFY(test::read_rows(folder_.path("none/pairs.tsv")).size() > 800);
        const test::Outcome adjusted = scan("families", "mixed");
        QVERIFY2(std::abs(inflation_in(adjusted) - 1) < 0.1, adjusted.errors.c_str());
        QVERIFY2(QString::fromStdString(adjusted.errors)
                     .contains(QRegularExpression("By chance alone (7\\d|80) ")),
                 adjusted.errors.c_str());
        VERIFY_CONTAINS(adjusted.errors, "polygenic background");
        QVERIFY(test::read_rows(folder_.path("mixed/pairs.tsv")).size() < 160);
    }

    void an_adjusted_scan_has_the_same_bytes_on_any_device_and_number_of_threads() {
        VERIFY_STATUS(scan("families", "one", {"--threads", "1", "--device", "portable"}), 0);
        VERIFY_STATUS(scan("families", "three", {"--threads", "3"}), 0);
        QCOMPARE(pairs_of("one"), pairs_of("three"));
    }
};

QTEST_GUILESS_MAIN(AdjustmentTest)
#include "adjustment_test.moc"
