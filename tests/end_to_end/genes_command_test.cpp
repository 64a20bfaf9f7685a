#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "core/base/input_file.h"
#include "core/io/plink/plink_binary.h"
#include "tests/support/program.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"
#include "tests/support/workbook_text.h"

using namespace interloci;
using namespace interloci::test;

using Words = std::vector<std::string>;

/// 120 genes of five SNPs, G0 to G119. rs7 of G1 and rs302 of G60 interact.
class GenesCommandTest : public QObject {
    Q_OBJECT

    Outcome run(const std::string& command, const std::string& study, const Words& more = {}) const {
        Words words{command, "--bfile",          folder_.path("data"), "--genes", folder_.path("genes.bed"),
                    "--out", folder_.path(study)};
        words.insert(words.end(), more.begin(), more.end());
        return run_interloci(words);
    }

    std::string tables_of(const std::string& study) const {
        return read_file(folder_.path(study) / "gene_pairs.tsv") +
               read_file(folder_.path(study) / "gene_sets.tsv");
    }

    ScratchFolder folder_;
    std::string sets_ = folder_.write("sets.gmt", "=Growth\tna\tG1\tg60\tG90\tUNKNOWN\nRest\tna\tG20\tG40\n");
    std::string network_ = folder_.write("edges.tsv", "gene1\tgene2\nG1\tG60\nG60\tG1\nG60\tG100\nG5\tG80\n");

private Q_SLOTS:
    void initTestCase() {
        write_plink(as_dataset(random_cohort(
                        {.snps = 600,
                         .samples = 1000,
                         .kind = TraitKind::Quantitative,
                         .lowest_frequency = 0.4,
                         .chromosomes = 10,
                         .effect = [](auto calls) { return 0.45 * (calls[7] - 0.9) * (calls[302] - 0.9); }})),
                    plink_files(folder_.path("data")));
        std::string genes;
        for (long gene = 0; gene < 120; ++gene) {
            genes += fmt::format("{}\t{}\t{}\tG{}\n", 1 + gene / 12, 5'000'000 * gene + 900'000,
                                 5'000'000 * gene + 5'100'000, gene);
        }
        folder_.write("genes.bed", genes);
    }

    void the_tables_are_the_same_however_the_work_is_divided() {
        const Outcome whole = run("genes", "whole", {"--gene-sets", sets_, "--threads", "1"});
        VERIFY_STATUS(whole, 0);
        VERIFY_CONTAINS(whole.errors, "'UNKNOWN'");
        const Rows pairs = read_rows(folder_.path("whole/gene_pairs.tsv"));
        QCOMPARE(pairs.size(), 120 * 119 / 2);
        for (const auto& [column, value] : std::map<std::string, std::string>{{"gene1", "G1"},
                                                                              {"gene2", "G60"},
                                                                              {"snps1", "5"},
                                                                              {"best_snp1", "rs7"},
                                                                              {"best_snp2", "rs302"},
                                                                              {"grade", "significant"}}) {
            QCOMPARE(pairs[0].at(column), value);
        }
        QCOMPARE(read_rows(folder_.path("whole/gene_sets.tsv"))[0].at("set1"), "'=Growth");

        for (const char* shard : {"2/2", "1/2"}) {
            VERIFY_STATUS(
                run("genes", "parts",
                    {"--gene-sets", sets_, "--shard", shard, "--threads", "3", "--device", "portable"}),
                0);
        }
        VERIFY_STATUS(run_interloci({"merge", folder_.path("parts")}), 0);
        QVERIFY(tables_of("parts") == tables_of("whole"));

        VERIFY_STATUS(run_interloci({"export", folder_.path("whole"), "--out", folder_.path("all.xlsx")}), 0);
        QCOMPARE(workbook_text(folder_.path("all.xlsx")).at("Gene sets").at(1).at(0), "'=Growth");
    }

    void a_network_limits_the_genes_and_their_correction() {
        VERIFY_CONTAINS(run("genes", "edges", {"--network", network_, "--dry-run"}).output, "Tests: 3\n");
        VERIFY_STATUS(run("genes", "edges", {"--network", network_}), 0);
        const Rows pairs = read_rows(folder_.path("edges/gene_pairs.tsv"));
        QCOMPARE(pairs.size(), 3);
        COMPARE_NEAR(std::stod(pairs[0].at("p_adjusted")), 3 * std::stod(pairs[0].at("p")), 1e-6);
        VERIFY_STATUS(run("genes", "traits", {"--network", network_, "--trait-count", "4"}), 0);
        COMPARE_NEAR(std::stod(read_rows(folder_.path("traits/gene_pairs.tsv"))[0].at("p_adjusted")),
                     12 * std::stod(pairs[0].at("p")), 1e-6);
    }

    void a_network_gives_the_pairs_of_a_whole_scan_that_lie_on_its_edges() {
        VERIFY_STATUS(run("pairs", "all", {"--p-max", "0.05"}), 0);
        Rows wanted = read_rows(folder_.path("all/pairs.tsv"));
        std::erase_if(wanted, [](const auto& row) {
            const std::pair genes(std::stoi(row.at("snp1").substr(2)) / 5,
                                  std::stoi(row.at("snp2").substr(2)) / 5);
            return genes != std::pair(1, 60) && genes != std::pair(60, 100) && genes != std::pair(5, 80);
        });
        const auto significant =
            std::ranges::count_if(wanted, [](const auto& row) { return std::stod(row.at("p")) < 0.05 / 75; });
        QVERIFY(significant > 0);
        for (const char* way : {"--seed=1", "--no-screen"}) {
            const auto outcome = run("pairs", "some", {"--p-max", "0.05", "--network", network_, way});
            VERIFY_STATUS(outcome, 0);
            VERIFY_CONTAINS(outcome.errors,
                            "75 tests, a pair needs P < 0.00067. Reported pairs that reach it: " +
                                std::to_string(significant) + ".");
            QVERIFY(read_rows(folder_.path("some/pairs.tsv")) == wanted);
        }
    }

