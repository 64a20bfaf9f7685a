// A study outlives kills, signals and a full disk, and resumes to the same bytes.

#include <QElapsedTimer>
#include <csignal>

#include "core/base/input_file.h"
#include "core/base/installation.h"
#include "core/base/random.h"
#include "core/study/study_results.h"
#include "tests/cluster/trial_jobs/jobs.h"

using namespace interloci;
using namespace interloci::test;
namespace fs = std::filesystem;

namespace {

/// Before it has read its data, a job has written nothing to resume.
Words going_on(const Words& job, const fs::path& study) {
    return fs::exists(study / "study.json") ? Words{"resume", study} : job + Words{"--out", study};
}

std::string fault_in_opening(const fs::path& study) {
    return fs::exists(study / "study.json")
               ? problem_of([&] { read_study(study); }).value_or(Problem()).cause.english()
               : "";
}

std::string litter_in(const fs::path& study) {
    std::string names;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(study)) {
        if (entry.path().extension() == ".tmp" || entry.path().extension() == ".checkpoint") {
            names += entry.path().string();
        }
    }
    return names;
}

std::unique_ptr<QProcess> start_until_checkpoint(const Words& job, const fs::path& study) {
    auto process = start_interloci(job + Words{"--threads", "1", "--out", study});
    while (!fs::exists(study / "checkpoints") && process->state() != QProcess::NotRunning) {
        process->waitForFinished(5);
    }
    return process;
}

}  // namespace

class SurvivalTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;
    Words slow_scan_;

    void interrupt_slow_scan(const fs::path& study, int signal) {
        const auto process = start_until_checkpoint(slow_scan_, study);
        QCOMPARE(process->state(), QProcess::Running);
        ::kill(static_cast<pid_t>(process->processId()), signal);
        QVERIFY(process->waitForFinished());
        QCOMPARE(process->exitCode(), 130);
    }

