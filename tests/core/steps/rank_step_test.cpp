#include "tests/bench/trials/trials.h"
#include "tests/support/family_cohort.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace interloci::test;

class RankStepTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void the_second_stages_set_is_graded_and_its_tables_are_read_back() {
        const auto all_carry = [](auto calls) {
            return std::min({calls[3], calls[10], calls[17], calls[24], calls[31]}) > 0 ? 2.0 : -0.5;
        };
        Dataset dataset = as_dataset(random_cohort(
            {.snps = 40, .samples = 2000, .lowest_frequency = 0.45, .chromosomes = 5, .effect = all_carry}));
        for (std::size_t sample = 0; sample < dataset.samples.size(); ++sample) {
            dataset.samples[sample].family_id = "couple" + std::to_string(sample / 2);
        }
        const ScratchFolder folder;
        GivenOptions options = quick_run_of(dataset, folder.path("five"));
        options["method"] = "transformer";
        options["shortlist"] = "8";
        options["epochs"] = "5";
        carry_out(Command::Run, options);

        // No other search goes beyond four SNPs.
        const std::vector<std::string> planted{"rs3", "rs10", "rs17", "rs24", "rs31"};
        const StudyResults study = read_study(options["out"]);
        QVERIFY(std::ranges::any_of(study.findings, [&](const Finding& finding) {
            return finding.snps == planted && finding.grade == Grade::Significant;
        }));
        const LearnedInteractions& learned = study.ranking.interactions.value();
        QCOMPARE(learned.sets.at(0).ids, planted);
        QVERIFY(learned.map.size() >= 10);
        QCOMPARE(study.ranking.training.size(), 5U * 5);
        QCOMPARE(learned.epochs.at(4).epoch, 5);
        QCOMPARE(learned.prediction.value().measure, "auc");
        QCOMPARE(learned.prediction->samples, 2 * learned.prediction->families);
        COMPARE_NEAR(learned.prediction->transformer.value, learned.epochs.back().test_score, 1e-6);

        options["method"] = "partitioned";
        carry_out(Command::Run, options);
        QVERIFY(!read_study(options["out"]).ranking.interactions);
        QVERIFY(!exists(study.folder / "prediction.tsv"));
    }

    void rank_holds_siblings_out_together_without_their_family_ids() {
        const Dataset dataset =
            as_dataset(family_cohort({.snps = 1500, .samples = 400, .family_size = 4, .recombination = 0.3}));
        const ScratchFolder folder;
        const GivenOptions of_run = quick_run_of(dataset, folder.path("siblings"));
        GivenOptions options{{"bfile", of_run.at("bfile")},
                             {"out", of_run.at("out")},
                             {"adjust", "none"},
                             {"epochs", "1"},
                             {"budget", "1"}};
        carry_out(Command::Rank, options);
        const PredictionGain gain =
            read_study(options["out"]).ranking.interactions.value().prediction.value();
        QVERIFY(gain.samples > 3 * gain.families);
    }
};

QTEST_APPLESS_MAIN(RankStepTest)
#include "rank_step_test.moc"