    void a_run_grades_connected_sets_and_corrects_for_them_alone() {
        VERIFY_STATUS(run("run", "run",
                          {"--network", folder_.write("snps.txt", "rs7 rs302\nrs302 G100\n"), "--method",
                           "single-snp", "--order", "2"}),
                      0);
        const Rows findings = read_rows(folder_.path("run/findings.tsv"));
        QCOMPARE(findings[0].at("snps"), "rs7,rs302");
        QCOMPARE(findings[0].at("family"), "network");
        COMPARE_NEAR(std::stod(findings[0].at("p_adjusted")), 6 * std::stod(findings[0].at("p_interaction")),
                     1e-6);
        QVERIFY(std::ranges::all_of(
            findings, [](const auto& row) { return row.at("snps").find("rs302") != std::string::npos; }));
    }

    void a_run_lists_no_combination_that_is_not_connected() {
        VERIFY_STATUS(run("run", "sets",
                          {"--network", folder_.write("chain.txt", "rs7 rs302\nrs302 rs500\nrs500 rs90\n"),
                           "--method", "single-snp", "--order", "2-3"}),
                      0);
        std::set<std::string> listed;
        for (const auto& row : read_rows(folder_.path("sets/combinations.tsv"))) {
            listed.insert(row.at("snps"));
        }
        QCOMPARE(listed, (std::set<std::string>{"rs7,rs302", "rs302,rs500", "rs90,rs500", "rs7,rs302,rs500",
                                                "rs90,rs302,rs500"}));
    }

    void a_gpu_gets_a_warning_and_the_processor_counts() {
        for (const char* command : {"genes", "marginal"}) {
            const Outcome outcome = run(command, command, {"--device", "hip", "--chr", "1,6"});
            VERIFY_STATUS(outcome, 0);
            VERIFY_CONTAINS(outcome.errors, "no kernels for a GPU");
        }
    }

    void simulated_pairs_of_genes_are_found() {
        const Words design{"--model",     "gene-pair", "--gene-snps", "3",   "--interactions", "2",
                           "--polygenic", "0.1",       "--snps",      "120", "--chromosomes",  "4"};
        const auto with_design = [&](Words words) {
            words.insert(words.end(), design.begin(), design.end());
            return run_interloci(words);
        };
        VERIFY_STATUS(with_design({"simulate", "--out", folder_.path("made")}), 0);
        VERIFY_STATUS(run_interloci({"genes", "--bfile", folder_.path("made"), "--genes",
                                     folder_.path("made.genes.bed"), "--out", folder_.path("planted")}),
                      0);
        const Rows truth = read_rows(folder_.path("made.truth.tsv"));
        const Rows pairs = read_rows(folder_.path("planted/gene_pairs.tsv"));
        QCOMPARE(truth.size(), 12);
        const auto gene_of = [&](std::size_t row) {
            return fmt::format("gene{}", (std::stoi(truth[row].at("snp").substr(3)) + 2) / 3);
        };
        using Pairs = std::set<std::set<std::string>>;
        QCOMPARE((Pairs{{pairs[0].at("gene1"), pairs[0].at("gene2")},
                        {pairs[1].at("gene1"), pairs[1].at("gene2")}}),
                 (Pairs{{gene_of(0), gene_of(5)}, {gene_of(6), gene_of(11)}}));
        QCOMPARE(pairs[1].at("grade"), "significant");

        const Outcome power = with_design({"power", "--heritability", "0.001,0.2", "--method", "single-snp",
                                           "--datasets", "2", "--out", folder_.path("power")});
        VERIFY_STATUS(power, 0);
        VERIFY_CONTAINS(power.output + power.errors, "every planted pair of genes is significant: 2 of 4");
        QCOMPARE(read_rows(folder_.path("power.ranks.tsv")).back().at("ranks"),
                 "6,6,6,6,6,6,12,12,12,12,12,12");
        VERIFY_CONTAINS(run_interloci({"simulate", "--gene-snps", "5", "--out", folder_.path("idle")}).errors,
                        "no effect without --model gene-pair");
    }

    void what_cannot_be_tested_is_refused() {
        VERIFY_CONTAINS(
            run_interloci({"genes", "--bfile", folder_.path("data"), "--out", folder_.path("no")}).errors,
            "--build");
        VERIFY_STATUS(run("genes", "no", {"--network", folder_.write("ids.txt", "9606.ENSP1 9606.ENSP2\n")}),
                      3);
        VERIFY_STATUS(run("genes", "no", {"--gene-sets", folder_.path("absent.gmt")}), 3);
        VERIFY_STATUS(run("pairs", "no", {"--network", network_, "--set-a", "rs7"}), 2);
        VERIFY_STATUS(run("pairs", "no", {"--gene-window", "10"}), 2);
        QVERIFY(!exists(folder_.path("no")));
    }

    void the_human_example_has_its_pair_and_the_shipped_sets() {
        VERIFY_STATUS(
            run_interloci({"genes", "--example", "human", "--chr", "19,20", "--out", folder_.path("human")}),
            0);
        const Rows pairs = read_rows(folder_.path("human/gene_pairs.tsv"));
        QCOMPARE(pairs[0].at("gene1") + ' ' + pairs[0].at("gene2"), "INSR HNF4A");
        VERIFY_CONTAINS(read_rows(folder_.path("human/gene_sets.tsv"))[0].at("set1"), "(GO:");
    }
};

QTEST_GUILESS_MAIN(GenesCommandTest)
#include "genes_command_test.moc"
