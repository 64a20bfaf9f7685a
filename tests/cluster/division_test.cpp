// A job gives the same bytes however it is divided: between threads, shards or MPI ranks.

#include <QStandardPaths>

#include "core/base/installation.h"
#include "core/study/study_results.h"
#include "tests/cluster/trial_jobs/jobs.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace interloci::test;
namespace fs = std::filesystem;

namespace {

/// All at once, and the last first.
bool run_three_shards(const Words& job, const fs::path& study) {
    std::vector<std::unique_ptr<QProcess>> shards;
    for (const Words& shard :
         {Words{"--shard", "3/3"}, Words{"--parallel", "2", "3"}, Words{"--shard", "1/3"}}) {
        shards.push_back(start_interloci(job + shard + Words{"--threads", "1", "--out", study}));
    }
    return std::ranges::count_if(shards, [](const auto& shard) {
               return shard->waitForFinished(-1) && shard->exitStatus() == QProcess::NormalExit &&
                      shard->exitCode() == 0;
           }) == 3;
}

/// The ranks talk through shared memory and the loopback interface alone.
test::Outcome run_on_three_ranks(const Words& arguments) {
    // Open MPI leaks from modules that it then unloads, so no suppression can name them.
    return run_program(
        "mpirun", Words{"-x", "LSAN_OPTIONS=detect_leaks=0", "--allow-run-as-root", "--oversubscribe",
                        "--bind-to", "none", "--mca", "btl", "self,vader", "--mca", "pml", "ob1", "--mca",
                        "oob_tcp_if_include", "lo", "-n", "3", program_path("interloci")} +
                      arguments);
}

bool has_mpi() {
    return fs::exists(program_path("../lib/interloci/mpi.so")) &&
           !QStandardPaths::findExecutable("mpirun").isEmpty();
}

}  // namespace

class DivisionTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;
    std::vector<Words> jobs_;

    fs::path whole(std::size_t job) const { return folder_.path("whole " + std::to_string(job)); }