private Q_SLOTS:
    void initTestCase() {
        slow_scan_ =
            Words{"pairs", "--no-screen", "--p-max", "0.01"} + simulated_input(folder_.path("data"), 1100);
        VERIFY_STATUS(run_interloci(slow_scan_ + Words{"--out", folder_.path("whole")}), 0);
    }

    void a_signal_saves_and_a_moved_study_resumes() {
        for (const int signal : {SIGINT, SIGTERM}) {
            const ScratchFolder studies;
            interrupt_slow_scan(studies.path("here"), signal);
            QCOMPARE(read_study(studies.path("here")).runs.back().state, RunState::Interrupted);
            fs::rename(studies.path("here"), studies.path("there"));
            const test::Outcome resumed =
                run_interloci({"resume", studies.path("there"), "--device", "portable"});
            VERIFY_STATUS(resumed, 0);
            VERIFY_CONTAINS(resumed.errors, "Going on from");
            QCOMPARE(differing_tables(studies.path("there"), folder_.path("whole")), "");
            QVERIFY(!fs::exists(studies.path("here")));
            QCOMPARE(read_study(studies.path("there")).runs.size(), 1);
            VERIFY_CONTAINS(run_interloci({"resume", studies.path("there")}).errors, "is finished");
        }
    }

    void a_run_resumes_after_another_command_has_finished() {
        const ScratchFolder study;
        interrupt_slow_scan(study.path(), SIGINT);
        VERIFY_STATUS(run_interloci({"qc", "--bfile", slow_scan_.back(), "--out", study.path()}), 0);
        VERIFY_CONTAINS(run_interloci({"resume", study.path()}).errors, "Going on from");
        QCOMPARE(read_file(study.path("pairs.tsv")), read_file(folder_.path("whole/pairs.tsv")));
    }

    void a_changed_or_missing_input_is_refused_by_name() {
        const ScratchFolder study;
        interrupt_slow_scan(study.path(), SIGINT);
        const std::string bed = read_file(folder_.path("data.bed"));
        std::string changed = bed;
        changed[100] ^= 3;
        folder_.write("data.bed", changed);
        const test::Outcome refused = run_interloci({"resume", study.path()});
        VERIFY_STATUS(refused, 3);
        VERIFY_CONTAINS(refused.errors, "data.bed: This input has changed");
        fs::remove(folder_.path("data.bed"));
        VERIFY_CONTAINS(run_interloci({"resume", study.path()}).errors,
                        "data.bed: This input of the job is no longer");
        QCOMPARE(fault_in_opening(study.path()), "");

        folder_.write("data.bed", bed);
        for (const std::string ending : {".bed", ".bim", ".fam"}) {
            fs::copy(folder_.path("data" + ending), folder_.path("moved" + ending));
        }
        Words moved = slow_scan_;
        moved.back() = folder_.path("moved");
        VERIFY_CONTAINS(run_interloci(moved + Words{"--out", study.path()}).errors, "Going on from");
        QCOMPARE(differing_tables(study.path(), folder_.path("whole")), "");
    }

    void a_second_writer_is_kept_out() {
        const ScratchFolder study;
        const auto first = start_until_checkpoint(slow_scan_, study.path());
        const auto process = static_cast<pid_t>(first->processId());
        QVERIFY(process > 0);
        ::kill(process, SIGSTOP);
        const Words again = slow_scan_ + Words{"--out", study.path()};
        for (const Words& second : {again, again + Words{"--shard", "1/2"}, Words{"resume", study.path()}}) {
            VERIFY_CONTAINS(run_interloci(second).errors, "Another analysis is writing");
        }
        ::kill(process, SIGCONT);
        QVERIFY(first->waitForFinished(-1));
        QCOMPARE(differing_tables(study.path(), folder_.path("whole")), "");
    }

    void kills_at_random_moments_lose_nothing() {
        const Words job = short_run(simulated_input(folder_.path("small"), 400));
        QElapsedTimer timer;
        timer.start();
        VERIFY_STATUS(run_interloci(job + Words{"--out", folder_.path("unkilled")}), 0);
        const auto milliseconds = static_cast<std::size_t>(timer.elapsed());
        Random random(1);
        for (int kills = test_size("INTERLOCI_TEST_KILLS", 10); kills > 0;) {
            const ScratchFolder study;
            // Each try may last longer than the one before, so that the job ends on a machine of any speed.
            for (std::size_t longest = milliseconds / 2;; longest += milliseconds / 10 + 1) {
                const auto process = start_interloci(going_on(job, study.path()));
                if (process->waitForFinished(static_cast<int>(random.below(longest)))) {
                    QVERIFY2(process->exitCode() == 0, process->readAllStandardError());
                    break;
                }
                process->kill();
                process->waitForFinished();
                --kills;
                QCOMPARE(fault_in_opening(study.path()), "");
            }
            QCOMPARE(differing_tables(study.path(), folder_.path("unkilled")), "");
            QVERIFY(fs::exists(study.path("report.pdf")));
            QCOMPARE(litter_in(study.path()), "");
        }
    }

    void a_failure_of_any_write_loses_nothing_data() {
        QTest::addColumn<Words>("job");
        QTest::addColumn<int>("step");
        QTest::newRow("pairs") << Words{"pairs", "--example", "arabidopsis"} << 1;
        QTest::newRow("refine") << Words{"refine", "--example", "arabidopsis", "--order", "2-3"} << 1;
        QTest::newRow("run") << Words{"run", "--example", "arabidopsis", "--method", "single-snp"}
                             << test_size("INTERLOCI_TEST_WRITE_STEP", 17);
    }

    void a_failure_of_any_write_loses_nothing() {
        QFETCH(const Words, job);
        QFETCH(const int, step);
        const ScratchFolder whole;
        VERIFY_STATUS(run_interloci(job + Words{"--out", whole.path()}), 0);
        int refusals = 0;
        for (int call = 1;; call += step) {
            const ScratchFolder folder;
            const fs::path study = fs::canonical(folder.path()) / "study";
            const test::Outcome failed = run_program(
                "env",
                Words{std::string("LD_PRELOAD=") + FAILING_WRITES, "ASAN_OPTIONS=verify_asan_link_order=0",
                      "FAILING_FOLDER=" + study.string(), "FAILING_CALL=" + std::to_string(call),
                      "FAILING_SIGN=" + folder.path("failed").string(), program_path("interloci")} +
                    job + Words{"--out", study});
            if (!fs::exists(folder.path("failed"))) {
                qInfo("%d failed writes, of which %d stopped the job", (call - 1) / step, refusals);
                break;
            }
            // Only the syncing of a folder may fail unnoticed.
            QVERIFY2(failed.status == 4 || failed.status == 0,
                     (std::to_string(call) + ": " + failed.errors).c_str());
            refusals += failed.status == 4 ? 1 : 0;
            QCOMPARE(fault_in_opening(study), "");
            VERIFY_STATUS(run_interloci(going_on(job, study)), 0);
            QCOMPARE(differing_tables(study, whole.path()), "");
            QCOMPARE(fs::exists(study / "report.pdf"), job.front() == "run");
            QCOMPARE(litter_in(study), "");
        }
        QVERIFY(refusals >= 5);
    }
};

QTEST_GUILESS_MAIN(SurvivalTest)
#include "survival_test.moc"
