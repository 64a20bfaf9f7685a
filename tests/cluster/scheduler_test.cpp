// --submit, through a real Slurm and its qsub, and through stand-ins that note what they are asked.

#include <unistd.h>

#include <QStandardPaths>

#include "core/base/input_file.h"
#include "core/base/installation.h"
#include "tests/cluster/trial_jobs/jobs.h"

using namespace interloci;
using namespace interloci::test;
namespace fs = std::filesystem;

namespace {

// moc cannot read these as raw strings.
constexpr std::string_view awkward_name = "it's a \"$(touch made)\" `study` $HOME";

}  // namespace

class SchedulerTest : public QObject {
    Q_OBJECT

    ScratchFolder folder_;
    Words pairs_;
    Words run_;

    /// What a stand-in for the scheduler's command was given, a line for each call. It answers --version with
    /// `version`.
    std::string calls_of(const std::string& command, const std::string& version,
                         const Words& arguments) const {
        const ScratchFolder tools;
        const std::string log = tools.path("calls");
        fs::permissions(tools.write(command, "#!/bin/sh\n[ \"$1\" != --version ] || exec echo '" + version +
                                                 "'\nprintf '<%s>' \"$@\" >>" + log + "\necho >>" + log +
                                                 "\necho \"7$(wc -l <" + log + ")\"\n"),
                        fs::perms::owner_all);
        const test::Outcome outcome = run_program(
            "env",
            Words{"PATH=" + tools.path().string() + ":/usr/bin:/bin", program_path("interloci")} + arguments);
        return fs::exists(log) ? read_file(log) : outcome.errors;
    }

private Q_SLOTS:
    void initTestCase() {
        const Words input = simulated_input(folder_.path(std::string(awkward_name) + " data"), 400);
        pairs_ = Words{"pairs", "--p-max", "0.01", "--threads", "1"} + input;
        run_ = short_run(input) + Words{"--threads", "1"};
        VERIFY_STATUS(run_interloci(pairs_ + Words{"--out", folder_.path("pairs")}), 0);
        VERIFY_STATUS(run_interloci(run_ + Words{"--out", folder_.path("run")}), 0);
    }

    void a_real_slurm_gives_the_same_bytes_data() {
        QTest::addColumn<QString>("scheduler");
        QTest::newRow("run, through sbatch") << "slurm";
        QTest::newRow("pairs, through Slurm's qsub") << "pbs";
    }

    void a_real_slurm_gives_the_same_bytes() {
        QFETCH(const QString, scheduler);
        if (::geteuid() != 0 || QStandardPaths::findExecutable("slurmctld").isEmpty()) {
            QSKIP("Slurm is not installed, or needs root");
        }
        const ScratchFolder folder;
        const Words& job = scheduler == "slurm" ? run_ : pairs_;
        const fs::path study = folder.path(awkward_name);
        const test::Outcome outcome = run_program(
            "bash", Words{source_path("tests/cluster/within_slurm.sh"), folder.path("slurm"),
                          program_path("interloci")} +
                        job + Words{"--submit", scheduler.toStdString(), "--shards", "3", "--out", study});
        if (outcome.status == 77) {
            QSKIP("No network namespace can be made");
        }
        VERIFY_STATUS(outcome, 0);
        QCOMPARE(differing_tables(study, folder_.path(job.front())), "");
        QVERIFY(!fs::exists(study / "cluster/made"));
    }

    void the_tasks_of_srun_share_a_job_or_run_its_shards() {
        if (::geteuid() != 0 || QStandardPaths::findExecutable("slurmctld").isEmpty() ||
            !fs::exists(program_path("../lib/interloci/mpi.so"))) {
            QSKIP("Slurm or MPI is not installed, or Slurm needs root");
        }
        const ScratchFolder folder;
        const std::string script =
            "set -e; cd \"$0\"; export OMPI_MCA_pml=ob1 OMPI_MCA_btl=self,vader LSAN_OPTIONS=detect_leaks=0\n"
            "srun -n 2 --mpi=pmix \"$@\" --out shared\n"
            "srun -n 2 --mpi=pmi2 sh -c '\"$@\" --shard $((PMI_RANK + 1))/2 --out sharded' sh \"$@\"\n"
            "\"$1\" merge sharded";
        const test::Outcome outcome =
            run_program("bash", Words{source_path("tests/cluster/within_slurm.sh"), folder.path("slurm"),
                                      "sh", "-c", script, folder.path(), program_path("interloci")} +
                                    pairs_);
        if (outcome.status == 77) {
            QSKIP("No network namespace can be made");
        }
        VERIFY_STATUS(outcome, 0);
        QCOMPARE(differing_tables(folder.path("shared"), folder_.path("pairs")), "");
        QVERIFY(!fs::exists(folder.path("shared/runs/0002")));
        QCOMPARE(differing_tables(folder.path("sharded"), folder_.path("pairs")), "");
    }

