#include "core/base/allocation.h"

#include <cstdlib>
#include <map>

#include "tests/support/test_support.h"

using namespace interloci;

namespace {

using Texts = std::map<std::string, std::string>;

/// A machine with these files of control groups and these environment variables, and no others.
struct Machine {
    Machine(const Texts& files, const Texts& variables) {
        for (const auto& [name, text] : files) {
            const std::string path = name == "cgroup" ? "proc/self/cgroup" : "sys/fs/cgroup/" + name;
            std::filesystem::create_directories(root.path(path).parent_path());
            root.write(path, text + "\n");
        }
        ::clearenv();
        for (const auto& [name, value] : variables) {
            ::setenv(name.c_str(), value.c_str(), 1);
        }
    }

    int cores() const { return allocated_cores(root.path()).value_or(0); }
    double memory() const { return allocated_memory(root.path()).value_or(0); }

    test::ScratchFolder root;
};

}  // namespace

class AllocationTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void the_tightest_control_group_limits_the_memory() {
        QCOMPARE(Machine({{"cgroup", "0::/jobs/7"}, {"jobs/7/memory.max", "max"}}, {}).memory(), 0.0);
        const Machine second_version(
            {{"cgroup", "0::/jobs/7"}, {"jobs/7/memory.max", "max"}, {"jobs/memory.max", "5000"}}, {});
        QCOMPARE(second_version.memory(), 5000.0);
        const Machine first_version({{"cgroup", "5:cpu:/other\n4:memory:/slurm/job"},
                                     {"memory/memory.limit_in_bytes", "9223372036854771712"},
                                     {"memory/slurm/job/memory.limit_in_bytes", "3000"}},
                                    {});
        QCOMPARE(first_version.memory(), 3000.0);
    }

    void slurm_limits_the_memory() {
        QCOMPARE(Machine({}, {{"SLURM_MEM_PER_NODE", "2"}}).memory(), 2097152.0);
        QCOMPARE(Machine({}, {{"SLURM_MEM_PER_CPU", "2"}, {"SLURM_CPUS_ON_NODE", "3"}}).memory(), 6291456.0);
        QCOMPARE(Machine({}, {{"SLURM_MEM_PER_NODE", "0"}}).memory(), 0.0);  // All of the node's.
    }

    void a_quota_or_a_cpuset_limits_the_cores() {
        QCOMPARE(Machine({{"cgroup", "0::/pod"}, {"pod/cpu.max", "max 100000"}}, {}).cores(), 0);
        QCOMPARE(Machine({{"cgroup", "0::/pod/a"}, {"pod/cpu.max", "250000 100000"}}, {}).cores(), 3);
        QCOMPARE(Machine({{"cgroup", "0::/"}, {"cpu.max", "20000 100000"}}, {}).cores(), 1);
        QCOMPARE(Machine({{"cgroup", "0::/job"}, {"job/cpuset.cpus", "0-3,8,10"}}, {}).cores(), 6);
        const Machine first_version({{"cgroup", "3:cpu,cpuacct:/job"},
                                     {"cpu/cpu.cfs_quota_us", "-1"},
                                     {"cpu/cpu.cfs_period_us", "100000"},
                                     {"cpu/job/cpu.cfs_quota_us", "200000"},
                                     {"cpu/job/cpu.cfs_period_us", "50000"}},
                                    {});
        QCOMPARE(first_version.cores(), 4);
    }

    void the_scheduler_limits_the_cores() {
        QCOMPARE(Machine({}, {{"NCPUS", "5"}}).cores(), 5);
        QCOMPARE(Machine({}, {{"PBS_NUM_PPN", "7"}}).cores(), 7);
        QCOMPARE(Machine({}, {{"SLURM_CPUS_ON_NODE", "12"}}).cores(), 12);
        QCOMPARE(Machine({}, {{"SLURM_CPUS_ON_NODE", "12"}, {"SLURM_GTIDS", "4,5,6"}}).cores(), 4);
        const Machine task({}, {{"SLURM_CPUS_ON_NODE", "12"}, {"SLURM_CPUS_PER_TASK", "2"}});
        QCOMPARE(task.cores(), 2);
        QCOMPARE(allocated_cores_on_machine(task.root.path()).value_or(0), 12);
    }
};

QTEST_GUILESS_MAIN(AllocationTest)
#include "allocation_test.moc"
