// What `run` says and saves about its findings: suspect samples, batches, the export, and several traits.
#include <fmt/core.h>

#include <numeric>

#include "core/base/input_file.h"
#include "core/base/text.h"
#include "core/io/plink/plink_binary.h"
#include "core/stats/adjusted_model.h"
#include "core/study/manifest.h"
#include "tests/bench/trials/trials.h"
#include "tests/support/program.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;
namespace fs = std::filesystem;

namespace {

using Words = std::vector<std::string>;

double number_in(const std::map<std::string, std::string>& row, const std::string& column) {
    return parse_number(row.at(column)).value();
}

long rows_graded(const test::Rows& findings, const std::string& grade) {
    return std::ranges::count(findings, grade, [](const auto& row) { return row.at("grade"); });
}

/// rs2 and rs25 interact in the trait.
Dataset study_with_pair() {
    return test::as_dataset(
        test::random_cohort({.snps = 30,
                             .samples = 1000,
                             .kind = TraitKind::Quantitative,
                             .lowest_frequency = 0.3,
                             .chromosomes = 30,
                             .effect = [](auto calls) { return 0.8 * (calls[2] - 1) * (calls[25] - 1); }}));
}

}  // namespace

class FindingsCommandTest : public QObject {
    Q_OBJECT
    test::ScratchFolder folder_;

    test::Outcome analyse(const Dataset& dataset, const std::string& study, Words more = {}) const {
        write_plink(dataset, plink_files(folder_.path("data")));
        more.insert(more.begin(), {"run", "--bfile", folder_.path("data"), "--out", folder_.path(study),
                                   "--method", "single-snp", "--order", "2"});
        return test::run_interloci(more);
    }

    test::Rows table(const std::string& name) const { return test::read_rows(folder_.path(name)); }

    /// The dataset's trait, whether it is high, and noise.
    std::string write_traits(const Dataset& dataset) const {
        std::string text = "IID\tsize\t=high/low\tnoise\n";
        for (std::size_t sample = 0; sample < dataset.samples.size(); ++sample) {
            const double value = dataset.traits[0].values[sample];
            text +=
                fmt::format("s{}\t{}\t{}\t{}\n", sample, value, value > 0 ? 2 : 1, std::sin(sample * sample));
        }
        return folder_.write("traits.tsv", text);
    }

private Q_SLOTS:
    void the_samples_of_a_bad_plate_are_named_and_can_be_removed_but_are_never_shared() {
        const Dataset dataset = test::study_kind("bad-plate").make(1).dataset;
        const test::Outcome outcome = analyse(dataset, "plate", {"--export-samples"});
        VERIFY_CONTAINS(outcome.errors, "add --remove");
        const test::Rows suspects = table("plate/suspect_samples.tsv");
        const auto on_plate = std::ranges::count_if(
            suspects, [](const auto& row) { return std::stoi(row.at("IID").substr(1)) < 96; });
        QVERIFY2(on_plate >= 90 && suspects.size() < 120,
                 qPrintable(QString("%1 of %2").arg(on_plate).arg(suspects.size())));
        VERIFY_CONTAINS(table("plate/findings.tsv").at(0).at("flags"), "shared-fault");

        VERIFY_STATUS(test::run_interloci({"share", folder_.path("plate"), "--out", folder_.path("copy")}),
                      0);
        QVERIFY(fs::exists(folder_.path("plate/finding_samples.tsv")));
        QVERIFY(!fs::exists(folder_.path("copy/suspect_samples.tsv")) &&
                !fs::exists(folder_.path("copy/finding_samples.tsv")));

        VERIFY_STATUS(
            analyse(dataset, "plate", {"--remove", folder_.path("plate/runs/0001/suspect_samples.tsv")}), 0);
        QCOMPARE(rows_graded(table("plate/findings.tsv"), "likely-artefact"), 0);
        QVERIFY(!fs::exists(folder_.path("plate/suspect_samples.tsv")) &&
                !fs::exists(folder_.path("plate/finding_samples.tsv")));
    }

    /// Only two SNPs are miscalled, so nothing but the plate's name can show it.
    void a_batch_shows_a_fault_that_the_calls_alone_cannot() {
        Dataset dataset = test::as_dataset(test::random_cohort({.snps = 40,
                                                                .samples = 3000,
                                                                .lowest_frequency = 0.1,
                                                                .highest_frequency = 0.12,
                                                                .chromosomes = 10}));
        std::string plates = "IID plate\n";
        for (std::size_t sample = 0; sample < 3000; ++sample) {
            plates += fmt::format("s{} P{}\n", sample, sample / 200);
            if (sample < 200) {
                dataset.traits[0].values[sample] = 1;
                dataset.genotypes.set_call(3, sample, 1);
                dataset.genotypes.set_call(30, sample, 1);
            }
        }
        VERIFY_STATUS(analyse(dataset, "unnamed"), 0);
        QCOMPARE(rows_graded(table("unnamed/findings.tsv"), "significant"), 1);
        const std::string file = folder_.write("plates.txt", plates);
        VERIFY_CONTAINS(analyse(dataset, "named", {"--covar", file, "--batch", "plate"}).errors,
                        "The batches at fault: P0.");
        QCOMPARE(table("named/findings.tsv").at(0).at("grade"), "likely-artefact");
        QCOMPARE(table("named/suspect_samples.tsv").size(), 200U);
        QVERIFY(read_manifest(folder_.path("named")).runs.back().data.covariates.empty());
        VERIFY_STATUS(analyse(dataset, "wrong", {"--covar", file, "--batch", "well"}), 3);
        VERIFY_STATUS(analyse(dataset, "wrong", {"--batch", "plate"}), 2);
    }

