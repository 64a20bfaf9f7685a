#include "core/ranking/ranking.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>
#include <set>

#include "core/base/installation.h"
#include "core/io/plink/plink_binary.h"
#include "core/ranking/ranking_estimate.h"
#include "core/ranking/training_samples.h"
#include "core/ranking/training_work.h"
#include "core/ranking/validation.h"
#include "core/simulate/simulation.h"
#include "core/work/thread_runner.h"
#include "tests/support/random_cohort.h"
#include "tests/support/stratified_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

RankingSettings defaults(int epochs = 15) {
    return {.method = RankMethod::Partitioned,
            .metric = Metric::Sum,
            .scope = Scope::Chromosome,
            .model = {.partitions = 6,
                      .combination_size = 2,
                      .epochs = epochs,
                      .batch_size = 128,
                      .sparsity = 0.9,
                      .learning_rate = 1e-3,
                      .test_fraction = 0.1,
                      .seed = 1},
            .seeds = 1,
            .search_core_seconds = 0.3};
}

Ranking rank(const Cohort& cohort, const RankingSettings& settings, UnitRunner& runner) {
    return rank_snps(cohort, test_single_snps(cohort, runner), settings, runner);
}

Ranking rank(const Cohort& cohort, const RankingSettings& settings) {
    test::SerialRunner runner;
    return rank(cohort, settings, runner);
}

/// Three chromosomes, on which rs7 and rs100 act.
Cohort two_hits(TraitKind kind) {
    return test::random_cohort({.snps = 120,
                                .samples = 800,
                                .kind = kind,
                                .missing_rate = 0.05,
                                .lowest_frequency = 0.2,
                                .chromosomes = 3,
                                .effect = [](auto calls) { return calls[7] - 0.8 * calls[100]; }});
}

std::set<std::string> best(const Ranking& ranking, std::size_t count) {
    std::set<std::string> snps;
    for (const RankingRow& row : std::span(ranking.rows).first(count)) {
        snps.insert(row.snp);
    }
    return snps;
}

bool finds_both_hits(const Ranking& ranking) {
    return best(ranking, 2) == std::set<std::string>{"rs7", "rs100"};
}

bool is_well_formed(const Ranking& ranking, std::size_t snps) {
    const auto is_scaled = [](const RankingRow& row) {
        return row.attention >= 0 && row.attention <= 1 && row.gradient >= 0 && row.gradient <= 1;
    };
    return ranking.rows.size() == snps && std::ranges::all_of(ranking.rows, is_scaled) &&
           std::ranges::is_sorted(ranking.rows, std::greater(), &RankingRow::score);
}

double mean_last_score(const Ranking& ranking) {
    double total = 0;
    double count = 0;
    for (const TrainingEpoch& epoch : ranking.training) {
        if (epoch.epoch == ranking.training.back().epoch) {
            total += epoch.test_score;
            ++count;
        }
    }
    return total / count;
}

/// Sends a signal to this test's own children.
void signal_trainers(int signal) {
    for (const auto& entry : std::filesystem::directory_iterator("/proc")) {
        pid_t process = 0;
        pid_t parent = 0;
        std::string name;
        char state = 0;
        std::ifstream(entry.path() / "stat") >> process >> name >> state >> parent;
        if (parent == getpid() && process > 0) {
            kill(process, signal);
        }
    }
}

/// What ranking throws if `act` is called after each epoch.
std::optional<Problem> disturbed(int epochs, const std::function<void(Cancellation&)>& act) {
    Cancellation stop;
    ThreadRunner runner(2, stop, [&](const ProgressEvent& event) {
        if (std::holds_alternative<TrainingEpoch>(event)) {
            act(stop);
        }
    });
    return test::problem_of([&] { rank(two_hits(TraitKind::CaseControl), defaults(epochs), runner); });
}

bool has_children() {
    return waitpid(-1, nullptr, WNOHANG) != -1;
}

}  // namespace

class RankingTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void training_keeps_to_its_budget_with_all_the_rare_cases() {
        const Cohort cohort = test::random_cohort(
            {.snps = 30, .samples = 30'000, .effect = [](auto calls) { return 0.8 * calls[7] - 3.5; }});
        RankingSettings settings = defaults(3);
        QCOMPARE(training_samples(cohort, settings).size(), 30'000U);
        settings.training_core_seconds = 0.01;
        const std::vector<Index> samples = training_samples(cohort, settings);
        QCOMPARE(samples.size(), 10'000U);
        QCOMPARE(std::ranges::count(samples, 1.0, [&](Index sample) { return cohort.trait.values[sample]; }),
                 std::ranges::count(cohort.trait.values, 1.0));

        Cohort chosen{cohort.genotypes.select_samples(samples), cohort.variants, cohort.trait};
        chosen.trait.values.resize(samples.size());
        std::ranges::transform(samples, chosen.trait.values.begin(),
                               [&](Index sample) { return cohort.trait.values[sample]; });
        test::SerialRunner runner;
        const Ranking ranking = rank(cohort, settings, runner);
        QCOMPARE(ranking.training.back().train_loss,
                 rank(chosen, settings, runner).training.back().train_loss);
        QCOMPARE(ranking.rows.front().snp, "rs7");
    }

    void cleanup() { QVERIFY(!has_children()); }

    void causal_snps_lead_and_every_table_is_filled() {
        test::SerialRunner runner;
        const Ranking ranking = rank(two_hits(TraitKind::CaseControl), defaults(), runner);
        QVERIFY(is_well_formed(ranking, 120));
        QVERIFY(finds_both_hits(ranking));
        QCOMPARE(ranking.rows[1].rank, 2);
        QCOMPARE(ranking.rows[1].rank_in_chrom, 1);
        QCOMPARE(ranking.rows.back().rank_in_chrom, 40);
        QCOMPARE(ranking.training.size(), 3 * 15);
        QCOMPARE(ranking.training.back().chrom, "3");
        QVERIFY(ranking.training[14].train_loss < ranking.training[0].train_loss - 0.02);
        const auto is_epoch = [](const auto& event) { return std::holds_alternative<TrainingEpoch>(event); };
        QCOMPARE(std::ranges::count_if(runner.events, is_epoch), 3 * 15);

        QCOMPARE(ranking.attention.combinations.back(), "5+6");
        QCOMPARE(ranking.attention.rows.size(), 120);
        const AttentionRow& hit = ranking.attention.rows[7];
        QCOMPARE(hit.by_epoch.size(), 15);
        QVERIFY(hit.by_epoch.back() > 2 * ranking.attention.rows[8].by_epoch.back());
        for (std::size_t place = 0; place < 15; ++place) {
            const bool is_member = ranking.attention.combinations[place].find(
                                       std::to_string(hit.partition)) != std::string::npos;
            QVERIFY(is_member ? hit.by_combination[place] > 0.5 : std::isnan(hit.by_combination[place]));
        }
    }

    void a_quantitative_genome_model_takes_many_combinations_and_seeds() {
        RankingSettings settings = defaults(8);
        settings.scope = Scope::Genome;
        settings.model.partitions = 10;
        settings.model.combination_size = 5;
        settings.seeds = 2;
        settings.metric = Metric::Product;
        const Ranking ranking = rank(two_hits(TraitKind::Quantitative), settings);
        QVERIFY(finds_both_hits(ranking));
        QCOMPARE(ranking.rows[1].score, ranking.rows[1].attention * ranking.rows[1].gradient);
        QCOMPARE(ranking.rows[1].stability, 1);
        QCOMPARE(ranking.rows.back().stability, 0);
        QCOMPARE(ranking.attention.combinations.size(), 252);
        QCOMPARE(ranking.training.back().chrom, "all");
        QCOMPARE(ranking.training.back().seed, 2);
        QVERIFY(mean_last_score(ranking) > 0.15);
    }

    void the_single_snp_method_trains_nothing() {
        RankingSettings settings = defaults();
        settings.method = RankMethod::SingleSnp;
        const Ranking ranking = rank(two_hits(TraitKind::Quantitative), settings);
        QVERIFY(finds_both_hits(ranking));
        QVERIFY(std::ranges::is_sorted(ranking.rows, std::less(), &RankingRow::p_single));
        QVERIFY(std::isnan(ranking.rows[0].attention));
        QVERIFY(ranking.training.empty());
    }

    void the_number_of_workers_changes_nothing() {
        const Cohort cohort = two_hits(TraitKind::Quantitative);
        const Cancellation never;
        ThreadRunner runner(3, never, [](const ProgressEvent&) {});
        RankingSettings settings = defaults(3);
        settings.method = RankMethod::Transformer;
        const Ranking alone = rank(cohort, settings);
        const Ranking together = rank(cohort, settings, runner);
        QVERIFY(std::ranges::equal(alone.rows, together.rows, {}, &RankingRow::score, &RankingRow::score));
        QVERIFY(std::ranges::equal(alone.training, together.training, {}, &TrainingEpoch::test_loss,
                                   &TrainingEpoch::test_loss));
    }

    void held_out_traits_do_not_touch_training() {
        Cohort cohort = test::stratified_cohort({.kind = TraitKind::Quantitative});
        const Ranking before = rank(cohort, defaults(3));
        Random random(defaults().model.seed);
        for (const Index sample : split_samples(cohort.trait.values, cohort.trait.kind, 0.1, random).test) {
            cohort.trait.values[sample] += 50;
        }
        const Ranking after = rank(cohort, defaults(3));
        QCOMPARE(after.training.back().train_loss, before.training.back().train_loss);
        QVERIFY(after.training.back().test_loss > 100);
    }

    void snps_that_only_track_a_covariate_rank_like_any_other() {
        for (const TraitKind kind : {TraitKind::CaseControl, TraitKind::Quantitative}) {
            Cohort cohort = test::stratified_cohort({.kind = kind, .effect = 0.7});
            const auto markers_in_best = [&](const Ranking& ranking) {
                return std::ranges::count_if(std::span(ranking.rows).first(20), [](const RankingRow& row) {
                    return std::stoul(row.snp.substr(2)) < test::ancestry_markers;
                });
            };
            RankingSettings settings = defaults(5);
            for (const RankMethod method : {RankMethod::Transformer, RankMethod::Combined}) {
                settings.method = method;
                const Ranking adjusted = rank(cohort, settings);
                QCOMPARE(adjusted.rows[0].snp, "rs100");
                // A tenth of the SNPs are markers.
                QVERIFY(markers_in_best(adjusted) <= 5);
            }
            cohort.covariates.clear();
            QVERIFY(markers_in_best(rank(cohort, settings)) >= 18);
        }
    }

    void a_covariate_does_not_count_in_the_test_score() {
        RankingSettings settings = defaults(3);
        settings.seeds = 4;
        const Ranking ranking = rank(test::stratified_cohort({}), settings);
        COMPARE_NEAR(mean_last_score(ranking), 0.5, 0.08, 1);
        QVERIFY(ranking.training.front().train_loss < 0.62);
    }

    void the_gpus_code_trains_the_same_model() {
        for (const TraitKind kind : {TraitKind::CaseControl, TraitKind::Quantitative}) {
            RankingSettings settings = defaults(4);
            const Ranking packed = rank(two_hits(kind), settings);
            settings.devices.processor = Processor::CpuAsGpu;
            const Ranking tiled = rank(two_hits(kind), settings);
            for (const RankingRow& row : packed.rows) {
                const RankingRow& twin = *std::ranges::find(tiled.rows, row.snp, &RankingRow::snp);
                COMPARE_NEAR(twin.attention, row.attention, 1e-3, 1);
                COMPARE_NEAR(twin.gradient, row.gradient, 1e-3, 1);
            }
            COMPARE_NEAR(tiled.training.back().test_loss, packed.training.back().test_loss, 1e-4);
        }
    }

    void gpus_train_or_their_absence_is_explained() {
        RankingSettings settings = defaults();
        settings.method = RankMethod::Transformer;
        settings.devices.processor = Processor::Gpu;
        Ranking ranking;
        if (const auto problem =
                test::problem_of([&] { ranking = rank(two_hits(TraitKind::CaseControl), settings); })) {
            QCOMPARE(problem->status, ExitStatus::Usage);
            VERIFY_CONTAINS(problem->cause, "--train-device cuda needs a");
        } else {
            QVERIFY(finds_both_hits(ranking));
        }
    }

    void an_estimate_reports_nothing_and_follows_the_method() {
        const Cohort cohort = test::stratified_cohort({});
        test::SerialRunner runner;
        RankingSettings settings = defaults();
        settings.method = RankMethod::Combined;
        const Estimate combined = estimate_ranking(cohort, settings, runner);
        settings.method = RankMethod::SingleSnp;
        const Estimate single = estimate_ranking(cohort, settings, runner);
        QVERIFY(runner.events.empty());
        QCOMPARE(combined.tests, 200);
        QVERIFY(std::isfinite(combined.seconds) && combined.seconds > single.seconds);
        QVERIFY(combined.memory_bytes > 1e8 && single.memory_bytes < 1e6);
        QVERIFY(combined.disk_bytes > single.disk_bytes);
    }

    void a_random_trait_cannot_be_predicted() {
        // Twenty AUCs of about 100 samples each: their mean has a standard error of 0.013.
        const Ranking ranking =
            rank(test::random_cohort({.snps = 2000, .samples = 1000, .chromosomes = 20}), defaults(8));
        COMPARE_NEAR(mean_last_score(ranking), 0.5, 0.04, 1);
    }

    void an_additive_triple_is_predicted_and_found() {
        test::SerialRunner runner;
        const SimulatedStudy study =
            simulate_study({InteractionModel::Additive, {0.2, 0.2, 0.2}, 0.4}, {}, runner);
        const Ranking ranking = rank(make_cohort(study.dataset, 0), defaults());
        QVERIFY(mean_last_score(ranking) > 0.8);
        for (const Index snp : study.causal) {
            QVERIFY(best(ranking, 3).contains(study.dataset.variants[snp].id));
        }
    }

    void small_chromosomes_get_their_fair_share_of_a_null_ranking() {
        // A quarter of the SNPs lie on 40 chromosomes of 10, so 40 of the best 160 are expected, give or
        // take 5.
        Cohort cohort = test::random_cohort({.snps = 1600, .samples = 400});
        for (std::size_t snp = 0; snp < 400; ++snp) {
            cohort.variants[snp].chrom = "small" + std::to_string(snp / 10);
        }
        const Ranking ranking = rank(cohort, defaults(5));
        const auto is_small = [](const RankingRow& row) { return row.chrom != "1"; };
        COMPARE_NEAR(std::ranges::count_if(std::span(ranking.rows).first(160), is_small), 40, 0.4);
    }

    void the_mhc_leads_in_mice_under_every_metric() {
        const Dataset mice = read_plink(plink_files(resource_path("examples/mouse_hs")), [](const auto&) {});
        Ranking ranking = rank(make_cohort(mice, 0), defaults());
        for (const Metric metric : {Metric::Sum, Metric::Product, Metric::Attention, Metric::Gradient}) {
            const auto score = [&](const RankingRow& row) {
                return metric_score(metric, row.attention, row.gradient);
            };
            std::ranges::sort(ranking.rows, std::greater(), score);
            const auto rival =
                std::ranges::find_if(ranking.rows, [](const auto& row) { return row.chrom != "17"; });
            QVERIFY(score(*rival) < 0.8 * score(ranking.rows[0]));
            COMPARE_NEAR(ranking.rows[0].pos, 35e6, 0.2);
        }
    }

    void degenerate_snps_and_chromosomes_are_ranked() {
        Cohort cohort =
            test::random_cohort({.snps = 9, .samples = 20, .missing_rate = 0.2, .lowest_frequency = 0.3});
        for (std::size_t sample = 0; sample < 20; ++sample) {
            cohort.genotypes.set_call(0, sample, missing_call);
            cohort.genotypes.set_call(1, sample, missing_call);
            cohort.genotypes.set_call(2, sample, sample < 5 ? missing_call : 1);
            cohort.genotypes.set_call(3, sample, 0);
        }
        cohort.variants[0].chrom = "empty";
        cohort.variants[3].chrom = "constant";
        cohort.variants[8].chrom = "lone";
        for (const double test_fraction : {0.0, 0.1, 0.5}) {
            RankingSettings settings = defaults(4);
            settings.method = RankMethod::Transformer;
            settings.model.test_fraction = test_fraction;
            const Ranking ranking = rank(cohort, settings);
            QVERIFY(is_well_formed(ranking, 9));
            QVERIFY(ranking.rows[4].attention > 0 && ranking.rows[4].gradient > 0);
            for (std::size_t snp = 0; snp < 4; ++snp) {
                QCOMPARE(ranking.rows[5 + snp].snp, cohort.variants[snp].id);
                QCOMPARE(ranking.rows[5 + snp].score, 0);
            }
            QCOMPARE(std::isnan(ranking.training.back().test_loss), test_fraction == 0);
        }
    }

    void thousands_of_scaffolds_share_a_model() {
        const Cohort cohort = test::random_cohort({.snps = 4000,
                                                   .samples = 300,
                                                   .kind = TraitKind::Quantitative,
                                                   .lowest_frequency = 0.2,
                                                   .chromosomes = 2000,
                                                   .effect = [](auto calls) { return calls[3001]; }});
        const Ranking ranking = rank(cohort, defaults(3));
        QVERIFY(is_well_formed(ranking, 4000));
        QCOMPARE(ranking.rows[0].snp, "rs3001");
        QCOMPARE(ranking.training.size(), 3);
    }

    void ctrl_c_is_the_parents_to_act_on() {
        QVERIFY(!disturbed(3, [](Cancellation&) { signal_trainers(SIGINT); }));
        for (const int signal : {SIGINT, SIGTERM}) {
            const auto problem = disturbed(1'000'000, [signal](Cancellation& stop) {
                signal_trainers(signal);
                stop.request();
            });
            QCOMPARE(problem.value().status, ExitStatus::Interrupted);
        }
    }

    void a_dead_trainer_is_explained() {
        const auto killed = disturbed(1'000'000, [](Cancellation&) { signal_trainers(SIGKILL); });
        QCOMPARE(killed.value().status, ExitStatus::OutOfResources);
    }

    void only_a_crash_of_the_trainer_is_a_bug() {
        const test::ScratchFolder folder;
        const Cohort cohort = test::random_cohort({});
        const auto problem_after = [&](const std::string& command) {
            const auto trainer = folder.write("trainer", "#!/bin/sh\nulimit -c 0\n" + command + "\n");
            std::filesystem::permissions(trainer, std::filesystem::perms::owner_all);
            const test::SerialRunner runner;
            return test::problem_of([&] { TrainerPool({}, runner, trainer).train({cohort, {}}, {}, {}); })
                .value();
        };
        for (const std::string signal : {"KILL", "TERM", "HUP", "XCPU", "USR1"}) {
            const Problem problem = problem_after("kill -" + signal + " $$");
            QCOMPARE(problem.status, ExitStatus::OutOfResources);
            VERIFY_CONTAINS(problem.message(), "The trainer was killed");
        }
        QCOMPARE(problem_after("kill -SEGV $$").status, ExitStatus::Bug);

        rlimit usual{};
        getrlimit(RLIMIT_AS, &usual);
        const rlimit limited{rlim_t{1} << 46, usual.rlim_max};
        setrlimit(RLIMIT_AS, &limited);
        const Problem unloaded = problem_after("exit 127");
        setrlimit(RLIMIT_AS, &usual);
        QCOMPARE(unloaded.status, ExitStatus::OutOfResources);
        VERIFY_CONTAINS(unloaded.message(), "64.0 TB of memory that ulimit allows");
    }

    void a_missing_or_foreign_trainer_is_explained() {
        const Cohort cohort = test::random_cohort({});
        const auto message_with = [&](const std::filesystem::path& trainer) {
            test::SerialRunner runner;
            const auto groups = model_groups(cohort.variants, Scope::Genome);
            TrainerPool trainers({}, runner, trainer);
            return test::problem_of([&] { train_models(cohort, groups, defaults(), trainers, runner); })
                .value()
                .message();
        };
        const test::ScratchFolder folder;
        VERIFY_CONTAINS(message_with(folder.path("absent")), "absent: The trainer cannot be started");
        VERIFY_CONTAINS(message_with("/bin/false"), "ended with status 1");
        const auto foreign = folder.write("foreign", "#!/bin/sh\necho version-0 >&0\n");
        std::filesystem::permissions(foreign, std::filesystem::perms::owner_all);
        VERIFY_CONTAINS(message_with(foreign), "another version");
    }

    void the_trainers_own_error_reaches_the_user() {
        RankingSettings settings = defaults();
        settings.model.learning_rate = 1e30;
        const auto problem = test::problem_of([&] { rank(two_hits(TraitKind::Quantitative), settings); });
        QCOMPARE(problem.value().status, ExitStatus::Usage);
        VERIFY_CONTAINS(problem->remedy, "--learning-rate");
    }
};

QTEST_APPLESS_MAIN(RankingTest)
#include "ranking_test.moc"
