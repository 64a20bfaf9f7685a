#include <fmt/core.h>

#include <fstream>

#include "core/base/input_file.h"
#include "core/io/plink/plink_binary.h"
#include "tests/support/program.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

using Words = std::vector<std::string>;

Words operator+(Words words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

}  // namespace

class PairsCommandTest : public QObject {
    Q_OBJECT

    test::ScratchFolder folder_;

    std::string write(const std::string& name, const std::string& text) const {
        std::ofstream(folder_.path(name)) << text;
        return folder_.path(name);
    }

    test::Outcome pairs(const Words& options, const std::string& study = "study") const {
        return test::run_interloci(
            Words{"pairs", "--bfile", folder_.path("data"), "--out", folder_.path(study)} + options);
    }

    test::Rows rows(const std::string& table) const {
        return test::read_rows(folder_.path("study/" + table));
    }

private Q_SLOTS:
    void initTestCase() {
        Dataset dataset = test::as_dataset(
            test::random_cohort({.snps = 60,
                                 .samples = 1500,
                                 .missing_rate = 0.01,
                                 .lowest_frequency = 0.15,
                                 .chromosomes = 3,
                                 .effect = [](auto calls) { return (calls[3] + calls[44]) % 2 - 0.5; }}));
        write_plink(dataset, plink_files(folder_.path("data")));
        std::string table = "FID IID age centre height weight\n";
        for (int sample = 0; sample < 1500; ++sample) {
            table += fmt::format("s{0} s{0} {1} {2} {3} {4}\n", sample, 20 + sample * 7 % 53,
                                 sample % 3 == 0 ? "north" : "south", 150 + sample * sample % 47,
                                 sample % 11 == 0 ? "NA" : std::to_string(50 + sample * sample % 59));
        }
        write("table.txt", table);
    }

    void the_genotypic_coding_finds_what_the_additive_one_misses() {
        QCOMPARE(pairs({"--coding", "genotypic"}).status, 0);
        const auto best = rows("pairs.tsv").at(0);
        QCOMPARE(best.at("snp1") + best.at("snp2") + best.at("df") + best.at("beta") + best.at("coding"),
                 "rs3rs444NAgenotypic");
        const auto mapped = rows("pair_map.tsv").at(0);
        QCOMPARE(mapped.at("chrom1") + mapped.at("chrom2") + mapped.at("p"), "13" + best.at("p"));
    }

    void threads_devices_and_the_screen_give_the_same_bytes() {
        const std::string table = folder_.path("table.txt");
        for (const Words& job :
             {Words{"--covar", table, "--covar-name", "age,centre", "--p-max", "0.02"},
              Words{"--covar", table, "--covar-name", "centre", "--pheno", table, "--pheno-name",
                    "height,weight", "--top", "70", "--coding", "genotypic"}}) {
            QCOMPARE(pairs(job + Words{"--best-partners", "--threads", "1", "--no-screen"}).status, 0);
            QVERIFY(rows("pairs.tsv").size() > 20);
            for (const Words& way :
                 {Words{"--threads", "2"}, Words{"--threads", "3", "--device", "portable"}}) {
                QCOMPARE(pairs(job + way + Words{"--best-partners"}, "other").status, 0);
                for (const std::string name : {"pairs.tsv", "pair_map.tsv", "best_partners.tsv"}) {
                    QCOMPARE(read_file(folder_.path("other/" + name)),
                             read_file(folder_.path("study/" + name)));
                }
            }
        }
    }

    void a_later_scan_leaves_no_table_of_an_earlier_one_at_the_top() {
        QCOMPARE(pairs({"--best-partners"}).status, 0);
        QCOMPARE(rows("best_partners.tsv").size(), 60U);
        QCOMPARE(pairs({}).status, 0);
        QVERIFY(!std::filesystem::exists(folder_.path("study/best_partners.tsv")));
    }

    void sets_choose_the_pairs() {
        const std::string a = write("a.txt", "rs3\nrs5\nrs999\n");
        const test::Outcome outcome = pairs({"--set-a", a, "--p-max", "1"});
        VERIFY_CONTAINS(outcome.errors, "--set-a has 1 name that is not in the data");
        QCOMPARE(rows("pairs.tsv").size(), 59U + 58U);
        QCOMPARE(pairs({"--set-a", a, "--set-b", write("b.txt", "rs5\nrs44\n"), "--p-max", "1"}).status, 0);
        QCOMPARE(rows("pairs.tsv").size(), 3U);
        QCOMPARE(pairs({"--set-a", write("none.txt", "rs999\n")}).status, 3);
    }

