// No command loses a file of the user's, trusts a changed table, or passes on what identifies a sample.
#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>
#include <array>

#include "core/base/input_file.h"
#include "core/base/text.h"
#include "tests/support/program.h"
#include "tests/support/test_support.h"

using namespace interloci;
using test::run_interloci;
namespace fs = std::filesystem;

namespace {

using Words = std::vector<std::string>;

Words operator+(Words first, const Words& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

/// 120 samples at 4 SNPs. The pair of "=1+1" and "b" interacts, and PERSON0 alone has two minor alleles of
/// both.
Words write_cohort(const test::ScratchFolder& folder) {
    constexpr std::array<const char*, 3> calls{" A A", " A G", " G G"};
    std::string ped;
    int sample = 0;
    for (const auto& [cell, size] :
         {std::pair(8, 1), {0, 30}, {1, 20}, {2, 10}, {3, 20}, {4, 15}, {5, 7}, {6, 10}, {7, 7}}) {
        for (int count = 0; count < size; ++count, ++sample) {
            const int product = cell / 3 * (cell % 3);
            const double trait = sample == 0 ? 37.125 : 20 + 4 * product + sample * 37 % 11 / 10.0;
            const std::string id = "PERSON" + std::to_string(sample);
            ped += join(Words{id, id, "0 0 1", std::to_string(trait)}, " ") + calls.at(cell / 3) +
                   calls.at(cell % 3) + calls.at(sample % 5 / 2) + calls.at(sample % 7 / 3) + '\n';
        }
    }
    folder.write("d.ped", ped);
    folder.write("d.map", "1 =1+1 0 100\n2 b 0 100\n3 c 0 100\n4 d 0 100\n");
    return {"--file", folder.path("d")};
}

Words quick_run(const test::ScratchFolder& folder) {
    return Words{"run", "--method", "single-snp", "--order", "2", "--out", folder.path("study")} +
           write_cohort(folder);
}

std::string text_of_pdf(const fs::path& pdf) {
    return test::run_program(QStandardPaths::findExecutable("pdftotext").toStdString(), {pdf, "-"}).output;
}

bool shows_the_person(const std::string& text) {
    return QString::fromStdString(text).contains(QRegularExpression(R"(n = 1\b|37\.1)"));
}

std::string first_lines(const fs::path& table, int lines) {
    const std::string text = read_file(table);
    std::size_t end = 0;
    while (lines-- > 0) {
        end = text.find('\n', end) + 1;
    }
    return text.substr(0, end);
}

}  // namespace

class UserFilesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void each_command_replaces_only_its_own_unchanged_files() {
        const test::ScratchFolder folder;
        VERIFY_STATUS(run_interloci(quick_run(folder)), 0);
        const Words input = write_cohort(folder);
        const std::string study = folder.path("study");
        const std::vector<std::pair<Words, std::string>> cases{
            {Words{"import", "--out", folder.path("i")} + input, "i.fam"},
            {{"simulate", "--snps", "10", "--out", folder.path("s")}, "s.truth.tsv"},
            {{"power", "--method", "single-snp", "--datasets", "1", "--snps", "40", "--out",
              folder.path("p")},
             "p.pdf"},
            {{"report", study}, "study/report.pdf"},
            {{"report", study, "--out", folder.path("r.pdf")}, "r.pdf"},
            {{"share", study, "--out", folder.path("copy")}, "copy/pairs.tsv"},
            {Words{"pairs", "--submit", "slurm", "--shards", "2", "--scripts-only", "--out",
                   folder.path("c")} +
                 input,
             "c/cluster/submit.sh"}};
        for (const auto& [command, file] : cases) {
            VERIFY_STATUS(run_interloci(command), 0);
            VERIFY_STATUS(run_interloci(command), 0);
            const std::string edited = read_file(folder.path(file)) + "# mine\n";
            folder.write(file, edited);
            const test::Outcome refused = run_interloci(command);
            VERIFY_STATUS(refused, 3);
            VERIFY_CONTAINS(refused.errors, "--overwrite");
            QCOMPARE(read_file(folder.path(file)), edited);
            VERIFY_STATUS(run_interloci(command + Words{"--overwrite"}), 0);
            QVERIFY(read_file(folder.path(file)) != edited);
        }
        VERIFY_STATUS(run_interloci(Words{"import", "--out", folder.path("s")} + input), 3);
        VERIFY_STATUS(run_interloci({"share", study, "--out", study, "--overwrite"}), 3);
    }

    void a_rerun_keeps_edited_and_added_files() {
        const test::ScratchFolder folder;
        VERIFY_STATUS(run_interloci(quick_run(folder)), 0);
        fs::create_directory(folder.path("study/runs/0002"));
        const Words mine{"findings.tsv", "report.pdf", "pairs.epi.qt", "genes.tsv", "runs/0002/qc.tsv"};
        for (const std::string& name : mine) {
            folder.write("study/" + name, name);
        }
        const test::Outcome rerun = run_interloci(quick_run(folder) + Words{"--plink-output"});
        VERIFY_STATUS(rerun, 0);
        VERIFY_CONTAINS(rerun.errors, "runs/0001/kept/findings.tsv");
        for (std::size_t place = 0; place < mine.size(); ++place) {
            QCOMPARE(read_file(folder.path(place < 3 ? "study/runs/0001/kept" : "study") / mine[place]),
                     mine[place]);
        }
        QCOMPARE(std::distance(fs::directory_iterator(folder.path("study/runs/0001/kept")), {}), 3);
        QCOMPARE(test::read_rows(folder.path("study/findings.tsv")).at(0).at("snps"), "'=1+1,b");
    }

