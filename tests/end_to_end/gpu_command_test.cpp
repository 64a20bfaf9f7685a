#include "core/base/input_file.h"
#include "core/io/plink/plink_binary.h"
#include "tests/support/program.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;
using test::run_interloci;

class GpuCommandTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void initTestCase() {
        write_plink(
            test::as_dataset(test::random_cohort({.snps = 140, .samples = 301, .missing_rate = 0.02})),
            plink_files(folder_.path("data")));
    }

    void cleanup() { qunsetenv("INTERLOCI_HIP_HOST"); }

    void every_listed_device_writes_the_same_bytes() {
        const test::Outcome listed = run_interloci({"devices"});
        VERIFY_CONTAINS(listed.output, "\nhip-host\t");
        const QStringList lines = QString::fromStdString(listed.output).split('\n', Qt::SkipEmptyParts);
        const std::string expected = tables_from("portable").output;
        for (const QString& line : lines) {
            QCOMPARE(tables_from(line.section('\t', 0, 0).toStdString()).output, expected);
        }
    }

    void a_lost_device_is_told_of_and_costs_no_result() {
        qputenv("INTERLOCI_HIP_HOST", "devices=2 faulty=1 launches=15");
        const test::Outcome outcome = tables_from("hip-host:0,1");
        QCOMPARE(outcome.output, tables_from("portable").output);
        VERIFY_CONTAINS(outcome.errors, "hip-host:1 (the CPU posing as a GPU) is left out");
    }

    void an_absent_device_is_refused_before_a_study_is_made() {
        qputenv("INTERLOCI_HIP_HOST", "devices=0");
        VERIFY_CONTAINS(run_interloci({"devices"}).errors, "Not usable: hip-host");
        QCOMPARE(run_interloci({"devices", "--check", "--device", "hip-host"}).status, 2);
        QCOMPARE(run_interloci({"devices", "--seconds", "1"}).status, 2);
        for (const char* command : {"pairs", "refine"}) {
            for (const char* device : {"hip-host", "hip:9999", "hip:x"}) {
                const test::Outcome outcome =
                    run_interloci({command, "--bfile", folder_.path("data"), "--device", device, "--out",
                                   folder_.path("none")});
                QVERIFY2(outcome.status == 2, outcome.errors.c_str());
                QVERIFY(!std::filesystem::exists(folder_.path("none")));
            }
        }
    }

private:
    /// Its output is the two tables.
    test::Outcome tables_from(const std::string& device) {
        const std::filesystem::path study = folder_.path(std::to_string(++studies_));
        test::Outcome all;
        for (const auto& [command, table] :
             {std::pair("pairs", "pairs.tsv"), {"refine", "combinations.tsv"}}) {
            std::vector<std::string> arguments{command,     "--bfile", folder_.path("data"), "--top", "50",
                                               "--threads", "1",       "--device",           device,  "--out",
                                               study};
            if (arguments.front() == "refine") {
                arguments.insert(arguments.end(), {"--order", "2"});
            }
            all.errors += run_interloci(arguments).errors;
            all.output += read_file(study / table);
        }
        return all;
    }

    test::ScratchFolder folder_;
    int studies_ = 0;
};

QTEST_GUILESS_MAIN(GpuCommandTest)
#include "gpu_command_test.moc"