    void the_export_refits_a_finding_to_its_effect() {
        VERIFY_STATUS(analyse(study_with_pair(), "refit", {"--export-samples"}), 0);
        const auto best = table("refit/findings.tsv").at(0);
        Trait trait;
        Trait term;
        std::vector<Covariate> main_effects(4);
        for (const auto& row : table("refit/finding_samples.tsv")) {
            trait.values.push_back(number_in(row, "trait"));
            term.values.push_back(number_in(row, "term_rs2,rs25"));
            for (int column = 0; column < 4; ++column) {
                main_effects[column].values.push_back(
                    number_in(row, column < 2 ? "snp_rs2" : "snp_rs25") == 1 + column % 2 ? 1 : 0);
            }
        }
        const auto left_of = [&](const Trait& values) {
            return adjusted_trait({{}, {}, values, main_effects}).values;
        };
        const std::vector<double> y = left_of(trait);
        const std::vector<double> x = left_of(term);
        const double product = std::inner_product(x.begin(), x.end(), y.begin(), 0.0);
        const double slope = product / std::inner_product(x.begin(), x.end(), x.begin(), 0.0);
        COMPARE_NEAR(number_in(best, "effect"), slope, 1e-6);
        const std::vector<double> centred =
            adjusted_trait({{}, {}, trait, {{"", std::vector<double>(1000)}}}).values;
        COMPARE_NEAR(
            number_in(best, "variance_explained"),
            slope * product / std::inner_product(centred.begin(), centred.end(), centred.begin(), 0.0), 0.05);
    }

    void several_traits_share_one_correction_and_one_table() {
        const Dataset dataset = study_with_pair();
        const std::string traits = write_traits(dataset);
        VERIFY_STATUS(analyse(dataset, "one", {"--pheno", traits, "--pheno-name", "size"}), 0);
        VERIFY_STATUS(analyse(dataset, "all", {"--pheno", traits, "--all-pheno"}), 0);
        const StudyResults all = read_study(folder_.path("all"));
        QCOMPARE(std::ranges::count(all.findings, Grade::Significant, &Finding::grade), 2);
        QCOMPARE(all.findings.at(0).snps, all.findings.at(1).snps);
        QCOMPARE(all.findings[0].trait + all.findings[1].trait, "size=high/low");
        QVERIFY(all.findings[0].cells.at(0).mean != all.findings[1].cells.at(0).mean);
        COMPARE_NEAR(all.findings[0].p_adjusted.log(),
                     read_study(folder_.path("one")).findings.at(0).p_adjusted.log() + std::log(3), 1e-6);
        QVERIFY(fs::exists(folder_.path("all/report.pdf")) &&
                fs::exists(folder_.path("all/traits/02-_high_low/report.pdf")));
        VERIFY_CONTAINS(
            test::run_interloci({"replicate", folder_.path("all"), "--bfile", folder_.path("data")}).errors,
            "under traits/");
        VERIFY_STATUS(analyse(dataset, "all", {"--pheno", traits, "--all-pheno", "--shard", "1/2"}), 2);
    }

    void a_run_of_several_traits_resumes_with_those_that_are_left() {
        const Dataset dataset = study_with_pair();
        const Words options{"--pheno", write_traits(dataset), "--pheno-name", "size,noise"};
        fs::create_directories(folder_.path("cut/traits"));
        const std::string obstacle = folder_.write("cut/traits/02-noise", "in the way");
        VERIFY_STATUS(analyse(dataset, "cut", options), 3);
        fs::remove(obstacle);
        const test::Outcome resumed = test::run_interloci({"resume", folder_.path("cut")});
        VERIFY_STATUS(resumed, 0);
        VERIFY_CONTAINS(resumed.errors, "Trait 2 of 2");
        QVERIFY(resumed.errors.find("Trait 1 of 2") == std::string::npos);
        VERIFY_STATUS(analyse(dataset, "whole", options), 0);
        QCOMPARE(read_file(folder_.path("cut/findings.tsv")), read_file(folder_.path("whole/findings.tsv")));
    }
};

QTEST_GUILESS_MAIN(FindingsCommandTest)
#include "findings_command_test.moc"