    void a_cut_or_changed_table_gives_no_report() {
        const test::ScratchFolder folder;
        VERIFY_STATUS(run_interloci(quick_run(folder)), 0);
        fs::copy(test::source_path("tests/studies/format-1"), folder.path("old"),
                 fs::copy_options::recursive);
        for (const std::string study : {"study", "old"}) {
            for (const std::string name : {"findings.tsv", "pairs.tsv", "single.tsv"}) {
                const fs::path table = fs::path(study) / "runs/0001" / name;
                const std::string whole = read_file(folder.path(table.string()));
                folder.write(table.string(), first_lines(folder.path(table.string()), 1));
                const test::Outcome refused = run_interloci({"report", folder.path(study)});
                VERIFY_STATUS(refused, 3);
                VERIFY_CONTAINS(refused.errors, name + ": This table has been cut short");
                folder.write(table.string(), whole);
            }
        }
        fs::remove_all(folder.path("study/runs"));
        std::string findings = read_file(folder.path("study/findings.tsv"));
        folder.write("study/findings.tsv",
                     findings.replace(findings.find("\tsignificant"), 12, "\texploratory"));
        VERIFY_CONTAINS(run_interloci({"report", folder.path("study"), "--overwrite"}).errors, "checksum");
    }

    void the_report_and_a_shared_copy_give_no_person_away() {
        const test::ScratchFolder folder;
        const fs::path study = folder.path("study");
        const fs::path copy = folder.path("copy");
        VERIFY_STATUS(
            run_interloci(quick_run(folder) +
                          Words{"--remove", folder.write("gone", "PERSON9 PERSON9\nPERSON999 PERSON999\n")}),
            0);
        QVERIFY(!shows_the_person(text_of_pdf(study / "report.pdf")));
        VERIFY_STATUS(run_interloci({"report", study, "--min-cell", "1"}), 0);
        QVERIFY(shows_the_person(text_of_pdf(study / "report.pdf")));

        VERIFY_STATUS(run_interloci({"share", study, "--out", copy}), 0);
        for (const fs::directory_entry& entry : fs::recursive_directory_iterator(copy)) {
            const std::string text =
                entry.path().extension() == ".pdf" ? text_of_pdf(entry) : read_file(entry);
            for (const std::string& secret : Words{"PERSON", "37.125", folder.path(), fs::current_path()}) {
                QVERIFY2(text.find(secret) == std::string::npos, entry.path().c_str());
            }
        }
        for (const auto& cell : test::read_rows(copy / "finding_cells.tsv")) {
            QVERIFY(parse_integer(cell.at("n")) >= 5);
        }
        VERIFY_STATUS(run_interloci({"report", copy, "--min-cell", "1"}), 0);
        const std::string report = text_of_pdf(copy / "report.pdf");
        QVERIFY(!shows_the_person(report));
        VERIFY_CONTAINS(report, "=1+1 × b shows more");
        VERIFY_CONTAINS(run_interloci({"replicate", copy, "--example", "mouse"}).errors, "withheld");
    }

    void the_report_is_readable_with_no_fonts() {
        const test::ScratchFolder folder;
        qputenv("FONTCONFIG_FILE", test::case_file("report-without-fonts/fonts.conf").c_str());
        const test::Outcome outcome = run_interloci(quick_run(folder));
        const test::Outcome chinese = run_interloci(
            {"report", folder.path("study"), "--language", "zh_CN", "--out", folder.path("zh.pdf")});
        qunsetenv("FONTCONFIG_FILE");
        VERIFY_STATUS(outcome, 0);
        VERIFY_CONTAINS(text_of_pdf(folder.path("study/report.pdf")),
                        "One significant interaction was found");
        VERIFY_CONTAINS(chinese.errors, "No font");
        VERIFY_CONTAINS(text_of_pdf(folder.path("zh.pdf")), "One significant interaction was found");
    }

    void the_manual_lists_the_columns_of_every_table() {
        const test::ScratchFolder folder;
        VERIFY_STATUS(
            run_interloci(quick_run(folder) + Words{"--best-partners", "--snp-stats", "--pcs", "1", "--genes",
                                                    folder.write("genes.bed", "1\t50\t150\tONE\n"),
                                                    "--gene-list", folder.write("list", "ONE\n")}),
            0);
        const QString manual = QString::fromStdString(read_file(test::source_path("docs/study.md")));
        // The manual gives the columns of these in parts, or with a pattern.
        const QStringList in_parts{"attention.tsv", "pcs.tsv", "removed_snps.tsv", "removed_samples.tsv",
                                   "gene_lookup.tsv"};
        const QStringList tables = QDir(folder.path("study")).entryList({"*.tsv"});
        QVERIFY(tables.size() >= 18);
        for (const QString& table : tables) {
            const QString header =
                QString::fromStdString(first_lines(folder.path("study") / table.toStdString(), 1));
            QVERIFY2(manual.contains('`' + table + '`'), qPrintable(table));
            QVERIFY2(in_parts.contains(table) || manual.contains('`' + header.simplified() + '`'),
                     qPrintable(table));
        }
    }
};

QTEST_GUILESS_MAIN(UserFilesTest)
#include "user_files_test.moc"