private Q_SLOTS:
    void initTestCase() {
        const Words wide = simulated_input(folder_.path("wide"), 2500);
        const Words narrow = simulated_input(folder_.path("narrow"), 70);
        jobs_ = {Words{"pairs", "--p-max", "1e-3", "--plink-output", "--best-partners"} + wide,
                 Words{"pairs", "--p-max", "1", "--top", "40", "--coding", "genotypic"} + wide,
                 Words{"refine", "--order", "2-5", "--top", "50"} + narrow,
                 short_run(simulated_input(folder_.path("middling"), 400))};
        for (std::size_t job = 0; job < jobs_.size(); ++job) {
            VERIFY_STATUS(run_interloci(jobs_[job] + Words{"--threads", "1", "--out", whole(job)}), 0);
            QVERIFY(!fs::exists(whole(job) / "checkpoints"));
        }
    }

    void two_threads_give_the_bytes_of_one() {
        for (std::size_t job = 0; job < jobs_.size(); ++job) {
            const ScratchFolder study;
            VERIFY_STATUS(run_interloci(jobs_[job] + Words{"--threads", "2", "--out", study.path()}), 0);
            QCOMPARE(differing_tables(study.path(), whole(job)), "");
        }
    }

    void three_shards_give_the_same_bytes() {
        for (std::size_t job = 0; job < jobs_.size(); ++job) {
            const ScratchFolder study;
            QVERIFY(run_three_shards(jobs_[job], study.path()));
            VERIFY_CONTAINS(run_interloci({"report", study.path()}).errors, "not been merged");
            const test::Outcome merged = run_interloci({"merge", study.path()});
            VERIFY_STATUS(merged, 0);
            VERIFY_CONTAINS(merged.errors, "Going on from");
            QCOMPARE(differing_tables(study.path(), whole(job)), "");
            QVERIFY(!fs::exists(study.path("checkpoints")));
        }
    }

    void a_run_is_sharded_in_two_stages() {
        const ScratchFolder study;
        QVERIFY(run_three_shards(jobs_.back(), study.path()));
        VERIFY_STATUS(run_interloci({"merge", study.path(), "--first-stage"}), 0);
        QVERIFY(!fs::exists(study.path("combinations.tsv")));
        QCOMPARE(read_study(study.path()).runs.back().state, RunState::Unfinished);

        const test::Outcome shard =
            run_interloci(jobs_.back() + Words{"--shard", "2/2", "--out", study.path()});
        VERIFY_CONTAINS(shard.errors, "sets of 4 SNPs");
        VERIFY_CONTAINS(run_interloci({"merge", study.path()}).errors, "Shard 1 of 2 is missing");
        VERIFY_STATUS(run_interloci(jobs_.back() + Words{"--shard", "1/2", "--out", study.path()}), 0);
        VERIFY_STATUS(run_interloci({"merge", study.path()}), 0);
        QCOMPARE(differing_tables(study.path(), whole(jobs_.size() - 1)), "");
        QCOMPARE(read_study(study.path()).runs.size(), 1);
    }

    void shards_from_gpus_merge_on_a_cpu() {
        const Words input = simulated_input(folder_.path("tiny"), 70, 200);
        for (const Words& job :
             {Words{"pairs", "--p-max", "0.05"} + input, Words{"refine", "--order", "2"} + input}) {
            const ScratchFolder study;
            QVERIFY(run_three_shards(job + Words{"--device", "hip-host"}, study.path("gpu")));
            const test::Outcome merged = run_interloci({"merge", study.path("gpu")});
            QVERIFY2(merged.errors.find("Warning") == std::string::npos, merged.errors.c_str());
            VERIFY_STATUS(run_interloci(job + Words{"--out", study.path("cpu")}), 0);
            QCOMPARE(differing_tables(study.path("gpu"), study.path("cpu")), "");
        }
    }

    void a_merge_never_shows_a_part_as_the_whole() {
        const ScratchFolder study;
        const Words job = jobs_[1] + Words{"--out", study.path()};
        VERIFY_STATUS(run_interloci(job + Words{"--shard", "1/3"}), 0);
        VERIFY_STATUS(run_interloci(job + Words{"--shard", "3/3"}), 0);
        VERIFY_CONTAINS(run_interloci(job + Words{"--shard", "2/3", "--maf", "0.2"}).errors,
                        "cannot be merged");
        const test::Outcome merged = run_interloci({"merge", study.path()});
        VERIFY_STATUS(merged, 3);
        VERIFY_CONTAINS(merged.errors, "Shard 2 of 3 is missing");
        VERIFY_CONTAINS(merged.errors, "difference in --maf");
        QVERIFY(!fs::exists(study.path("pairs.tsv")));
        VERIFY_STATUS(run_interloci(job + Words{"--shard", "2/3"}), 0);
        VERIFY_CONTAINS(run_interloci({"merge", study.path()}).errors, "is foreign");
        QCOMPARE(differing_tables(study.path(), whole(1)), "");
    }

    void wrong_divisions_are_refused() {
        for (const Words& extra :
             std::vector<Words>{{"--shard", "0/3"},
                                {"--shard", "4/3"},
                                {"--shard", "2"},
                                {"--parallel", "1"},
                                {"--parallel", "1", "2", "--shard", "1/2"},
                                {"--shards", "4"},
                                {"--submit", "slurm"},
                                {"--scripts-only"},
                                {"--shard", "1/2", "--dry-run"},
                                {"--submit", "pbs", "--shards", "2", "--scheduler-options", "'open"}}) {
            VERIFY_STATUS(run_interloci(jobs_[0] + extra + Words{"--out", folder_.path("refused")}), 2);
            QVERIFY(!fs::exists(folder_.path("refused")));
        }
    }

    void three_mpi_ranks_give_the_same_bytes() {
        REQUIRE_TOOL(has_mpi(), "MPI");
        for (std::size_t job = 0; job < jobs_.size(); ++job) {
            const ScratchFolder study;
            const test::Outcome outcome = run_on_three_ranks(jobs_[job] + Words{"--out", study.path()});
            VERIFY_STATUS(outcome, 0);
            QVERIFY2(outcome.errors.find("Rank ") == std::string::npos, outcome.errors.c_str());
            QCOMPARE(differing_tables(study.path(), whole(job)), "");
            QCOMPARE(read_study(study.path()).runs.size(), 1);
        }
    }

    void mpi_ranks_end_together_on_bad_input_and_on_other_commands() {
        REQUIRE_TOOL(has_mpi(), "MPI");
        const ScratchFolder study;
        const test::Outcome absent =
            run_on_three_ranks({"pairs", "--bfile", study.path("absent"), "--out", study.path("out")});
        VERIFY_STATUS(absent, 3);
        QCOMPARE(absent.errors.find("Error:"), absent.errors.rfind("Error:"));
        const test::Outcome alone =
            run_on_three_ranks({"qc", "--example", "arabidopsis", "--out", study.path("out")});
        VERIFY_STATUS(alone, 0);
        VERIFY_CONTAINS(alone.errors, "does it alone");
        VERIFY_STATUS(run_on_three_ranks({"resume", study.path("out")}), 0);
    }
};

QTEST_GUILESS_MAIN(DivisionTest)
#include "division_test.moc"
