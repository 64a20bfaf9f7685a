#include <fmt/core.h>

#include <numbers>

#include "core/base/input_file.h"
#include "core/io/plink/plink_binary.h"
#include "tests/support/program.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

using Words = std::vector<std::string>;

double normal_quantile(double share) {
    double z = 0;
    for (int halvings = 0; halvings < 50; ++halvings) {
        z += std::ldexp(std::erfc(-z / std::numbers::sqrt2) / 2 < share ? 4 : -4, -halvings);
    }
    return z;
}

Dataset skewed_study(std::uint64_t seed) {
    Dataset dataset =
        test::as_dataset(test::random_cohort({.snps = 12,
                                              .samples = 400,
                                              .kind = TraitKind::Quantitative,
                                              .missing_rate = 0.03,
                                              .lowest_frequency = 0.25,
                                              .chromosomes = 2,
                                              .seed = seed,
                                              .effect = [](std::span<const std::uint8_t> calls) {
                                                  return 0.4 * calls[0] + 1.2 * calls[3] * calls[9];
                                              }}));
    for (double& value : dataset.traits[0].values) {
        value = std::round(1e4 * std::exp(value / 2)) / 1e4;
    }
    return dataset;
}

}  // namespace

class ConditionAndScaleTest : public QObject {
    Q_OBJECT

    test::Outcome analyse(const std::string& command, const std::string& out, Words more,
                          const std::string& data = "data") const {
        more.insert(more.begin(), {command, "--bfile", folder_.path(data), "--out", folder_.path(out)});
        return test::run_interloci(more);
    }

    /// The columns y, its logarithm and its normal scores, and z, which is y where the first half lack it.
    std::string write_traits() const {
        const std::vector<double>& values = dataset_.traits[0].values;
        const auto score = [&](std::size_t sample, std::size_t first) {
            double rank = 0;
            for (std::size_t other = first; other < values.size(); ++other) {
                rank += values[other] < values[sample] ? 1 : values[other] == values[sample] ? 0.5 : 0;
            }
            return fmt::format("{}", normal_quantile(rank / static_cast<double>(values.size() - first)));
        };
        std::string table = "IID y log normal z z_normal\n";
        for (std::size_t sample = 0; sample < values.size(); ++sample) {
            table += fmt::format("s{} {} {} {} {} {}\n", sample, values[sample], std::log(values[sample]),
                                 score(sample, 0), sample < 200 ? "NA" : fmt::format("{}", values[sample]),
                                 sample < 200 ? "NA" : score(sample, 200));
        }
        return folder_.write("traits.txt", table);
    }

    void compare(const std::string& one, const std::string& other, const std::string& column) const {
        const test::Rows ones = test::read_rows(folder_.path(one));
        const test::Rows others = test::read_rows(folder_.path(other));
        QVERIFY(!ones.empty());
        QCOMPARE(ones.size(), others.size());
        for (std::size_t row = 0; row < ones.size(); ++row) {
            if (ones[row].at(column) != others[row].at(column)) {
                COMPARE_NEAR(std::stod(ones[row].at(column)), std::stod(others[row].at(column)), 1e-4);
            }
        }
    }

    test::ScratchFolder folder_;
    Dataset dataset_ = skewed_study(1);

private Q_SLOTS:
    void initTestCase() {
        write_plink(dataset_, plink_files(folder_.path("data")));
        write_plink(skewed_study(2), plink_files(folder_.path("second")));
        write_plink(test::as_dataset(test::random_cohort({.snps = 12,
                                                          .samples = 1000,
                                                          .missing_rate = 0.03,
                                                          .lowest_frequency = 0.25,
                                                          .chromosomes = 2})),
                    plink_files(folder_.path("cases")));
    }