    void the_users_options_stay_text_and_come_last() {
        const ScratchFolder study;
        const std::string calls =
            calls_of("sbatch", "",
                     run_ + Words{"--submit", "slurm", "--shards", "4", "--out", study.path(),
                                  "--scheduler-options", "--time=5 --comment=\"it's $(id) ; *\""});
        VERIFY_CONTAINS(calls, "M><--array=1-4><--time=5><--comment=it's $(id) ; *><shards.sh>\n");
        VERIFY_CONTAINS(calls, "<--array=1-4><--dependency=afterok:72><--kill-on-invalid-dep=yes>");
        VERIFY_CONTAINS(calls, "<--dependency=afterok:73>");
        QCOMPARE(std::ranges::count(calls, '\n'), 4);
    }

    void each_kind_of_pbs_is_asked_in_its_own_words() {
        const ScratchFolder study;
        const Words submit = pairs_ + Words{"--submit", "pbs", "--shards", "3", "--out", study.path()};
        const std::string torque = calls_of("qsub", "Version: 6.1.3", submit);
        VERIFY_CONTAINS(torque, ":00,nodes=1:ppn=1,mem=");
        VERIFY_CONTAINS(torque, "<-t><1-3>");
        VERIFY_CONTAINS(torque, "<depend=afterokarray:71>");
        const std::string pro = calls_of("qsub", "pbs_version = 23.06", submit);
        VERIFY_CONTAINS(pro, ":00,select=1:ncpus=1:mem=");
        VERIFY_CONTAINS(pro, "<-J><1-3>");
        VERIFY_CONTAINS(pro, "<depend=afterok:71>");
    }

    void only_the_shards_that_are_lacking_are_submitted_again() {
        const ScratchFolder folder;
        const fs::path study = folder.path(awkward_name);
        const Words submit = pairs_ + Words{"--submit", "slurm", "--shards", "4", "--out", study};
        const auto run_task = [&](const std::string& setting) {
            return run_program("env", {setting, study / "cluster/shards.sh"}).errors;
        };
        VERIFY_CONTAINS(calls_of("sbatch", "", submit + Words{"--scripts-only"}), "Nothing is submitted");
        VERIFY_CONTAINS(run_task("PBS_ARRAYID=1"), "Shard 1 of 4 is done");
        VERIFY_CONTAINS(run_task("PBS_ARRAY_INDEX=3"), "Shard 3 of 4 is done");
        VERIFY_CONTAINS(calls_of("sbatch", "", submit), "<--array=1-2>");
        VERIFY_CONTAINS(run_task("SLURM_ARRAY_TASK_ID=2"), "Shard 4 of 4 is done");
        VERIFY_CONTAINS(run_task("SLURM_ARRAY_TASK_ID=1"), "Shard 2 of 4 is done");
        VERIFY_STATUS(run_program(study / "cluster/merge.sh", {}), 0);
        QCOMPARE(differing_tables(study, folder_.path("pairs")), "");
    }

    void a_missing_scheduler_is_named() {
        const ScratchFolder study;
        const test::Outcome outcome =
            run_program("env", Words{"PATH=" + study.path().string(), program_path("interloci")} + pairs_ +
                                   Words{"--submit", "slurm", "--shards", "2", "--out", study.path()});
        VERIFY_STATUS(outcome, 3);
        VERIFY_CONTAINS(outcome.errors, "not on this machine");
    }
};

QTEST_GUILESS_MAIN(SchedulerTest)
#include "scheduler_test.moc"
