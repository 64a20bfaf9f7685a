#include <atomic>

#include "core/base/input_file.h"
#include "core/pipeline/resume.h"
#include "core/work/portable_work.h"
#include "core/work/trial_runner.h"
#include "tests/support/test_support.h"

// A whole step in one file, which the pipeline knows only from the list of steps. It counts each SNP's
// heterozygotes.

using namespace interloci;
namespace fs = std::filesystem;

namespace {

constexpr Step toy("heterozygotes");
constexpr std::string_view toy_table = "heterozygotes.tsv";
constexpr std::size_t snp_count = 100;

struct ToyRow {
    std::string snp;
    long heterozygotes = 0;
};

Columns<ToyRow> toy_columns() {
    return {column("snp", &ToyRow::snp), column("heterozygotes", &ToyRow::heterozygotes)};
}

std::atomic<std::size_t> units_run;
std::function<void()> after_unit;

class ToyStep final : public AnalysisStep {
public:
    using AnalysisStep::AnalysisStep;

    Estimate estimate() override {
        TrialRunner trial(runner_, 0.1);
        return {.tests = static_cast<double>(count(trial).size()), .seconds = trial.seconds_skipped()};
    }

    void run(StudyWriter& study, const SecondsByTask& /*earlier_seconds*/) override {
        std::vector<ToyRow> rows;
        for (const long heterozygotes : count(runner_)) {
            rows.push_back({cohort().variants[rows.size()].id, heterozygotes});
        }
        write_table(study.folder() / toy_table, toy_columns(), rows);
    }

    void contribute() override { count(runner_); }

private:
    std::vector<long> count(UnitRunner& runner) const {
        const GenotypeMatrix& calls = cohort().genotypes;
        return results_of_units<long>(runner, Message::verbatim("Counting"), calls.snp_count(),
                                      [&](std::size_t snp) {
                                          long heterozygotes = 0;
                                          for (std::size_t each = 0; each < calls.sample_count(); ++each) {
                                              heterozygotes += calls.call(snp, each) == 1 ? 1 : 0;
                                          }
                                          ++units_run;
                                          after_unit();
                                          return heterozygotes;
                                      });
    }
};

StepList steps_with_toy() {
    StepList steps = analysis_steps();
    steps.insert(steps.begin() + 1, {.step = toy,
                                     .number = 99,
                                     .commands = {Command::Pairs},
                                     .tables = {toy_table},
                                     .make = make_step<ToyStep>});
    return steps;
}

void ignore(const ProgressEvent& /*event*/) {}

void carry_out(const AnalysisPlan& plan, AnalysisContext context = {},
               const Cancellation& cancellation = Cancellation()) {
    context.steps = steps_with_toy();
    run_analysis(plan, cancellation, ignore, {}, context);
}

void go_on(ContinueRequest::Kind kind, const fs::path& study) {
    const Continuation continuation = find_continuation({.kind = kind, .study = study});
    carry_out(continuation.plan, continuation.context);
}

}  // namespace

class ToyStepTest : public QObject {
    Q_OBJECT

    test::ScratchFolder folder_;

    AnalysisPlan plan_into(std::string_view study) const {
        AnalysisPlan plan(Command::Pairs);
        plan.set(option::input, test::case_file("backcross-hwe/g.bed").string());
        plan.set(option::threads, "1");
        plan.set(option::out, folder_.path(study).string());
        return plan;
    }

    void compare_with_plain_run(std::string_view study) const {
        for (const std::string_view table : {toy_table, std::string_view("pairs.tsv")}) {
            QCOMPARE(read_file(folder_.path(study) / table), read_file(folder_.path("plain") / table));
        }
    }

private Q_SLOTS:
    void init() {
        units_run = 0;
        after_unit = [] {};
    }

    void it_runs_and_is_read_back() {
        carry_out(plan_into("plain"));
        QCOMPARE(units_run, snp_count);
        const StudyResults study = read_study(folder_.path("plain"));
        QVERIFY(study.run_of(toy) != nullptr && study.run_of(Step::Pairs) != nullptr);
        const std::vector<ToyRow> rows =
            read_table(checked_table(study.folder, *study.run_of(toy), toy_table), toy_columns());
        QCOMPARE(rows.size(), snp_count);
        // Half of a backcross's 160 mice are heterozygous.
        QVERIFY(std::ranges::all_of(rows,
                                    [](const ToyRow& row) { return std::abs(row.heterozygotes - 80) < 30; }));
    }

    void it_is_part_of_the_estimate() {
        const AnalysisPlan plan = plan_into("estimated");
        QCOMPARE(estimate_analysis(plan, Cancellation(), ignore, steps_with_toy()).tests,
                 estimate_analysis(plan, Cancellation(), ignore).tests + snp_count);
    }

    void shards_divide_it() {
        AnalysisPlan plan = plan_into("sharded");
        for (const char* shard : {"1/3", "2/3", "3/3"}) {
            const std::size_t before = units_run;
            plan.set(option::shard, shard);
            carry_out(plan);
            QVERIFY(units_run > before && units_run - before < snp_count / 2);
        }
        go_on(ContinueRequest::Kind::Merge, folder_.path("sharded"));
        QCOMPARE(units_run, snp_count);
        compare_with_plain_run("sharded");
    }

    void it_resumes_where_it_stopped() {
        Cancellation cancellation;
        after_unit = [&] {
            if (units_run == 40) {
                cancellation.request();
            }
        };
        QCOMPARE(test::problem_of([&] { carry_out(plan_into("resumed"), {}, cancellation); }).value().status,
                 ExitStatus::Interrupted);
        QCOMPARE(units_run, 40U);
        go_on(ContinueRequest::Kind::Resume, folder_.path("resumed"));
        QCOMPARE(units_run, snp_count);
        compare_with_plain_run("resumed");
    }
};

QTEST_GUILESS_MAIN(ToyStepTest)
#include "toy_step_test.moc"
