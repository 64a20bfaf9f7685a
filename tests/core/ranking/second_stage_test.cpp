#include "core/ranking/second_stage/second_stage.h"

#include <map>
#include <set>

#include "core/background/fit_background.h"
#include "core/qc/family_joiner.h"
#include "core/ranking/families.h"
#include "core/ranking/second_stage/set_outputs.h"
#include "core/work/portable_work.h"
#include "tests/support/family_cohort.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

RankingSettings two_stages() {
    return {.method = RankMethod::Transformer,
            .model = {6, 2, 15, 128, 0.9, 1e-3, 0.2, 1},
            .seeds = 1,
            .search_core_seconds = 0.4};
}

LearnedInteractions learned_from(const Cohort& cohort, const RankingSettings& settings = two_stages()) {
    test::SerialRunner runner;
    TrainerPool trainers(settings.devices, runner);
    return train_second_stage(cohort, settings, trainers, runner).front().learned;
}

/// rs7 and rs100 lie on two chromosomes, and neither has an effect of its own.
Cohort xor_pair(TraitKind kind, double missing_rate = 0) {
    return test::random_cohort(
        {.snps = 150,
         .samples = 1500,
         .kind = kind,
         .missing_rate = missing_rate,
         .lowest_frequency = 0.5,
         .chromosomes = 2,
         .effect = [](auto calls) { return 1.4 * ((calls[7] + calls[100]) % 2) - 0.7; }});
}

long probable_sets(const LearnedInteractions& learned) {
    return std::ranges::count_if(learned.sets, &AttendedSet::is_probable);
}

/// Saves each portable unit's record the first time, and from then on only loads them.
class ReplayingRunner final : public UnitRunner {
public:
    void run(const Message& /*task*/, UnitWork& work) override {
        auto* portable = dynamic_cast<PortableWork*>(&work);
        for (std::size_t unit = 0; unit < work.unit_count(); ++unit) {
            if (portable != nullptr && next_record < records_.size()) {
                portable->absorb(records_[next_record++]);
                continue;
            }
            work.run_unit(unit, 0);
            if (portable != nullptr) {
                records_.push_back(portable->take_record(unit, 0));
                ++next_record;
            }
        }
    }
    std::size_t worker_count() const override { return 1; }
    const Cancellation& cancellation() const override { return never_; }
    void report(const ProgressEvent& event) override { lines.push_back(to_json_line(event)); }

    std::size_t next_record = 0;
    std::vector<std::string> lines;

private:
    Cancellation never_;
    std::vector<std::string> records_;
};

}  // namespace

class SecondStageTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void a_pair_across_chromosomes_leads_and_is_predicted_as_by_the_truth() {
        for (const TraitKind kind : {TraitKind::CaseControl, TraitKind::Quantitative}) {
            const Cohort cohort = xor_pair(kind, 0.02);
            RankingSettings settings = two_stages();
            test::SerialRunner runner;
            const Ranking ranking = rank_snps(cohort, test_single_snps(cohort, runner), settings, runner);
            QCOMPARE(std::set({ranking.rows[0].snp, ranking.rows[1].snp}),
                     std::set<std::string>({"rs7", "rs100"}));
            const LearnedInteractions& learned = ranking.interactions.value();
            QCOMPARE(learned.sets.at(0).snps, std::vector<Index>({7, 100}));
            QCOMPARE(probable_sets(learned), 1);
            QCOMPARE(learned.map.at(0).snp1 + learned.map[0].chrom1 + learned.map[0].snp2, "rs71rs100");
            // The effect is ±0.7, in a measurement whose variance is then 1.49.
            COMPARE_NEAR(learned.map[0].attention, kind == TraitKind::CaseControl ? 0.7 : 0.57, 0.2);

            const SplitStudy study(cohort, settings, 1);
            std::vector<float> truth;
            for (const Index sample : study.split.test) {
                const int first = cohort.genotypes.call(7, sample);
                const int second = cohort.genotypes.call(100, sample);
                truth.push_back(std::max(first, second) == missing_call ? 0
                                : (first + second) % 2 == 1             ? 0.57F
                                                                        : -0.57F);
            }
            const PredictionGain& prediction = learned.prediction.value();
            COMPARE_NEAR(prediction.transformer.value,
                         prediction_score(study.outcome, study.split.test, truth), 0.04, 1);
            QCOMPARE(prediction.transformer.value, learned.epochs.back().test_score);
            QVERIFY(prediction.shows_gain());

            settings.method = RankMethod::Partitioned;
            const Ranking alone = rank_snps(cohort, test_single_snps(cohort, runner), settings, runner);
            QVERIFY(!alone.interactions);
            QVERIFY(std::set({alone.rows[0].snp, alone.rows[1].snp}) !=
                    std::set<std::string>({"rs7", "rs100"}));
        }
    }

    void gradient_descent_reaches_the_fit_of_a_mean_for_each_cell() {
        static constexpr std::array means{1.0, -1.0, 0.5, -1.0, 1.0, -0.5, 0.0, 0.5, -2.0};
        const Cohort cohort =
            test::random_cohort({.samples = 3000,
                                 .kind = TraitKind::Quantitative,
                                 .lowest_frequency = 0.4,
                                 .effect = [](auto calls) { return means.at(3 * calls[2] + calls[9]); }});
        const SplitStudy study(cohort, two_stages(), 1);
        std::map<int, std::array<double, 3>> moments;
        for (const Index sample : study.split.training) {
            auto& [count, sum, squares] =
                moments[3 * cohort.genotypes.call(2, sample) + cohort.genotypes.call(9, sample)];
            ++count;
            sum += study.known.values[sample];
            squares += study.known.values[sample] * study.known.values[sample];
        }
        double least_loss = 0;
        for (const auto& [cell, own] : moments) {
            least_loss +=
                (own[2] - own[1] * own[1] / own[0]) / static_cast<double>(study.split.training.size());
        }
        const LearnedInteractions learned = learned_from(cohort);
        QVERIFY(learned.epochs.front().train_loss > 1.02 * least_loss);
        COMPARE_NEAR(learned.epochs.back().train_loss, least_loss, 0.003);
    }

    void a_set_of_four_is_grown_from_its_parts() {
        const auto all_carry = [](auto calls) {
            return std::min({calls[3], calls[40], calls[77], calls[90]}) > 0 ? 1.5 : -0.5;
        };
        const LearnedInteractions learned = learned_from(test::random_cohort(
            {.snps = 100, .samples = 2000, .lowest_frequency = 0.4, .effect = all_carry}));
        QCOMPARE(learned.sets.at(0).snps, std::vector<Index>({3, 40, 77, 90}));
        QCOMPARE(learned.sets[0].form, "all-of");
        QVERIFY(learned.map.at(5).attention > 0.1);
    }

    void separate_effects_make_no_set_and_no_gain() {
        for (const TraitKind kind : {TraitKind::CaseControl, TraitKind::Quantitative}) {
            const auto own_effects = [](auto calls) {
                return 0.9 * calls[3] - 0.8 * calls[20] + (calls[41] == 1 ? 1 : 0) +
                       (calls[50] == 2 ? 1.5 : 0) - 0.8;
            };
            const LearnedInteractions learned = learned_from(test::random_cohort(
                {.snps = 60, .samples = 2000, .kind = kind, .lowest_frequency = 0.3, .effect = own_effects}));
            QCOMPARE(probable_sets(learned), 0);
            const PredictionGain& prediction = learned.prediction.value();
            QVERIFY(prediction.additive.low > (kind == TraitKind::CaseControl ? 0.65 : 0.4));
            QCOMPARE(prediction.gain.value, 0);
        }
    }

    void the_scale_of_a_measurement_makes_no_set() {
        const auto sets_with = [](double first, double second, double (*shown)(double)) {
            Cohort cohort = test::random_cohort(
                {.snps = 40,
                 .samples = 3000,
                 .kind = TraitKind::Quantitative,
                 .lowest_frequency = 0.15,
                 .highest_frequency = 0.2,
                 .effect = [=](auto calls) { return first * calls[3] + second * calls[8]; }});
            std::ranges::transform(cohort.trait.values, cohort.trait.values.begin(), shown);
            return probable_sets(learned_from(cohort));
        };
        // Effects so large that the normal scores are far from additive.
        QCOMPARE(sets_with(4, 4, [](double value) { return value; }), 0);
        QCOMPARE(sets_with(0.7, 0.7, [](double value) { return std::exp(value); }), 0);
        // Counts that are mostly 0, and vary far more in one SNP's carriers.
        QCOMPARE(sets_with(1.2, 0, [](double value) { return std::max(std::round(value - 1), 0.0); }), 0);
    }

    void an_outlier_hides_no_pair() {
        Cohort cohort = xor_pair(TraitKind::Quantitative);
        cohort.trait.values[SplitStudy(cohort, two_stages(), 1).split.training.front()] = 1e6;
        const LearnedInteractions learned = learned_from(cohort);
        QCOMPARE(probable_sets(learned), 1);
        COMPARE_NEAR(learned.prediction.value().gain.value, 0.33, 0.1, 1);
    }

    void a_covariate_predicts_for_neither_model() {
        for (const double effect : {0.0, 1.0}) {
            Cohort cohort = test::random_cohort({.samples = 3000, .lowest_frequency = 0.3});
            Random random(2);
            Covariate& age = cohort.covariates.emplace_back();
            std::vector<float> truth;
            for (Index sample = 0; sample < 3000; ++sample) {
                truth.push_back(static_cast<float>(effect * cohort.genotypes.call(3, sample)));
                const double log_odds = 3 * age.values.emplace_back(random.normal()) + truth.back();
                cohort.trait.values[sample] = random.uniform() < 1 / (1 + std::exp(-log_odds)) ? 1 : 0;
            }
            const SplitStudy study(cohort, two_stages(), 1);
            const PredictionGain prediction = learned_from(cohort).prediction.value();
            QCOMPARE(prediction.additive.value,
                     prediction_score(study.outcome, study.split.test, values_at(truth, study.split.test)));
            QCOMPARE(prediction.gain.value, 0);
        }
    }

    void nothing_that_is_learned_depends_on_the_test_samples() {
        Cohort cohort =
            test::family_cohort({.snps = 200, .samples = 600, .genetic_variance = 3, .covariates = 1});
        RankingSettings settings = two_stages();
        for (Index sample = 0; sample < 600; ++sample) {
            cohort.trait.values[sample] +=
                3 * ((cohort.genotypes.call(7, sample) + cohort.genotypes.call(100, sample)) % 2);
            settings.families.push_back(sample / 10);
        }
        const auto learned_with_background = [&] {
            test::SerialRunner runner;
            cohort.background =
                fit_background(cohort, RegressionModel::Linear, AdjustFor::Background, runner);
            return learned_from(cohort, settings);
        };
        const LearnedInteractions before = learned_with_background();
        QCOMPARE(before.sets.at(0).snps, std::vector<Index>({7, 100}));
        QCOMPARE(before.prediction.value().families, 12);
        QVERIFY(before.prediction->additive.value > 0.1);

        for (const Index sample : SplitStudy(cohort, settings, 1).split.test) {
            cohort.trait.values[sample] +=
                9.0 * cohort.genotypes.call(30, sample) * cohort.genotypes.call(150, sample);
        }
        const LearnedInteractions after = learned_with_background();
        QVERIFY(std::ranges::equal(before.map, after.map, {}, &AttentionCell::attention,
                                   &AttentionCell::attention));
        QCOMPARE(after.epochs.back().train_loss, before.epochs.back().train_loss);
        QVERIFY(after.epochs.back().test_loss > 2 * before.epochs.back().test_loss);
    }

    void a_resumed_stage_trains_nothing_and_reports_the_same() {
        const Cohort cohort = xor_pair(TraitKind::CaseControl);
        ReplayingRunner runner;
        TrainerPool trainers({}, runner);
        train_second_stage(cohort, two_stages(), trainers, runner);
        const std::vector<std::string> first = std::exchange(runner.lines, {});
        QCOMPARE(first.size(), 15U);
        const auto last = std::get<TrainingEpoch>(parse_json_line(first.back()).value());
        QCOMPARE(last.chrom, "stage-2");
        QCOMPARE(last.attention_map.at(0).snp2, "rs100");

        runner.next_record = 0;
        TrainerPool broken({}, runner, "/bin/false");
        train_second_stage(cohort, two_stages(), broken, runner);
        QCOMPARE(runner.lines, first);
    }

    void with_no_time_to_search_the_separate_effects_are_still_scored() {
        RankingSettings settings = two_stages();
        settings.search_core_seconds = 0;
        const LearnedInteractions learned = learned_from(
            test::random_cohort(
                {.samples = 1000,
                 .lowest_frequency = 0.3,
                 .effect = [](auto calls) { return 1.5 * calls[3] + 2 * ((calls[5] + calls[9]) % 2) - 2; }}),
            settings);
        QVERIFY(learned.sets.empty() && learned.epochs.empty());
        QVERIFY(learned.prediction.value().additive.low > 0.6);
        QCOMPARE(learned.prediction->gain.value, 0);
    }

    void a_sets_output_is_the_sum_of_its_products() {
        const LearnedSet set{{{0.5, 0.5, 0}, {0.25, 0.25, 0.5}},
                             {{2, {{0, {1, 3, 5}}, {1, {0, 4, 2}}}}, {1, {{0, {10, 20, 30}}}}}};
        const SetCalls calls{{0, 2, missing_call}, {1, 0, 1}};
        // The tokens' means are 2, 2 and 15.
        QCOMPARE(set_output(set, calls), std::vector<float>({2 * 1 * 4 + 10, 30, 2 * 2 * 4 + 15}));
        QCOMPARE(set_output(set, calls, {0}), std::vector<float>({2 * -1 * 4 - 5, 15, 0}));
        QCOMPARE(set_output(set, calls, {0, 1}), std::vector<float>({2 * -1 * 2, 2 * 3 * -2, 0}));
    }

    void families_come_from_ids_and_kinship_and_stay_small() {
        std::vector<Sample> samples(80);
        for (Index row = 0; row < samples.size(); ++row) {
            samples[row] = {
                .family_id = row == 5 || row == 70 ? "sisters" : "everyone", .id = {}, .row = row + 1};
        }
        // One more was compared, and has no trait.
        std::vector<Sample> compared = samples;
        compared.insert(compared.begin(), Sample());
        std::vector<RelatedPair> pairs{{0, 1}, {10, 71}};
        for (Index link = 21; link < 30; ++link) {
            pairs.push_back({link, link + 1});
        }
        std::vector<std::vector<Index>> members = members_by_family(find_families(samples, compared, pairs));
        std::erase_if(members, [](const auto& family) { return family.size() == 1; });
        QCOMPARE(members,
                 std::vector<std::vector<Index>>({{5, 9, 70}, {20, 21, 22, 23}, {24, 25, 26, 27}, {28, 29}}));
    }

    void a_split_parts_no_family_and_holds_out_its_share_of_cases() {
        std::vector<double> status(400);
        std::vector<Index> families(400);
        for (Index sample = 0; sample < 400; ++sample) {
            status[sample] = sample % 10 == 0 ? 1 : 0;
            families[sample] = sample < 200 ? sample / 4 : sample;
        }
        Random random(1);
        const SampleSplit split = split_families(status, TraitKind::CaseControl, families, 0.25, random);
        QCOMPARE(split.test.size(), 100U);
        QCOMPARE(std::ranges::count(values_at(status, split.test), 1.0), 10);
        const std::vector<Index> trained = values_at(families, split.training);
        QVERIFY(std::ranges::none_of(
            split.test, [&](Index sample) { return std::ranges::count(trained, families[sample]) > 0; }));
    }

    void the_gains_interval_covers_the_truth_among_twins() {
        // The trait is signal + noise, each of variance 1, so the signal gains an R² of a half.
        int covered = 0;
        Random random(1);
        for (int study = 0; study < 100; ++study) {
            Outcome outcome{false, {}, std::vector<float>(400)};
            std::vector<float> signal;
            std::vector<Index> families;
            for (Index family = 0; family < 100; ++family) {
                signal.insert(signal.end(), 4, static_cast<float>(random.normal()));
                outcome.targets.insert(outcome.targets.end(), 4,
                                       signal.back() + static_cast<float>(random.normal()));
                families.insert(families.end(), 4, family);
            }
            const ScoreInterval gain =
                measure_gain(outcome, first_indices(400), families, outcome.baselines, signal).gain;
            covered += gain.low < 0.5 && 0.5 < gain.high ? 1 : 0;
        }
        // Resampling single samples would cover it in two studies of three.
        QVERIFY2(covered >= 88, std::to_string(covered).c_str());
    }
};

QTEST_APPLESS_MAIN(SecondStageTest)
#include "second_stage_test.moc"
