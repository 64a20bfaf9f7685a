#include <QProcess>
#include <csignal>

#include "core/base/input_file.h"
#include "core/base/installation.h"
#include "core/base/text.h"
#include "core/io/plink/plink_binary.h"
#include "tests/support/program.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;
using test::read_rows;
using test::run_interloci;
namespace fs = std::filesystem;

namespace {

/// A case-control fileset in which rs3 and rs20 interact with no effect of their own.
std::string write_fileset(const test::ScratchFolder& folder) {
    const Cohort cohort =
        test::random_cohort({.snps = 30,
                             .samples = 601,
                             .missing_rate = 0.01,
                             .lowest_frequency = 0.4,
                             .chromosomes = 2,
                             .effect = [](auto calls) { return 2.5 * ((calls[3] + calls[20]) % 2) - 1.25; }});
    write_plink(test::as_dataset(cohort), plink_files(folder.path("my data")));
    return folder.path("my data");
}

std::map<fs::path, std::string> contents_of(const fs::path& folder) {
    std::map<fs::path, std::string> contents;
    for (const auto& entry : fs::recursive_directory_iterator(folder)) {
        contents[entry.path()] = entry.is_regular_file() ? read_file(entry.path()) : "";
    }
    return contents;
}

std::string with_trait(const std::string& fam, const std::string& value) {
    std::string changed;
    for (const std::string_view line : split(trim(fam), '\n')) {
        changed += std::string(line.substr(0, line.find_last_of(" \t") + 1)) + value + '\n';
    }
    return changed;
}

}  // namespace

class CommandLineTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void lists_and_bare_filters_are_typed_as_in_plink() {
        const test::ScratchFolder folder;
        const auto tables_with = [&](const std::string& options) {
            std::vector<std::string> words{"qc",
                                           "--file",
                                           test::case_file("plink-syntax/d"),
                                           "--covar",
                                           test::case_file("plink-syntax/cov.txt"),
                                           "--out",
                                           folder.path("study")};
            for (const std::string_view word : split(options, ' ')) {
                words.emplace_back(word);
            }
            const test::Outcome outcome = run_interloci(words);
            return outcome.status != 0
                       ? outcome.errors
                       : read_file(folder.path("study/qc.tsv")) + read_file(folder.path("study/single.tsv"));
        };
        for (const auto& [typed, meant] : {std::pair("--covar-name age PC1", "--covar-name age,PC1"),
                                           {"--covar-name=age, PC1 - PC3", "--covar-name age,PC1,PC2,PC3"},
                                           {"--chr 1 21 - 22", "--chr 1,21-22"},
                                           {"--maf --geno --mind", "--maf 0.01 --geno 0.1 --mind 0.1"}}) {
            const std::string expected = tables_with(meant);
            QVERIFY2(expected.starts_with("step\t"), expected.c_str());
            QCOMPARE(tables_with(typed), expected);
        }
        VERIFY_CONTAINS(tables_with("--chr 1 --chr 2"), "more than once");
        VERIFY_CONTAINS(tables_with("--maf 0.1 0.2"), "'0.2' belongs to no option");
    }

    void the_mouse_example_gives_every_table_and_the_mhc_leads() {
        const test::ScratchFolder folder;
        const test::Outcome outcome = run_interloci({"run", "--example", "mouse", "--out", folder.path()});
        VERIFY_STATUS(outcome, 0);
        QVERIFY(outcome.output.ends_with(folder.path("report.pdf").string() + '\n'));
        const std::map<std::string, std::string> columns{
            {"qc.tsv", "step samples snps"},
            {"single.tsv", "snp beta se p"},
            {"ranking.tsv", "snp chrom pos rank rank_in_chrom score attention gradient p_single"},
            {"training.tsv", "chrom seed epoch train_loss test_loss test_score"},
            {"pairs.tsv",
             "trait snp1 chrom1 pos1 allele1 snp2 chrom2 pos2 allele2 n beta se stat df p neg_log10_p flags"},
            {"combinations.tsv", "order rank snps n score"},
            {"findings.tsv", "snps order genes n p_interaction p_joint p_adjusted grade flags"}};
        for (const auto& [table, names] : columns) {
            const auto first_row = read_rows(folder.path(table)).at(0);
            for (const std::string_view name : split(names, ' ')) {
                QVERIFY2(first_row.contains(std::string(name)), table.c_str());
            }
        }
        QCOMPARE(read_rows(folder.path("ranking.tsv")).at(0).at("chrom"), "17");
        const auto epochs = read_rows(folder.path("training.tsv"));
        QCOMPARE(std::ranges::count_if(epochs, [](const auto& row) { return row.at("chrom") != "stage-2"; }),
                 19 * 15);
        QCOMPARE(epochs.back().at("chrom"), "stage-2");
        const std::string info = test::run_program("pdfinfo", {folder.path("report.pdf")}).output;
        QVERIFY(std::stoi(info.substr(info.find("Pages:") + 6)) >= 5);
    }

    void the_known_arabidopsis_pair_is_first() {
        const test::ScratchFolder folder;
        VERIFY_STATUS(run_interloci({"run", "--example", "arabidopsis", "--out", folder.path()}), 0);
        const auto finding = read_rows(folder.path("findings.tsv")).at(0);
        QCOMPARE(finding.at("snps"), "GH.250C,GH.117C");
        QCOMPARE(finding.at("grade"), "scale-dependent");

        VERIFY_STATUS(run_interloci({"pairs", "--example", "arabidopsis", "--out", folder.path()}), 0);
        const test::Rows pairs = read_rows(folder.path("pairs.tsv"));
        QCOMPARE(pairs.at(0).at("snp1") + pairs.at(0).at("snp2"), "GH.250CGH.117C");
        QCOMPARE(pairs.at(1).at("snp1") + pairs.at(1).at("snp2"), "GA1GH.117C");
        COMPARE_NEAR(std::stod(pairs.at(0).at("p")), 5.6e-13, 0.01);
    }

    void the_simulated_example_gives_its_causal_snps() {
        const test::ScratchFolder folder;
        VERIFY_STATUS(run_interloci({"run", "--example", "simulated", "--out", folder.path()}), 0);
        const auto finding = read_rows(folder.path("findings.tsv")).at(0);
        QCOMPARE(finding.at("snps"), "snp398,snp599,snp853");
        QCOMPARE(finding.at("grade"), "significant");
    }

    void power_writes_its_table_and_its_plot() {
        const test::ScratchFolder folder;
        VERIFY_STATUS(run_interloci({"power", "--model", "additive,xor", "--maf", "0.2,0.5", "--snps", "100",
                                     "--method", "single-snp", "--datasets", "3", "--out", folder.path("p")}),
                      0);
        const auto row = read_rows(folder.path("p.tsv")).at(0);
        QCOMPARE(row.at("model") + ' ' + row.at("detected") + " of " + row.at("datasets"), "additive 6 of 6");
        const std::string text = test::run_program("pdftotext", {folder.path("p.pdf"), "-"}).output;
        for (const char* label : {"xor", "Minor allele frequency", "chi-square"}) {
            VERIFY_CONTAINS(text, label);
        }
    }

    void several_traits_give_the_rows_of_each_alone() {
        const test::ScratchFolder folder;
        const auto pairs_of = [&](const std::string& names) {
            run_interloci(
                {"pairs", "--example", "arabidopsis", "--pheno-name", names, "--out", folder.path(names)});
            return read_rows(folder.path(names) / "pairs.tsv");
        };
        test::Rows expected = pairs_of("gs3.Butenyl");
        std::ranges::copy(pairs_of("gs4.Methylsulfinylbutyl"), std::back_inserter(expected));
        std::ranges::stable_sort(expected, {}, [](const auto& row) { return std::stod(row.at("p")); });
        QVERIFY(expected.size() > 10 && pairs_of("gs3.Butenyl,gs4.Methylsulfinylbutyl") == expected);
    }

    void results_depend_on_neither_threads_nor_device() {
        const test::ScratchFolder folder;
        const std::string data = write_fileset(folder);
        VERIFY_STATUS(run_interloci({"run", "--bfile", data, "--p-max", "0.2", "--threads", "1", "--device",
                                     "portable", "--out", folder.path("a")}),
                      0);
        VERIFY_STATUS(run_interloci({"run", "--bfile", data, "--epi1", "0.2", "--threads", "3", "--out",
                                     folder.path("b")}),
                      0);
        for (const char* table :
             {"single.tsv", "ranking.tsv", "pairs.tsv", "combinations.tsv", "findings.tsv"}) {
            QVERIFY2(read_file(folder.path("a") / table) == read_file(folder.path("b") / table), table);
        }
        QCOMPARE(read_rows(folder.path("a/findings.tsv")).at(0).at("snps"), "rs3,rs20");
    }

    void single_steps_build_on_each_other_and_report_without_their_input() {
        const test::ScratchFolder folder;
        const std::string data = write_fileset(folder);
        const std::string study = folder.path("study");
        VERIFY_STATUS(run_interloci({"rank", "--bfile", data, "--method", "single-snp", "--chr", "2",
                                     "--exclude", folder.write("list", "rs16\n"), "--out", study}),
                      0);
        const test::Rows ranking = read_rows(study + "/ranking.tsv");
        QCOMPARE(ranking.size(), 14U);
        VERIFY_STATUS(run_interloci({"refine", "--bfile", data, "--from", study, "--shortlist", "3",
                                     "--order", "3", "--out", study}),
                      0);
        const test::Rows sets = read_rows(study + "/combinations.tsv");
        QCOMPARE(sets.size(), 1U);
        for (std::size_t rank = 0; rank < 3; ++rank) {
            VERIFY_CONTAINS(sets[0].at("snps"), ranking[rank].at("snp"));
        }
        fs::remove(data + ".bed");
        fs::rename(study, folder.path("moved"));
        VERIFY_STATUS(run_interloci({"report", folder.path("moved"), "--out", folder.path("out.pdf")}), 0);
        QVERIFY(read_file(folder.path("out.pdf")).starts_with("%PDF"));
        VERIFY_STATUS(run_interloci({"report", folder.path("moved"), "--out", data + ".fam"}), 2);
    }

    void bad_input_names_its_file_and_leaves_the_study_as_it_was() {
        const test::ScratchFolder folder;
        const std::string data = write_fileset(folder);
        VERIFY_STATUS(run_interloci({"qc", "--bfile", data, "--out", folder.path("study")}), 0);
        const auto study = contents_of(folder.path("study"));
        const std::string bed = read_file(data + ".bed");
        const std::string bim = read_file(data + ".bim");
        const std::string fam = read_file(data + ".fam");
        const std::string first_sample = fam.substr(0, fam.find('\n') + 1);
        const std::vector<std::pair<std::string, std::string>> damages{
            {"my data.bed", bed.substr(0, bed.size() - 10)},
            {"my data.bed", ""},
            {"my data.bed", bim},
            {"my data.bim", bim.substr(bim.find('\n') + 1)},
            {"my data.bim", ""},
            {"my data.bim", bed},
            {"my data.fam", ""},
            {"my data.fam", bed},
            {"my data.fam", fam + first_sample},
            {"my data.fam", with_trait(fam, "2")},
            {"my data.fam", with_trait(fam, "7.5")},
            {"my data.fam", with_trait(fam, "-9")}};
        for (const auto& [name, bytes] : damages) {
            write_fileset(folder);
            folder.write(name, bytes);
            const test::Outcome outcome =
                run_interloci({"run", "--bfile", data, "--progress", "json", "--out", folder.path("study")});
            VERIFY_STATUS(outcome, 3);
            VERIFY_CONTAINS(outcome.errors, name);
            const auto problem =
                std::get<Problem>(parse_json_line(split(trim(outcome.output), '\n').back()).value());
            QVERIFY(!problem.cause.empty() && !problem.remedy.empty());
            QVERIFY(contents_of(folder.path("study")) == study);
        }
    }

    void doubtful_input_gets_a_warning_and_real_files_are_not_overwritten() {
        const test::ScratchFolder folder;
        const std::string data = write_fileset(folder);
        const std::string study = folder.path("study");
        const std::string simulated = folder.path("simulated");
        VERIFY_STATUS(run_interloci({"simulate", "--snps", "10", "--out", data}), 3);
        VERIFY_STATUS(run_interloci({"simulate", "--model", "xor", "--maf", "0.2", "--heritability", "0.4",
                                     "--snps", "20", "--out", simulated}),
                      0);
        VERIFY_CONTAINS(
            run_interloci({"run", "--bfile", simulated, "--method", "single-snp", "--out", study}).errors,
            "--hwe 1e-6 removes such SNPs");

        VERIFY_CONTAINS(run_interloci({"qc", "--bfile", data, "--progress", "none", "--out", study}).errors,
                        "a study of other data (simulated)");
    }

    void likely_slips_get_a_warning() {
        const test::ScratchFolder folder;
        std::string table = "IID\tweight\tage\n";
        std::istringstream fam(read_file(resource_path("examples/arabidopsis_ril.fam")));
        int row = 0;
        for (std::string family, id, rest; fam >> family >> id && std::getline(fam, rest); ++row) {
            table += id + '\t' + std::to_string(20 + row % 7) + '\t' + std::to_string(30 + row % 11) + '\n';
        }
        const fs::path traits = folder.write("traits.tsv", table);
        const test::Outcome outcome =
            run_interloci({"qc", "--example", "arabidopsis", "--pheno", traits, "--covar", traits,
                           "--covar-name", "age", "--chr", "1,X", "--out", folder.path("study")});
        VERIFY_STATUS(outcome, 0);
        for (const char* part : {"the first, 'weight', is taken", "--chr names X"}) {
            VERIFY_CONTAINS(outcome.errors, part);
        }
    }

    void wrong_usage_exits_with_2_and_writes_nothing() {
        const test::ScratchFolder folder;
        const std::vector<std::vector<std::string>> extras{
            {"--colour", "red"},
            {"--maf", "2"},
            {"--maf", "0.1", "--maf", "0.2"},
            {"stray"},
            {"--model", "logistic"},
            {"--score", "k2"},
            {"--order", "8", "--shortlist", "100%", "--budget", "1h"}};
        for (std::vector<std::string> arguments : extras) {
            arguments.insert(arguments.begin(),
                             {"run", "--example", "arabidopsis", "--out", folder.path("study")});
            VERIFY_STATUS(run_interloci(arguments), 2);
            QVERIFY(!fs::exists(folder.path("study")));
        }
        VERIFY_STATUS(run_interloci({}), 2);
        VERIFY_CONTAINS(run_interloci({"pairs", "--help"}).output, "--p-max");
        VERIFY_CONTAINS(run_interloci({"devices"}).output, "portable\t");
    }

    void an_interrupted_or_killed_run_leaves_its_finished_steps() {
        for (const int signal : {SIGINT, SIGKILL}) {
            const test::ScratchFolder folder;
            QProcess job;
            job.start(program_path("interloci").c_str(),
                      {"run", "--example", "mouse", "--epochs", "1000", "--progress", "json", "--out",
                       folder.path().c_str()});
            QByteArray output;
            while (!output.contains("\"epoch\"") && job.waitForReadyRead(-1)) {
                output += job.readAllStandardOutput();
            }
            QCOMPARE(job.state(), QProcess::Running);
            ::kill(static_cast<pid_t>(job.processId()), signal);
            QVERIFY(job.waitForFinished(-1));
            QVERIFY(signal == SIGKILL || job.exitCode() == 130);
            VERIFY_CONTAINS(read_file(folder.path("study.json")),
                            signal == SIGINT ? "\"interrupted\"" : "\"unfinished\"");
            QVERIFY(fs::exists(folder.path("single.tsv")) && !fs::exists(folder.path("ranking.tsv")));
            VERIFY_STATUS(run_interloci({"report", folder.path()}), 0);
            VERIFY_STATUS(run_interloci({"qc", "--example", "mouse", "--out", folder.path()}), 0);
        }
    }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