    void options_with_no_effect_are_refused() {
        const std::string table = folder_.path("table.txt");
        for (const Words& options :
             {Words{"--set-b", table}, Words{"--epi2", "0.1"},
              Words{"--model", "linear", "--newton-steps", "5"},
              Words{"--pheno", table, "--pheno-name", "height,weight", "--plink-output"}}) {
            QCOMPARE(pairs(options, "refused").status, 2);
        }
        QVERIFY(!std::filesystem::exists(folder_.path("refused")));
    }

    void fits_that_do_not_converge_are_counted() {
        VERIFY_CONTAINS(pairs({"--newton-steps", "1", "--p-max", "1"}).errors,
                        "1,770 fits did not converge in 1 Newton step");
        VERIFY_CONTAINS(rows("pairs.tsv").at(0).at("flags"), "not-converged");
    }

    void plink_writes_the_same_rows_in_the_same_order() {
        Dataset dataset =
            test::as_dataset(test::random_cohort({.snps = 8, .samples = 200, .lowest_frequency = 0.3}));
        for (std::size_t sample = 0; sample < 200; ++sample) {
            dataset.genotypes.set_call(1, sample, dataset.genotypes.call(0, sample));
            dataset.genotypes.set_call(2, sample, 0);
        }
        dataset.variants[6].chrom = "26";
        dataset.variants[7].chrom = "X";
        const std::string prefix = folder_.path("few");
        write_plink(dataset, plink_files(prefix));
        const std::string a = write("a.txt", "rs5\nrs1\nrs3\n");
        const std::string one_set = "A\nrs5\nrs1\nrs3\nEND\n";
        const std::vector<std::pair<Words, Words>> scans{
            {{}, {}},
            {{"--set-a", a}, {"set-by-all", "--set", write("one.set", one_set)}},
            {{"--set-a", a, "--set-b", write("b.txt", "rs0\nrs1\nrs3\nrs7\n")},
             {"set-by-set", "--set", write("two.set", one_set + "B\nrs0\nrs1\nrs3\nrs7\nEND\n")}}};
        for (const auto& [ours, theirs] : scans) {
            const Words both{"--bfile", prefix, "--epi1", "1", "--epi2", "0.5", "--out", prefix};
            VERIFY_STATUS(test::run_interloci(Words{"pairs", "--human", "--plink-output"} + ours + both), 0);
            VERIFY_STATUS(
                test::run_program("plink1.9",
                                  Words{"--allow-no-sex", "--memory", "256", "--epistasis"} + theirs + both),
                0);
            const auto cells = [&](const std::string& name, const Words& columns) {
                std::string text;
                for (const auto& row : test::read_rows(prefix + name, ' ')) {
                    for (const std::string& column : columns) {
                        text += row.at(column) + ' ';
                    }
                }
                return text;
            };
            const Words of_pairs{"CHR1", "SNP1", "CHR2", "SNP2"};
            const Words of_snps{"SNP", "N_SIG", "N_TOT"};
            QCOMPARE(cells("/pairs.epi.cc", of_pairs), cells(".epi.cc", of_pairs));
            QCOMPARE(cells("/pairs.epi.cc.summary", of_snps), cells(".epi.cc.summary", of_snps));
        }
    }

    void plink_writes_the_same_files() {
        const std::string table = folder_.path("table.txt");
        for (const auto& [ending, trait] :
             {std::pair(std::string("cc"), Words{}), {"qt", {"--pheno", table, "--pheno-name", "height"}}}) {
            const Words options = Words{"--epi1", "0.02", "--epi2", "0.1"} + trait;
            QCOMPARE(pairs(options + Words{"--plink-output"}).status, 0);
            QCOMPARE(test::run_program("plink1.9", Words{"--bfile", folder_.path("data"), "--epistasis",
                                                         "--memory", "256", "--out", folder_.path("plink")} +
                                                       options)
                         .status,
                     0);
            const auto both = [&](const std::string& name) {
                return std::pair(test::read_rows(folder_.path("study/pairs.epi." + name), ' '),
                                 test::read_rows(folder_.path("plink.epi." + name), ' '));
            };
            const auto [ours, theirs] = both(ending);
            QVERIFY(ours.size() > 20);
            for (const auto& row : ours) {
                const auto same = std::ranges::find_if(theirs, [&](const auto& other) {
                    return other.at("SNP1") == row.at("SNP1") && other.at("SNP2") == row.at("SNP2");
                });
                QVERIFY(same != theirs.end() && same->size() == row.size());
                for (const auto& [name, value] : *same) {
                    // PLINK's P is from a normal approximation.
                    if (name.starts_with("SNP")) {
                        continue;
                    }
                    COMPARE_NEAR(std::stod(row.at(name)), std::stod(value), name == "P" ? 0.1 : 2e-3);
                }
            }
            const auto [summary, expected] = both(ending + ".summary");
            QCOMPARE(summary.size(), expected.size());
            for (std::size_t snp = 0; snp < summary.size(); ++snp) {
                for (const char* name : {"CHR", "SNP", "N_TOT", "BEST_CHR", "BEST_SNP"}) {
                    QCOMPARE(summary[snp].at(name), expected[snp].at(name));
                }
                QVERIFY(std::abs(std::stoi(summary[snp].at("N_SIG")) -
                                 std::stoi(expected[snp].at("N_SIG"))) <= 1);
                COMPARE_NEAR(std::stod(summary[snp].at("BEST_CHISQ")),
                             std::stod(expected[snp].at("BEST_CHISQ")), 2e-3);
            }
        }
    }

