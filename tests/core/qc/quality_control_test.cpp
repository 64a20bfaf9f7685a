#include "core/qc/quality_control.h"

#include <QProcess>
#include <QStandardPaths>
#include <algorithm>

#include "core/base/installation.h"
#include "core/base/random.h"
#include "core/io/plink/plink_binary.h"
#include "core/qc/call_tallies.h"
#include "core/qc/exact_tests.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace std::string_literals;

namespace {

double log_factorial(double count) {
    return std::lgamma(count + 1);
}

/// The sum of the chances that are no larger than that of `seen`, from their logs less any constant.
double plain_two_sided_p(const std::vector<double>& logs, double seen) {
    const double peak = std::ranges::max(logs);
    double tails = 0;
    double total = 0;
    for (const double log : logs) {
        tails += log <= seen + 1e-9 ? std::exp(log - peak) : 0;
        total += std::exp(log - peak);
    }
    return tails / total;
}

double plain_hardy_weinberg_p(const CallCounts& counts) {
    const int first = 2 * counts[0] + counts[1];
    const int second = 2 * counts[2] + counts[1];
    const auto log_chance = [&](double heterozygotes) {
        return heterozygotes * std::log(2.0) - log_factorial(heterozygotes) -
               log_factorial((first - heterozygotes) / 2) - log_factorial((second - heterozygotes) / 2);
    };
    std::vector<double> logs;
    for (int heterozygotes = first % 2; heterozygotes <= std::min(first, second); heterozygotes += 2) {
        logs.push_back(log_chance(heterozygotes));
    }
    return plain_two_sided_p(logs, log_chance(counts[1]));
}

double plain_fisher_p(const CallCounts& cases, const CallCounts& controls) {
    const int missing = cases[3] + controls[3];
    const int case_count = cases[0] + cases[3];
    const int control_count = controls[0] + controls[3];
    const auto log_chance = [&](int in_cases) {
        return -log_factorial(in_cases) - log_factorial(case_count - in_cases) -
               log_factorial(missing - in_cases) - log_factorial(control_count - missing + in_cases);
    };
    std::vector<double> logs;
    for (int in_cases = std::max(missing - control_count, 0); in_cases <= std::min(missing, case_count);
         ++in_cases) {
        logs.push_back(log_chance(in_cases));
    }
    return plain_two_sided_p(logs, log_chance(cases[3]));
}

/// Relatives, both sexes and none, X, Y, XY and MT, and rates that lie all around the tests' thresholds.
Dataset awkward_dataset(TraitKind kind) {
    Dataset dataset = test::as_dataset(
        test::random_cohort({.snps = 600, .samples = 200, .kind = kind, .lowest_frequency = 0.005}));
    Random random(7);
    const std::array chromosomes{"1", "2", "X", "Y", "XY", "MT"};
    for (std::size_t sample = 0; sample < 200; ++sample) {
        dataset.samples[sample].sex =
            sample % 11 == 0 ? Sex::Unknown : (sample % 2 == 0 ? Sex::Male : Sex::Female);
        dataset.samples[sample].is_founder = sample % 5 != 0;
        if (sample % 13 == 0) {
            dataset.traits[0].values[sample] = std::nan("");
        }
    }
    for (std::size_t snp = 0; snp < 600; ++snp) {
        dataset.variants[snp].chrom = chromosomes.at(snp / 100);
        for (std::size_t sample = 0; sample < 200; ++sample) {
            const bool lacks_y = snp / 100 == 3 && sample % 2 == 1 && snp % 4 != 0;
            if (lacks_y || random.uniform() < 0.01 * (snp % 7) + 0.01 * (sample % 6)) {
                dataset.genotypes.set_call(snp, sample, missing_call);
            } else if (dataset.genotypes.call(snp, sample) == 1 && random.uniform() < 0.15 * (snp % 5)) {
                dataset.genotypes.set_call(snp, sample, 2 * random.below(2));
            }
        }
    }
    return dataset;
}

std::vector<FilterResult> filter(Dataset& dataset, const QcSettings& settings) {
    test::SerialRunner runner;
    return apply_quality_control(dataset, settings, "data.bed", runner);
}

QStringList ids_in(const Dataset& dataset) {
    QStringList ids;
    for (const Sample& sample : dataset.samples) {
        ids << QString::fromStdString(sample.id);
    }
    for (const Variant& variant : dataset.variants) {
        ids << QString::fromStdString(variant.id);
    }
    return ids;
}

QString plink_program() {
    return QStandardPaths::findExecutable("plink1.9");
}

/// Checks what is left, how many each filter removed, and which allele is the minor one.
void compare_with_plink(Dataset dataset, const QcSettings& settings) {
    const test::ScratchFolder folder;
    write_plink(dataset, plink_files(folder.path("in")));
    QStringList arguments =
        QString("--bfile in --out out --make-bed --allow-no-sex --memory 256 --threads 1").split(' ');
    const std::vector<FilterResult> steps = filter(dataset, settings);
    for (const FilterResult& step : steps) {
        arguments << QString::fromStdString("--" + step.step) << QString::number(step.threshold.value());
        if (step.step == "hwe" && settings.hwe_midp) {
            arguments << "midp";
        }
        if (step.step == "hwe" && settings.hwe_include_nonctrl) {
            arguments << "include-nonctrl";
        }
    }
    if (settings.nonfounders) {
        arguments << "--nonfounders";
    }
    QProcess plink;
    plink.setWorkingDirectory(folder.path().c_str());
    plink.start(plink_program(), arguments);
    QVERIFY(plink.waitForFinished(120'000));
    QVERIFY2(plink.exitCode() == 0, plink.readAllStandardError());

    QStringList removals = QString(plink.readAllStandardOutput()).split('\n').filter(" removed due to");
    QCOMPARE(removals.size(), std::ssize(steps));
    for (std::size_t place = 0; place < steps.size(); ++place) {
        const long removed = steps[place].samples_removed + steps[place].snps_removed;
        QVERIFY2(removals[place].remove("--hwe: ").startsWith(QString::number(removed) + ' '),
                 qPrintable(removals[place] + ", and not " + QString::number(removed)));
    }
    const Dataset theirs = read_plink(plink_files(folder.path("out")), {});
    QCOMPARE(ids_in(dataset), ids_in(theirs));
    count_minor_alleles_of(dataset, founders_of(dataset, settings.nonfounders));
    for (std::size_t snp = 0; snp < theirs.variants.size(); ++snp) {
        QVERIFY2(dataset.variants[snp].counted_allele == theirs.variants[snp].counted_allele,
                 theirs.variants[snp].id.c_str());
    }
}

std::string warnings_of(const test::SerialRunner& runner) {
    std::string text;
    for (const ProgressEvent& event : runner.events) {
        text += std::get<Notice>(event).is_warning ? std::get<Notice>(event).text.english() : "";
    }
    return text;
}

}  // namespace

class QualityControlTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void exact_tests_equal_sums_over_all_tables() {
        Random random(1);
        for (int trial = 0; trial < 2000; ++trial) {
            const auto draw = [&] {
                return static_cast<std::uint32_t>(random.below(trial % 2 == 0 ? 6 : 250));
            };
            const CallCounts counts{draw(), draw(), draw(), 0};
            const CallCounts cases{draw(), 0, 0, draw()};
            const CallCounts controls{draw(), 0, 0, draw()};
            for (const double enough : {1.0, 1e-6}) {
                COMPARE_NEAR(hardy_weinberg_p(counts, enough),
                             std::min(plain_hardy_weinberg_p(counts), enough), 1e-8);
                COMPARE_NEAR(differential_missingness_p(cases, controls, enough),
                             std::min(plain_fisher_p(cases, controls), enough), 1e-8);
            }
        }
        const CallCounts biobank{250'000, 497'000, 250'000, 0};
        COMPARE_NEAR(hardy_weinberg_p(biobank), plain_hardy_weinberg_p(biobank), 1e-6);
        QCOMPARE(hardy_weinberg_p({500'000, 0, 500'000, 0}), 0.0);
    }

    void tallies_equal_a_loop_over_calls() {
        for (const std::size_t samples : {1, 31, 32, 33, 130, 4100}) {
            GenotypeMatrix calls =
                test::random_cohort({.snps = 2, .samples = samples, .missing_rate = 0.3}).genotypes;
            std::ranges::fill(calls.row(1), ~GenotypeMatrix::Word{0});
            calls.clear_padding(1);
            std::vector<Index> members = first_indices(samples);
            std::erase_if(members, [](Index sample) { return sample % 50 == 7; });
            const SampleSet set(calls, members);
            for (const std::size_t snp : {0, 1}) {
                MissingTally tally(calls.words_per_snp());
                for (std::size_t row = 0; row < MissingTally::most_rows; ++row) {
                    tally.add(calls.row(snp), set);
                }
                CallCounts counts{};
                std::vector<std::uint32_t> expected(samples);
                for (const Index sample : members) {
                    ++counts.at(calls.call(snp, sample));
                    expected[sample] = calls.call(snp, sample) == missing_call ? MissingTally::most_rows : 0;
                }
                std::vector<std::uint32_t> totals(samples);
                tally.add_to(totals);
                QCOMPARE(totals, expected);
                QCOMPARE(set.count_calls(calls.row(snp)), counts);
            }
        }
    }

    void filters_remove_what_plink_removes() {
        REQUIRE_TOOL(!plink_program().isEmpty(), "PLINK");
        for (const TraitKind kind : {TraitKind::CaseControl, TraitKind::Quantitative}) {
            const Dataset dataset = awkward_dataset(kind);
            compare_with_plink(dataset, {.mind = 0.06});
            compare_with_plink(dataset, {.geno = 0.05});
            compare_with_plink(dataset, {.hwe = 0.01});
            compare_with_plink(dataset, {.hwe = 0.01, .hwe_midp = true});
            compare_with_plink(dataset, {.hwe = 0.3, .hwe_midp = true, .hwe_include_nonctrl = true});
            compare_with_plink(dataset, {.hwe = 0.01, .maf = 0.2, .nonfounders = true});
            compare_with_plink(dataset, {.maf = 0.1});
            compare_with_plink(dataset, {.maf = 0.3});
            compare_with_plink(dataset, {.mind = 0.07, .geno = 0.08, .hwe = 1e-3, .maf = 0.2});
        }
    }

    void keep_fewhet_removes_only_an_excess_of_heterozygotes() {
        Dataset dataset = test::as_dataset(test::random_cohort({}));
        for (std::size_t sample = 0; sample < dataset.samples.size(); ++sample) {
            dataset.genotypes.set_call(3, sample, sample & 2);
            dataset.genotypes.set_call(5, sample, 1);
        }
        const FilterResult step = filter(dataset, {.hwe = 1e-6, .hwe_keep_fewhet = true}).at(0);
        QCOMPARE(step.snps_removed, 1);
        QCOMPARE(step.snp_list.at(0).id, "rs5"s);
    }

    void real_data_lose_what_they_lose_in_plink() {
        const std::filesystem::path bed = test::shared_data("test-only/snpstats_chr10/snpstats_chr10.bed");
        REQUIRE_FILE(bed);
        REQUIRE_TOOL(!plink_program().isEmpty(), "PLINK");
        compare_with_plink(read_plink(plink_files(bed), {}),
                           {.mind = 0.011, .geno = 0.015, .hwe = 1e-6, .maf = 0.01});
    }

    void nothing_is_filtered_unless_asked() {
        Dataset dataset = awkward_dataset(TraitKind::CaseControl);
        QVERIFY(filter(dataset, {}).empty());
        QVERIFY(dataset.genotypes == awkward_dataset(TraitKind::CaseControl).genotypes);
    }

    void the_defaults_remove_a_snp_that_fails_in_cases() {
        Dataset dataset = test::as_dataset(test::random_cohort({.snps = 50, .samples = 1000}));
        for (std::size_t sample = 0, lost = 0; lost < 30; ++sample) {
            if (dataset.traits[0].values[sample] == 1) {
                dataset.genotypes.set_call(4, sample, missing_call);
                ++lost;
            }
        }
        const std::vector<FilterResult> steps = filter(dataset, {.use_defaults = true});
        QCOMPARE(steps.size(), 5U);
        QCOMPARE(steps.back().step, "differential-missingness"s);
        QCOMPARE(steps.back().snps_removed, 1);
        QCOMPARE(steps.back().snps, 49);
        QCOMPARE(dataset.variants[4].id, "rs5"s);
    }

    void only_a_given_threshold_removes_a_snp_that_fails_in_controls_alone() {
        Dataset dataset = test::as_dataset(test::random_cohort({.snps = 50, .samples = 1000}));
        // The heterozygotes of rs0 are cases, and rs1 has none.
        for (std::size_t sample = 0; sample < 1000; ++sample) {
            dataset.traits[0].values[sample] = static_cast<double>(sample % 2);
            dataset.genotypes.set_call(0, sample, sample % 2 == 1 ? 1 : sample % 4);
            dataset.genotypes.set_call(1, sample, sample & 2);
        }
        Dataset copy = dataset;
        QCOMPARE(filter(copy, {.hwe = 1e-6, .use_defaults = true}).at(2).snps_removed, 2);

        test::SerialRunner runner;
        const FilterResult step =
            apply_quality_control(dataset, {.use_defaults = true}, "data.bed", runner).at(2);
        QCOMPARE(step.snps_removed, 1);
        QCOMPARE(step.snp_list.at(0).id, "rs1"s);
        VERIFY_CONTAINS(warnings_of(runner), "spared 1 SNP");
        VERIFY_CONTAINS(warnings_of(runner), "(rs0)");
    }

    void inbred_lines_are_spared_hardy_weinberg_unless_it_is_asked_for() {
        Dataset lines = read_plink(plink_files(resource_path("examples/arabidopsis_ril")), {});
        test::SerialRunner runner;
        const FilterResult step =
            apply_quality_control(lines, {.use_defaults = true}, "data.bed", runner).at(2);
        QCOMPARE(lines.variants.size(), 117U);
        QVERIFY(step.step == "hwe" && !step.threshold && step.snps_removed == 0);
        VERIFY_CONTAINS(step.note, "would remove 117 of 117 SNPs");
        QCOMPARE(warnings_of(runner), step.note.english());
        const auto problem = test::problem_of([&] { filter(lines, {.hwe = 1e-6, .use_defaults = true}); });
        VERIFY_CONTAINS(problem.value_or(Problem{}).message(), "data.bed: No SNP is left after --hwe");
    }

    void merged_arrays_are_spared_the_call_rates() {
        Dataset merged = test::as_dataset(test::random_cohort({.snps = 40, .samples = 100}));
        for (std::size_t snp = 5; snp < 40; ++snp) {
            for (std::size_t sample = 30; sample < 100; ++sample) {
                merged.genotypes.set_call(snp, sample, missing_call);
            }
        }
        const std::vector<FilterResult> steps = filter(merged, {.use_defaults = true});
        VERIFY_CONTAINS(steps.at(0).note, "disregards 35 poorly called SNPs, which saves 70 samples");
        VERIFY_CONTAINS(steps.at(1).note, "would remove 35 of 40 SNPs");
        QVERIFY(steps[1].samples == 100 && steps[1].snps == 40);
    }

    void with_no_founders_all_samples_stand_in() {
        Dataset founders = test::as_dataset(test::random_cohort({}));
        Dataset offspring = founders;
        for (Sample& sample : offspring.samples) {
            sample.is_founder = false;
        }
        test::SerialRunner runner;
        QVERIFY(filter(founders, {.maf = 0.25}).at(0).snps_removed > 0);
        apply_quality_control(offspring, {.maf = 0.25}, "data.bed", runner);
        QCOMPARE(ids_in(offspring), ids_in(founders));
        VERIFY_CONTAINS(warnings_of(runner), "all samples");
    }

    void it_can_be_cancelled() {
        Dataset dataset = test::as_dataset(test::random_cohort({}));
        test::SerialRunner runner;
        runner.stop.request();
        const auto problem =
            test::problem_of([&] { apply_quality_control(dataset, {.use_defaults = true}, "", runner); });
        QCOMPARE(problem.value_or(Problem{}).status, ExitStatus::Interrupted);
    }
};

QTEST_GUILESS_MAIN(QualityControlTest)
#include "quality_control_test.moc"
