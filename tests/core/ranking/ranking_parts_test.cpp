#include "core/ranking/joined_metrics.h"
#include "core/ranking/validation.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

using Floats = std::vector<float>;

std::vector<SingleRow> tests_with_evidence(const std::vector<double>& evidence) {
    std::vector<SingleRow> single(evidence.size());
    for (std::size_t snp = 0; snp < single.size(); ++snp) {
        single[snp].p_genotypic = PValue::from_log(-evidence[snp]);
    }
    return single;
}

TrainedModel model_with(const Floats& metric) {
    return {{.attention = metric,
             .gradient = metric,
             .partition = {},
             .attention_by_epoch = {},
             .combination_factors = {}},
            {}};
}

}  // namespace

class RankingPartsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void combinations_are_listed_in_order_or_refused() {
        QCOMPARE(partition_combinations(3, 2), (std::vector<std::vector<int>>{{0, 1}, {0, 2}, {1, 2}}));
        QCOMPARE(partition_combinations(12, 6).size(), 924);
        QCOMPARE(partition_combinations(1, 1).size(), 1);
        QVERIFY_THROWS_EXCEPTION(UsageError, partition_combinations(3, 4));
        QVERIFY_THROWS_EXCEPTION(UsageError, partition_combinations(60, 30));
    }

    void groups_are_in_map_order() {
        const std::vector<Variant> variants{
            {"a", "2", 9, "A", "G"}, {"b", "1", 5, "A", "G"}, {"c", "2", 3, "A", "G"}};
        const auto groups = model_groups(variants, Scope::Chromosome);
        QCOMPARE(groups.size(), 2);
        QCOMPARE(groups[0].snps, (std::vector<Index>{2, 0}));
        const auto genome = model_groups(variants, Scope::Genome);
        QCOMPARE(genome.size(), 1);
        QCOMPARE(genome[0].name, "all");
        QCOMPARE(genome[0].snps, (std::vector<Index>{2, 0, 1}));
    }

    void only_a_draft_assembly_has_its_small_sequences_pooled() {
        const auto groups_of = [](std::size_t snps, std::size_t chromosomes) {
            const Cohort cohort =
                test::random_cohort({.snps = snps, .samples = 1, .chromosomes = chromosomes});
            return model_groups(cohort.variants, Scope::Chromosome);
        };
        QCOMPARE(groups_of(64, 64).size(), 64);
        QCOMPARE(groups_of(6500, 65).size(), 65);
        const auto pools = groups_of(30'000, 3000);
        QCOMPARE(pools.size(), 2);
        QCOMPARE(pools[1].name, "scaffolds-2");
        QCOMPARE(pools[1].snps.size(), 10'000);
    }

    void the_split_is_stratified_and_loses_no_sample() {
        std::vector<double> trait(200);
        std::fill_n(trait.begin(), 30, 1);
        Random random(1);
        const SampleSplit split = split_samples(trait, TraitKind::CaseControl, 0.1, random);
        QCOMPARE(split.test.size(), 20);
        QCOMPARE(std::ranges::count_if(split.test, [](Index sample) { return sample < 30; }), 3);
        std::vector<Index> both;
        std::ranges::merge(split.training, split.test, std::back_inserter(both));
        QCOMPARE(both, first_indices(200));
        QVERIFY(split_samples(trait, TraitKind::CaseControl, 0, random).test.empty());
        const std::vector<double> few{1, 1, 0, 0, 0};
        QCOMPARE(split_samples(few, TraitKind::CaseControl, 0.9, random).training.size(), 4);
    }

    void targets_are_standardised_by_the_training_samples() {
        const std::vector<double> trait{1e9 + 1, 1e9 + 5, 1e9 + 23};
        QCOMPARE(training_outcome(trait, TraitKind::Quantitative, {}, first_indices(2)).targets,
                 (Floats{-1, 1, 10}));
    }

    void covariates_are_fitted_on_the_training_samples() {
        // The first group has one case in four, the second three in four. The last sample is held out.
        const std::vector<double> status{1, 0, 0, 0, 1, 1, 1, 0, 0};
        const std::vector<double> group{7, 7, 7, 7, 9, 9, 9, 9, 9};
        const std::vector<Covariate> covariates{
            {"group", group}, {"again", group}, {"constant", std::vector(9, 0.1)}};
        const Outcome disease =
            training_outcome(status, TraitKind::CaseControl, covariates, first_indices(8));
        COMPARE_NEAR(disease.baselines[0], -std::log(3), 1e-3);
        COMPARE_NEAR(disease.baselines[8], std::log(3), 1e-3);
        const Outcome measured =
            training_outcome(status, TraitKind::Quantitative, covariates, first_indices(8));
        COMPARE_NEAR(measured.targets[8], -0.75 / std::sqrt(0.25 * 0.75), 1e-3);

        const std::vector<Covariate> settling{{"status", status}};
        const Outcome settled = training_outcome(status, TraitKind::CaseControl, settling, first_indices(8));
        QVERIFY(settled.baselines[0] > 5 && settled.baselines[0] < 20 && settled.baselines[8] < -5);
    }

    void losses_and_scores_have_their_textbook_values() {
        const Outcome disease{true, {1, 0, 1, 0}, {0, 0, 0, 900}};
        const Outcome measured{false, disease.targets, Floats(4)};
        const std::vector<Index> all = first_indices(4);
        QCOMPARE(prediction_score(disease, all, Floats{3, 1, 1, 0}), 3.5 / 4);
        COMPARE_NEAR(mean_loss(disease, all, Floats{0, 0, 1000, 100}), (2 * std::log(2) + 1000) / 4, 1e-12);
        QCOMPARE(prediction_score(measured, all, Floats{1, 0, 1, 0.5}), 0.75);
        for (const Outcome& outcome : {disease, measured}) {
            QVERIFY(std::isnan(prediction_score(outcome, std::vector<Index>{0, 2}, Floats{1, 2})));
            QVERIFY(std::isnan(prediction_score(outcome, {}, {})));
            QVERIFY(std::isnan(mean_loss(outcome, {}, {})));
        }
    }

    void devices_are_parsed_checked_and_taken_in_turn() {
        QCOMPARE(parse_training_devices("cpu")->processor, Processor::Cpu);
        for (const char* text : {"", "gpu", "cuda:", "cuda:-1", "cuda:1,1", "cuda:0,", "cuda:0.5", "cpu:0"}) {
            QVERIFY2(!parse_training_devices(text), text);
        }
        const TrainingDevices listed = parse_training_devices("cuda:2,0").value();
        QCOMPARE(usable_gpus(listed, {true, 3}), (std::vector{2, 0}));
        QCOMPARE(usable_gpus(parse_training_devices("cuda").value(), {true, 3}), (std::vector{0, 1, 2}));
        const auto refusal = [&](GpuSurvey found) {
            return test::problem_of([&] { usable_gpus(listed, found); }).value().cause.english();
        };
        VERIFY_CONTAINS(refusal({false, 0}), "for the CPU alone");
        VERIFY_CONTAINS(refusal({true, 0}), "finds none");
        VERIFY_CONTAINS(refusal({true, 2}), "names GPU 2, and LibTorch finds 2 GPUs");
        QVERIFY(
            std::ranges::equal(spread_over_gpus({2, 0}, 3), std::vector{2, 0, 2}, {}, &TrainingDevice::gpu));
        QCOMPARE(spread_over_gpus({2, 0}, 64).size(), 8);
    }

    void evidence_counts_in_full_only_above_the_background() {
        const std::vector<ModelGroup> groups{{"1", {0, 1, 2}, 1}, {"2", {3, 4, 5}, 1}};
        const double median = 10 * std::log(2);
        const auto inflated =
            group_evidence(groups, tests_with_evidence({1, 2, median, 20, 50, not_a_number}));
        COMPARE_NEAR(inflated[0], (3 + median) / 10, 1e-12);
        COMPARE_NEAR(inflated[1], 2 + 70 - 20, 1e-12);
        QCOMPARE(group_evidence(groups, tests_with_evidence({0.5, 0.5, 0.25, 0.5, 9, 1})),
                 (std::vector{1.25, 10.5}));
    }

    void a_models_own_scale_does_not_matter_but_its_evidence_does() {
        const std::vector<ModelGroup> groups{{"1", {1, 0}, 1}, {"2", {2}, 1}, {"3", {3}, 1}};
        const TrainedModels models{{model_with({3, 4})}, {model_with({1000})}, {model_with({0})}};
        const JoinedMetrics joined =
            join_metrics(groups, models, std::vector{100.0, 4.0, 1.0}, {}, Metric::Sum);
        const std::vector expected{1.0, 0.75, 0.25, 0.0};
        for (std::size_t snp = 0; snp < expected.size(); ++snp) {
            COMPARE_NEAR(joined.gradient[snp], expected[snp], 1e-12);
            QVERIFY(std::isnan(joined.stability[snp]));
        }
    }

    void seeds_are_averaged_and_their_agreement_is_counted() {
        const std::vector<ModelGroup> groups{{"1", {0, 1, 2}, 1}};
        const TrainedModels models{{model_with({1, 0, 0}), model_with({0, 2, 0}), model_with({5, 0, 0})}};
        const JoinedMetrics joined = join_metrics(groups, models, std::vector{3.0}, {}, Metric::Sum);
        COMPARE_NEAR(joined.attention[1], 0.5, 1e-12);
        QCOMPARE(joined.stability, (std::vector{2.0 / 3, 1.0 / 3, 0.0}));
    }
};

QTEST_APPLESS_MAIN(RankingPartsTest)
#include "ranking_parts_test.moc"