    void conditioning_agrees_with_plink_even_on_snps_that_are_left_out() {
        const std::string list = folder_.write("condition.txt", "rs0\nrs3\n");
        for (const std::string data : {"data", "cases"}) {
            const std::string model = data == "data" ? "linear" : "logistic";
            VERIFY_STATUS(
                test::run_program("plink1.9", {"--bfile", folder_.path(data), "--" + model, "hide-covar",
                                               "--condition-list", list, "--allow-no-sex", "--memory", "256",
                                               "--out", folder_.path("plink")}),
                0);
            VERIFY_STATUS(
                analyse("qc", model, {"--condition", "rs0,rs3", "--chr", "2", "--no-qc", "--adjust", "none"},
                        data),
                0);
            std::map<std::string, std::map<std::string, std::string>> theirs;
            for (const auto& row : test::read_rows(folder_.path("plink.assoc." + model), ' ')) {
                theirs[row.at("SNP")] = row;
            }
            const test::Rows ours = test::read_rows(folder_.path(model + "/single.tsv"));
            QCOMPARE(ours.size(), 6U);
            for (const auto& row : ours) {
                QCOMPARE(row.at("n"), theirs.at(row.at("snp")).at("NMISS"));
                COMPARE_NEAR(std::abs(std::stod(row.at("beta")) / std::stod(row.at("se"))),
                             std::abs(std::stod(theirs.at(row.at("snp")).at("STAT"))), 2e-3, 0.1);
            }
        }
    }

    void a_conditioning_snp_can_still_interact() {
        VERIFY_STATUS(analyse("pairs", "own", {"--condition", "rs3", "--transform", "log"}), 0);
        const test::Rows rows = test::read_rows(folder_.path("own/pairs.tsv"));
        QVERIFY(!rows.empty());
        QCOMPARE(rows[0].at("snp1") + rows[0].at("snp2"), "rs3rs9");
    }

    void each_trait_is_transformed_among_its_own_samples() {
        const std::string traits = write_traits();
        for (const auto& [scale, given, made] :
             {std::tuple{"log", "y", "log"}, {"normal", "y,z", "normal,z_normal"}}) {
            VERIFY_STATUS(
                analyse("pairs", "ours",
                        {"--pheno", traits, "--pheno-name", given, "--transform", scale, "--p-max", "1"}),
                0);
            VERIFY_STATUS(analyse("pairs", "made", {"--pheno", traits, "--pheno-name", made, "--p-max", "1"}),
                          0);
            compare("ours/pairs.tsv", "made/pairs.tsv", "beta");
            VERIFY_CONTAINS(read_file(folder_.path("ours/study.json")), "is analysed as");
        }
    }

    void held_out_samples_and_a_second_cohort_share_the_scale() {
        const std::string traits = write_traits();
        const auto run = [&](const std::string& out, const std::string& column, const std::string& scale) {
            return analyse("run", out,
                           {"--pheno", traits, "--pheno-name", column, "--transform", scale, "--holdout",
                            "0.4", "--method", "single-snp", "--order", "2", "--condition", "rs0"});
        };
        VERIFY_STATUS(run("held", "y", "log"), 0);
        VERIFY_STATUS(run("held-made", "log", "none"), 0);
        compare("held/findings.tsv", "held-made/findings.tsv", "p_holdout");

        const test::Outcome second =
            test::run_interloci({"replicate", folder_.path("held"), "--bfile", folder_.path("second")});
        VERIFY_STATUS(second, 0);
        VERIFY_CONTAINS(second.errors, "The study was adjusted for rs0, and the second cohort is not.");
        QVERIFY(second.errors.find("--transform is") == std::string::npos);
        const test::Outcome unlike = test::run_interloci(
            {"replicate", folder_.path("held"), "--bfile", folder_.path("second"), "--transform", "none"});
        VERIFY_CONTAINS(unlike.errors, "--transform is none here, and was log in the study.");
    }

    void what_cannot_be_done_is_refused_with_its_cause() {
        const std::string zero = folder_.write("zero.txt", [] {
            std::string table = "IID y\n";
            for (int sample = 0; sample < 400; ++sample) {
                table += fmt::format("s{} {}\n", sample, sample / 8.0 - 0.25);
            }
            return table;
        }());
        for (const auto& [data, options, cause] : std::vector<std::tuple<std::string, Words, std::string>>{
                 {"data",
                  {"--condition", "rs0,rs77"},
                  "data.bim: --condition names the SNP 'rs77', which is not in the data."},
                 {"cases", {"--transform", "normal"}, "has cases and controls"},
                 {"data", {"--pheno", zero, "--transform", "log"}, "is 0 or less in 3 samples"}}) {
            const test::Outcome outcome = analyse("qc", "refused", options, data);
            VERIFY_STATUS(outcome, 3);
            VERIFY_CONTAINS(outcome.errors, cause);
            QVERIFY(!std::filesystem::exists(folder_.path("refused")));
        }
    }
};

QTEST_GUILESS_MAIN(ConditionAndScaleTest)
#include "condition_and_scale_test.moc"
