#include "core/base/installation.h"
#include "core/io/plink/plink_binary.h"
#include "tests/support/program.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;

// PLINK takes P from a normal approximation even for a quantitative trait, so statistics are compared and not
// P values. It fits logistic models in single precision, and is no reference for rare alleles.
class PlinkAgreementTest : public QObject {
    Q_OBJECT

    /// PLINK prints six digits, so it agrees to 1e-5 at best.
    static void compare(const std::string& data, bool is_logistic, std::size_t fewest_compared) {
        const test::ScratchFolder folder;
        const test::Outcome peer = test::run_program(
            "plink1.9", {"--bfile", data, "--epistasis", "--epi1", "1", "--allow-no-sex", "--maf", "0.05",
                         "--memory", "256", "--out", folder.path("plink")});
        QVERIFY2(peer.status == 0, peer.errors.c_str());
        QCOMPARE(test::run_interloci({"pairs", "--bfile", data, "--p-max", "1", "--maf", "0.05", "--out",
                                      folder.path("study")})
                     .status,
                 0);
        std::map<std::string, std::map<std::string, std::string>> ours;
        for (const auto& row : test::read_rows(folder.path("study/pairs.tsv"))) {
            ours[row.at("snp1") + ' ' + row.at("snp2")] = row;
        }
        std::size_t compared = 0;
        for (const auto& row :
             test::read_rows(folder.path(is_logistic ? "plink.epi.cc" : "plink.epi.qt"), ' ')) {
            const auto& our = ours.at(row.at("SNP1") + ' ' + row.at("SNP2"));
            if (const double stat = std::stod(row.at("STAT"));
                is_logistic ? stat > 1 && our.at("flags") == "NA" : stat > 1e-6) {
                const double beta =
                    is_logistic ? std::log(std::stod(row.at("OR_INT"))) : std::stod(row.at("BETA_INT"));
                COMPARE_NEAR(std::stod(our.at("stat")), stat, is_logistic ? 2e-3 : 1e-5);
                COMPARE_NEAR(std::stod(our.at("beta")), beta, is_logistic ? 2e-3 : 1e-5);
                ++compared;
            }
        }
        QVERIFY2(compared >= fewest_compared, qPrintable(QString::number(compared)));
    }

private Q_SLOTS:
    void linear_pairs_of_arabidopsis() { compare(resource_path("examples/arabidopsis_ril"), false, 6700); }

    void logistic_pairs_with_missing_calls() {
        const test::ScratchFolder folder;
        write_plink(
            test::as_dataset(test::random_cohort({.snps = 70, .samples = 2000, .missing_rate = 0.02})),
            plink_files(folder.path("data")));
        compare(folder.path("data"), true, 600);
    }

    void logistic_pairs_of_a_real_study() {
        REQUIRE_FILE(test::shared_data("test-only/asthma/asthma.bed"));
        compare(test::shared_data("test-only/asthma/asthma"), true, 250);
    }
};

QTEST_GUILESS_MAIN(PlinkAgreementTest)
#include "plink_agreement_test.moc"
