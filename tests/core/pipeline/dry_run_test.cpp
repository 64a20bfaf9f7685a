#include "core/pipeline/dry_run.h"

#include <set>

#include "core/io/plink/plink_binary.h"
#include "core/pipeline/analysis.h"
#include "core/pipeline/prepared_analysis.h"
#include "core/steps/pair_trial.h"
#include "core/work/spread_order.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

bool has_step(const RunEstimate& estimate, const std::string& step) {
    return std::ranges::count(estimate.steps, step, &StepTime::step) == 1;
}

}  // namespace

class DryRunTest : public QObject {
    Q_OBJECT

    AnalysisPlan plan_on(Command command, const test::CohortRecipe& recipe) const {
        write_plink(test::as_dataset(test::random_cohort(recipe)), plink_files(folder_.path("data")));
        AnalysisPlan plan(command);
        plan.set(option::bfile, folder_.path("data").string());
        plan.set(option::dry_run);
        return plan;
    }

    test::ScratchFolder folder_;

private Q_SLOTS:
    void the_structure_of_many_samples_is_in_the_estimate_but_is_not_worked_out() {
        AnalysisPlan plan =
            plan_on(Command::Qc, {.snps = 400, .samples = 4100, .lowest_frequency = 0.2, .chromosomes = 4});
        plan.set(option::pcs, "2");
        plan.set(option::adjust, "mixed");
        std::string said;
        const RunEstimate estimate = estimate_analysis(plan, Cancellation(), [&](const ProgressEvent& event) {
            const auto* progress = std::get_if<TaskProgress>(&event);
            said += '\n' + (progress != nullptr ? progress->task : std::get<Notice>(event).text).english();
        });
        for (const char* whole :
             {"\nLooking for relatives", "\nFinding principal", "\nLooking for strong", "heritability"}) {
            QVERIFY2(said.find(whole) == std::string::npos, whole);
        }
        double sum = 0;
        for (const StepTime& step : estimate.steps) {
            sum += step.seconds;
        }
        COMPARE_NEAR(sum, estimate.seconds, 1e-9);
        for (const char* step : {"input", "relatives", "ancestry", "background", "qc"}) {
            QVERIFY2(has_step(estimate, step), step);
        }
        QCOMPARE(estimate.tests, 400);
    }

    void a_submitter_has_the_job_of_the_run() {
        AnalysisPlan plan = plan_on(Command::Pairs, {.snps = 60, .samples = 1600});
        plan.set(option::pcs, "1");
        const Cancellation never;
        const auto job = [&](ProcessRole role) {
            return PreparedAnalysis(plan, analysis_steps(), role, never, [](const ProgressEvent&) {})
                .job()
                .id();
        };
        QCOMPARE(job(ProcessRole::Submitter), job(ProcessRole::MpiWorker));
    }

    void the_advice_is_for_the_longest_step_and_survives_json() {
        AnalysisPlan plan(Command::Run);
        RunEstimate estimate{{.tests = 1e25, .seconds = 700}, {{"rank", 100}, {"pairs", 600}}};
        VERIFY_CONTAINS(advice_on(plan, estimate, false), "--coding");
        plan.set(option::permutations, "10");
        VERIFY_CONTAINS(advice_on(plan, estimate, false), "--permutations");
        estimate.steps.push_back({"qc", 900});
        VERIFY_CONTAINS(advice_on(plan, estimate, false), "--prune-ld");
        estimate.advice = advice_on(plan, estimate, true);
        VERIFY_CONTAINS(describe_estimate(estimate),
                        "  Pair scan: 600.0 s (10 min)\n  Single-SNP tests: 900.0 s (15 min)\n"
                        "The longest step is “Single-SNP tests”. Turning --adjust off");

        const RunEstimate read = parse_estimate(to_json_line(estimate)).value();
        QCOMPARE(read.tests, 1e25);
        QCOMPARE(read.steps.at(1).seconds, 600);
        QVERIFY(read.advice == estimate.advice);
        QVERIFY(!parse_estimate(R"({"event":"saved","step":"qc"})"));
        estimate.seconds = 2;
        QVERIFY(advice_on(plan, estimate, true).empty());
    }

    void a_pair_trial_finds_the_share_that_is_reported() {
        const Cohort cohort = test::random_cohort({.snps = 100, .kind = TraitKind::Quantitative});
        test::SerialRunner runner;
        const PairData data{cohort.genotypes, cohort.variants, {&cohort.trait, 1}, {}};
        COMPARE_NEAR(try_pair_scan(data, {.p_max = 0.2}, runner).share_reported, 0.2, 0.2);
        const PairTrial one_pair = try_pair_scan(data, {.sets = PairSets{{3}, {3, 4}}}, runner);
        QVERIFY(std::isfinite(one_pair.seconds));
    }

    void a_spread_order_has_each_unit_once_and_every_quarter_early() {
        for (const std::size_t count : {1, 2, 10, 64, 1000}) {
            const SpreadOrder order(count);
            std::set<std::size_t> units;
            std::set<std::size_t> early_quarters;
            for (std::size_t turn = 0; turn < count; ++turn) {
                units.insert(order[turn]);
                early_quarters.insert(4 * order[std::min<std::size_t>(turn, 7)] / count);
            }
            QCOMPARE(units.size(), count);
            QCOMPARE(*units.rbegin(), count - 1);
            QCOMPARE(early_quarters.size(), std::min<std::size_t>(count, 4));
        }
    }
};

QTEST_GUILESS_MAIN(DryRunTest)
#include "dry_run_test.moc"