    void a_dry_run_counts_the_tests_and_writes_nothing() {
        const test::Outcome outcome = pairs({"--dry-run"}, "dry");
        QCOMPARE(outcome.status, 0);
        for (const char* part : {"Tests: 1770\n", "Time: ", "Memory: ", "Disk: "}) {
            VERIFY_CONTAINS(outcome.output, part);
        }
        QVERIFY(!std::filesystem::exists(folder_.path("dry")));
        const test::Outcome whole =
            test::run_interloci({"run", "--example", "arabidopsis", "--dry-run", "--progress", "json"});
        VERIFY_CONTAINS(whole.output, R"({"event":"estimate","tests":)");
    }

    void a_scan_that_would_fill_the_disk_is_refused() {
        // All pairs of a million SNPs make over 100 TB of rows.
        write_plink(test::as_dataset(test::random_cohort(
                        {.snps = 1'000'000, .samples = 8, .kind = TraitKind::Quantitative})),
                    plink_files(folder_.path("wide")));
        const test::Outcome outcome = test::run_interloci(
            {"pairs", "--bfile", folder_.path("wide"), "--p-max", "1", "--out", folder_.path("full")});
        QCOMPARE(outcome.status, 4);
        VERIFY_CONTAINS(outcome.errors, "Lower --p-max");
        QVERIFY(!std::filesystem::exists(folder_.path("full")));
    }

    void x_is_scanned_and_its_coding_is_stated() {
        Dataset dataset =
            test::as_dataset(test::random_cohort({.snps = 4, .samples = 200, .lowest_frequency = 0.3}));
        dataset.variants[3].chrom = "X";
        dataset.samples[0].sex = Sex::Male;
        dataset.genotypes.set_call(3, 0, 1);
        write_plink(dataset, plink_files(folder_.path("x")));
        const test::Outcome outcome = test::run_interloci(
            {"pairs", "--bfile", folder_.path("x"), "--p-max", "1", "--out", folder_.path("study")});
        VERIFY_CONTAINS(outcome.errors, "a male counts 0 or 2");
        VERIFY_CONTAINS(outcome.errors, "Males have 1 heterozygous call on X");
        QCOMPARE(rows("pairs.tsv").size(), 6U);
    }

    /// Every SNP with the two coat genes' markers and a pair in LD, where the main effects are overwhelming.
    void the_screen_loses_no_pair_of_real_mice() {
        const std::string mice = test::shared_data("test-only/mouse_coat/mouse_coat");
        REQUIRE_FILE(std::filesystem::path(mice + ".bed"));
        const Words scan{
            "pairs",   "--bfile", mice, "--set-a", write("coat.txt", "rs6300182\nrs13477796\nrs6376291\n"),
            "--p-max", "1e-3"};
        const Words adjusted{"--covar", mice + ".pheno", "--covar-name", "BMI,albino"};
        for (const Words& model :
             {Words{}, adjusted, adjusted + Words{"--model", "linear", "--coding", "genotypic"}}) {
            QCOMPARE(test::run_interloci(scan + model + Words{"--out", folder_.path("study")}).status, 0);
            QCOMPARE(test::run_interloci(scan + model + Words{"--out", folder_.path("other"), "--no-screen"})
                         .status,
                     0);
            QVERIFY(rows("pairs.tsv").size() > 20);
            QCOMPARE(read_file(folder_.path("other/pairs.tsv")), read_file(folder_.path("study/pairs.tsv")));
        }
    }
};

QTEST_GUILESS_MAIN(PairsCommandTest)
#include "pairs_command_test.moc"
