// What schedulers are asked for, through stand-ins for sbatch and qsub, and what launchers tell a process.

#include <cstdlib>

#include "core/base/input_file.h"
#include "core/base/shell_words.h"
#include "core/cluster/mpi_launch.h"
#include "core/cluster/scheduler_scripts.h"
#include "tests/support/program.h"
#include "tests/support/test_support.h"

using namespace interloci;
namespace fs = std::filesystem;

namespace {

std::vector<std::string> words_of(const QString& text) {
    return parse_words(text.toStdString()).value_or(std::vector<std::string>());
}

/// The scripts for some of 3 shards and their merge: each 4 cores, 900 MB and 10 minutes.
struct Scripts {
    Scripts(Scheduler scheduler, const QString& options, const std::vector<int>& shards = {1, 2, 3}) {
        const BatchChain chain{scheduler,
                               folder.path(),
                               4,
                               900 << 20,
                               read_scheduler_options(scheduler, words_of(options), 3),
                               {{"shards", {"echo"}, 600, shards, 3}, {"merge", {"echo"}, 600}}};
        for (const auto& [name, text] : scheduler_scripts(chain)) {
            fs::permissions(folder.write(name, text), fs::perms::owner_all);
        }
    }

    std::string output_of(const std::string& script, const QString& environment) const {
        std::vector<std::string> words = words_of(environment);
        words.insert(words.begin(), {"-i", "PATH=" + folder.path().string() + ":/usr/bin:/bin"});
        words.push_back(folder.path(script));
        return test::run_program("/usr/bin/env", words).output;
    }

    /// A line for each call of the command, with the array index that its job would inherit.
    std::string calls_of(const std::string& command, const std::string& version = {}) const {
        const std::string script =
            "#!/bin/sh\n[ \"$1\" != --version ] || exec echo '" + version +
            "'\necho \"$*${SLURM_ARRAY_TASK_ID-}${PBS_ARRAY_INDEX-}\" >>calls\necho 7\n";
        fs::permissions(folder.write(command, script), fs::perms::owner_all);
        output_of("submit.sh", "SLURM_ARRAY_TASK_ID=5 PBS_ARRAY_INDEX=6");
        return read_file(folder.path("calls"));
    }

    test::ScratchFolder folder;
};

}  // namespace

class LaunchTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void slurm_gets_no_rival_requests_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("ours");
        const auto row = [](const char* options, const char* ours) {
            QTest::newRow(options) << options << ours;
        };
        row("--mem-bind=local --time-min=5", "--cpus-per-task=4 --time=10 --mem=900M");
        row("--mem-per-cpu=4G", "--cpus-per-task=4 --time=10");
        row("--mem-per-c 4G", "--cpus-per-task=4 --time=10");
        row("--mem 4G -t5", "--cpus-per-task=4");
        row("--gpus=1 --mem-per-gpu=4G --cpus-per-gpu=8", "--time=10");
        row("-c 16", "--time=10 --mem=900M");
    }

    void slurm_gets_no_rival_requests() {
        QFETCH(const QString, options);
        QFETCH(const QString, ours);
        VERIFY_CONTAINS(Scripts(Scheduler::Slurm, options).calls_of("sbatch"),
                        (".log " + ours + " --array=1-3 " + options + " shards.sh\n").toStdString());
    }

    void pbs_gets_one_list_of_resources_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QStringList>("lists");  // For TORQUE, Slurm's qsub and OpenPBS.
        const auto row = [](const char* options, const QStringList& lists) {
            QTest::newRow(options) << options << lists;
        };
        const QString time = "walltime=0:10:00,";
        row("-q long", {time + "nodes=1:ppn=4,mem=900mb", time + "ncpus=4,mem=900mb",
                        time + "select=1:ncpus=4:mem=900mb"});
        row("-l mem=8gb",
            {time + "mem=8gb,nodes=1:ppn=4", time + "mem=8gb,ncpus=4", time + "mem=8gb,ncpus=4"});
        row("-lwalltime=9:00:00 -l ncpus=2,ngpus=1",
            QStringList(3, "walltime=9:00:00,ncpus=2,ngpus=1,mem=900mb"));
        row("-l select=1:ngpus=1", QStringList(3, time + "select=1:ngpus=1:ncpus=4:mem=900mb"));
        row("-l select=1:ncpus=8:mem=2gb", QStringList(3, time + "select=1:ncpus=8:mem=2gb"));
        row("-l nodes=1:gpus=1,pmem=1gb", QStringList(3, time + "nodes=1:gpus=1:ppn=4,pmem=1gb"));
        row("-l place=excl",
            {time + "place=excl,nodes=1:ppn=4,mem=900mb", time + "place=excl,ncpus=4,mem=900mb",
             time + "place=excl,select=1:ncpus=4:mem=900mb"});
    }

    void pbs_gets_one_list_of_resources() {
        QFETCH(const QString, options);
        QFETCH(const QStringList, lists);
        const std::array versions{"Version: 6.1.3", "a wrapper of sbatch", "pbs_version = 23.06"};
        for (int dialect = 0; dialect < 3; ++dialect) {
            const std::string calls = Scripts(Scheduler::Pbs, options).calls_of("qsub", versions.at(dialect));
            VERIFY_CONTAINS(calls, "-N shards -j oe -V -l " + lists[dialect].toStdString() + " -r y");
            QCOMPARE(QString::fromStdString(calls).count(" -l"), 2);
        }
    }

    void the_users_cores_are_found() {
        QCOMPARE(read_scheduler_options(Scheduler::Slurm, {"-c16"}, 3).cores.value_or(0), 16);
        QCOMPARE(read_scheduler_options(Scheduler::Pbs, {"-l", "nodes=1:ppn=6"}, 3).cores.value_or(0), 6);
    }

    void the_users_dependency_and_array_limit_keep_the_chain_whole() {
        const std::string slurm = Scripts(Scheduler::Slurm, "-d afterok:1 --array=1-3%2").calls_of("sbatch");
        VERIFY_CONTAINS(slurm, "--mem=900M --array=1-3%2 -d afterok:1 shards.sh\n");
        VERIFY_CONTAINS(slurm, "--mem=900M --dependency=afterok:7 --kill-on-invalid-dep=yes merge.sh\n");
        const std::string pbs =
            Scripts(Scheduler::Pbs, "-W depend=afterok:1 -W group_list=g").calls_of("qsub");
        VERIFY_CONTAINS(pbs, "-t 1-3 -W depend=afterok:1 -W group_list=g shards.sh\n");
        VERIFY_CONTAINS(pbs, "900mb -W depend=afterokarray:7 -W group_list=g merge.sh\n");
        const auto problem =
            test::problem_of([] { read_scheduler_options(Scheduler::Slurm, {"-a", "0-9"}, 3); });
        VERIFY_CONTAINS(problem.value().remedy, "--shards");
    }

    void an_inherited_array_index_picks_no_shard() {
        const QString both = "SLURM_ARRAY_TASK_ID=3 PBS_ARRAY_INDEX=2";
        QCOMPARE(Scripts(Scheduler::Slurm, "").output_of("shards.sh", both), "--shard 3/3\n");
        QCOMPARE(Scripts(Scheduler::Pbs, "").output_of("shards.sh", both), "--shard 2/3\n");
        QCOMPARE(Scripts(Scheduler::Slurm, "", {1}).output_of("shards.sh", both), "--shard 1/3\n");
    }

    void each_launcher_is_recognised_data() {
        QTest::addColumn<QString>("environment");
        QTest::addColumn<QString>("launch");  // The rank, the ranks, and those on this machine.
        QTest::newRow("sbatch") << "SLURM_PROCID=0 SLURM_NTASKS=4" << "";
        QTest::newRow("srun, PMI2") << "PMI_RANK=1 PMI_SIZE=4 SLURM_GTIDS=0,1" << "1 4 2";
        QTest::newRow("srun, PMIx") << "PMIX_RANK=1 SLURM_NTASKS=4" << "1 4 1";
        QTest::newRow("srun -n 1") << "PMIX_RANK=0 SLURM_NTASKS=4 SLURM_STEP_NUM_TASKS=1" << "";
        QTest::newRow("srun --pty") << "PMIX_RANK=0 SLURM_NTASKS=4 SLURM_PTY_PORT=9" << "";
        QTest::newRow("MPICH") << "PMI_RANK=2 PMI_SIZE=6 MPI_LOCALNRANKS=3 SLURM_PTY_PORT=9" << "2 6 3";
        QTest::newRow("mpirun -n 1 in a job")
            << "OMPI_COMM_WORLD_RANK=0 OMPI_COMM_WORLD_SIZE=1 PMIX_RANK=0 SLURM_NTASKS=4" << "";
    }

    void each_launcher_is_recognised() {
        QFETCH(const QString, environment);
        ::clearenv();
        for (const QString& setting : environment.split(' ')) {
            qputenv(qPrintable(setting.section('=', 0, 0)), setting.section('=', 1).toUtf8());
        }
        const std::optional<MpiLaunch> found = mpi_launch();
        QTEST(found ? QString("%1 %2 %3").arg(found->rank).arg(found->ranks).arg(found->ranks_on_this_machine)
                    : QString(),
              "launch");
    }
};

QTEST_GUILESS_MAIN(LaunchTest)
#include "launch_test.moc"
