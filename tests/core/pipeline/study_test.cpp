#include <atomic>

#include "core/base/input_file.h"
#include "core/study/study_writer.h"
#include "core/study/tables/step_tables.h"
#include "core/work/thread_runner.h"
#include "tests/support/program.h"
#include "tests/support/test_support.h"

using namespace interloci;
namespace fs = std::filesystem;

namespace {

using Names = std::vector<std::string>;

struct CountingWork final : UnitWork {
    std::size_t unit_count() const override { return runs.size(); }
    double unit_cost(std::size_t /*unit*/) const override { return 1; }
    void run_unit(std::size_t unit, std::size_t /*worker*/) override {
        ++runs[unit];
        on_unit(unit);
    }

    std::vector<std::atomic<int>> runs = std::vector<std::atomic<int>>(1000);
    std::function<void(std::size_t)> on_unit = [](std::size_t /*unit*/) {};
};

RunRecord run_on(std::string fingerprint) {
    RunRecord run;
    run.data.fingerprint = std::move(fingerprint);
    return run;
}

void save_combination(const fs::path& study, const std::string& fingerprint, double score) {
    StudyWriter writer(study, run_on(fingerprint));
    write_refine_tables(writer.folder(), {{2, 1, {"a", "b"}, 10, score}});
    writer.publish(Step::Refine);
    writer.finish(RunState::Finished);
}

}  // namespace

class StudyTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void the_runner_runs_each_unit_once_and_ends_at_one() {
        const Cancellation cancellation;
        std::vector<double> fractions;
        ThreadRunner runner(3, cancellation, [&](const ProgressEvent& event) {
            fractions.push_back(std::get<TaskProgress>(event).fraction);
        });
        CountingWork work;
        runner.run(Message::verbatim("Counting"), work);
        QVERIFY(std::ranges::all_of(work.runs, [](const auto& runs) { return runs == 1; }));
        QVERIFY(std::ranges::is_sorted(fractions) && fractions.front() == 0 && fractions.back() == 1);
    }

    void the_runner_stops_at_a_failure_or_a_cancellation() {
        Cancellation cancellation;
        ThreadRunner two_threads(2, cancellation, [](const ProgressEvent& /*event*/) {});
        CountingWork failing;
        failing.on_unit = [](std::size_t /*unit*/) {
            throw InputError("file", Message::verbatim("Cause."), Message::verbatim("Remedy."));
        };
        QCOMPARE(
            test::problem_of([&] { two_threads.run(Message::verbatim("Failing"), failing); }).value().status,
            ExitStatus::BadInput);
        QCOMPARE(failing.runs[2], 0);

        CountingWork cancelled;
        cancelled.on_unit = [&](std::size_t /*unit*/) { cancellation.request(); };
        QCOMPARE(test::problem_of([&] { two_threads.run(Message::verbatim("Cancelled"), cancelled); })
                     .value()
                     .status,
                 ExitStatus::Interrupted);
        QCOMPARE(cancelled.runs[2], 0);
    }

    void the_newest_table_is_on_top_and_earlier_runs_stay() {
        const test::ScratchFolder folder;
        save_combination(folder.path(), "same", 1);
        const std::string first = read_file(folder.path("combinations.tsv"));
        QCOMPARE(first, "order\trank\tsnps\tn\tscore\n2\t1\ta,b\t10\t1\n");
        save_combination(folder.path(), "same", 2);
        QCOMPARE(read_file(folder.path("runs/0001/combinations.tsv")), first);
        QCOMPARE(read_study(folder.path()).combinations.at(0).score, 2.0);
        fs::remove_all(folder.path("runs"));
        QCOMPARE(read_study(folder.path()).combinations.at(0).score, 2.0);
    }

    void an_unpublished_table_changes_nothing_and_other_data_make_a_step_stale() {
        const test::ScratchFolder folder;
        save_combination(folder.path(), "old", 1);
        StudyWriter writer(folder.path(), run_on("new"));
        write_refine_tables(writer.folder(), {});
        QCOMPARE(read_study(folder.path()).combinations.size(), 1U);
        QVERIFY(!read_study(folder.path()).is_stale(Step::Refine));
        write_qc_tables(writer.folder(), {}, {});
        writer.publish(Step::Qc);
        QVERIFY(read_study(folder.path()).is_stale(Step::Refine) &&
                !read_study(folder.path()).is_stale(Step::Qc));
        VERIFY_CONTAINS(
            test::problem_of([&] { save_combination(folder.path(), "second writer", 3); }).value().cause,
            "Another analysis");
    }

    void a_folder_that_is_no_study_is_not_overwritten() {
        const test::ScratchFolder folder;
        folder.write("pairs.tsv", "mine");
        QCOMPARE(test::problem_of([&] { save_combination(folder.path(), "", 1); }).value().file,
                 folder.path("pairs.tsv").string());
        QVERIFY(!fs::exists(folder.path("study.json")));
    }

    void a_damaged_or_newer_study_is_refused() {
        const test::ScratchFolder folder;
        save_combination(folder.path(), "", 1);
        const auto problem = [&] { return test::problem_of([&] { read_study(folder.path()); }).value(); };
        folder.write("runs/0001/combinations.tsv", "order\trank\tsnps\tn\tscore\n2\t1\ta,b\tten\t1\n");
        QCOMPARE(problem().line, 2U);
        VERIFY_CONTAINS(problem().cause, "'n'");
        folder.write("study.json", R"({"format": "interloci-study", "format_version": 99})");
        VERIFY_CONTAINS(problem().remedy, "newer release");
        folder.write("study.json", R"({"format": )");
        QCOMPARE(problem().status, ExitStatus::BadInput);
    }

    /// The study in tests/studies was saved by the release that brought its format, and must never be made
    /// again.
    void a_study_of_format_1_opens_whole() {
        const StudyResults study = read_study(test::source_path("tests/studies/format-1"));
        QCOMPARE(study.run_ids.size(), 5U);
        QCOMPARE(study.newest_run()->data.position_unit, PositionUnit::Centimorgans);
        QCOMPARE(study.newest_run()->data.trait, "gs3.Hydroxypropyl");
        QCOMPARE(study.newest_run()->state, RunState::Finished);
        QCOMPARE(study.qc.back().samples, study.newest_run()->data.samples);
        QCOMPARE(std::ssize(study.single), study.newest_run()->data.snps);
        QCOMPARE(study.ranking.rows.size(), study.single.size());
        QCOMPARE(study.ranking.training.size(), 6U);
        QCOMPARE(study.ranking.attention.rows.at(0).by_epoch.size(), 3U);
        QCOMPARE(study.ranking.attention.combinations, (Names{"1+2", "1+3", "2+3"}));
        QCOMPARE(study.pairs.at(0).snp1, "GH.250C");
        QCOMPARE(study.combinations.size(), 10U);
        QCOMPARE(study.findings.at(0).snps, (Names{"GH.250C", "GH.117C"}));
        QCOMPARE(study.findings.at(0).grade, Grade::Significant);
        QCOMPARE(study.findings.at(0).cells.size(), 4U);
    }
};

QTEST_GUILESS_MAIN(StudyTest)
#include "study_test.moc"
