// test, gxe, meta and a declared search, as a user types them.
#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/base/input_file.h"
#include "core/io/plink/plink_binary.h"
#include "core/stats/p_value.h"
#include "tests/support/family_cohort.h"
#include "tests/support/program.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;
using test::read_rows;
using test::run_interloci;

namespace {

namespace fs = std::filesystem;
using Row = test::Rows::value_type;
using Words = std::vector<std::string>;

/// rs2 and rs25 interact. So do rs10, rs15 and rs20.
Dataset planted(std::uint64_t seed) {
    return test::as_dataset(test::random_cohort({.snps = 30,
                                                 .samples = 1500,
                                                 .kind = TraitKind::Quantitative,
                                                 .lowest_frequency = 0.3,
                                                 .highest_frequency = 0.4,
                                                 .chromosomes = 10,
                                                 .seed = seed,
                                                 .effect = [](auto calls) {
                                                     return 0.6 * (calls[2] - 0.7) * (calls[25] - 0.7) +
                                                            (calls[10] + calls[15] + calls[20]) % 2;
                                                 }}));
}

Row row_of(const fs::path& table, const std::string& snps) {
    const test::Rows rows = read_rows(table);
    return rows.at(std::ranges::find(rows, snps, [](const Row& row) { return row.at("snps"); }) -
                   rows.begin());
}

double number(const Row& row, const char* column) {
    return std::stod(row.at(column));
}

}  // namespace

class QuestionsTest : public QObject {
    Q_OBJECT
    std::optional<test::ScratchFolder> folder_;

    std::string path(std::string_view name) const { return folder_->path(name); }

    std::string save(const Dataset& dataset, std::string_view name) const {
        write_plink(dataset, plink_files(path(name)));
        return path(name);
    }

    test::Outcome test_list(const std::string& bfile, std::string_view list, std::string_view out,
                            Words more = {}) const {
        more.insert(more.begin(), {"test", "--bfile", bfile, "--sets", folder_->write("list.txt", list),
                                   "--out", path(out)});
        return run_interloci(more);
    }

    test::Outcome search(const std::string& bfile, Words more = {}) const {
        more.insert(more.begin(), {"run", "--bfile", bfile, "--method", "single-snp", "--out", path("run")});
        return run_interloci(more);
    }

private Q_SLOTS:
    void init() { folder_.emplace(); }

    void each_listed_set_has_a_row_corrected_for_the_list() {
        const Dataset data = planted(1);
        const std::string near = data.variants[7].chrom + ':' + std::to_string(data.variants[7].pos + 12);
        const std::string at = "chr" + data.variants[25].chrom + ':' + std::to_string(data.variants[25].pos);
        const test::Outcome outcome = test_list(
            save(data, "d"),
            "# mine\n" + at + ", RS2\nrs10 rs15 rs20\nrs2,rs25,rs5\nrs0\trs1\nrs25 rs2\nrs0 " + near + "\n",
            "out");
        VERIFY_STATUS(outcome, 0);
        VERIFY_CONTAINS(outcome.errors,
                        near + "' is not in the data. The nearest SNP is rs7, at a distance of 12.");
        const fs::path table = path("out/findings.tsv");
        QCOMPARE(read_rows(table).size(), 5);
        const Row pair = row_of(table, "rs2,rs25");
        QVERIFY(pair.at("grade") == "significant" && pair.at("family") == "listed" &&
                pair.at("family_tests") == "4");
        COMPARE_NEAR(number(pair, "p_adjusted"), 4 * number(pair, "p_interaction"), 1e-6);
        QCOMPARE(row_of(table, "rs10,rs15,rs20").at("grade"), "significant");
        QCOMPARE(row_of(table, "rs2,rs5,rs25").at("grade"), "main-effects");
        VERIFY_CONTAINS(row_of(table, "rs2,rs5,rs25").at("flags"), "passenger");
        QCOMPARE(row_of(table, "rs0," + near).at("flags"), "absent-snp");
        QVERIFY(fs::file_size(path("out/report.pdf")) > 10'000);
    }

    void a_list_may_be_a_table_and_a_bad_one_names_its_line() {
        const std::string bfile = save(planted(1), "d");
        for (const char* list : {"snp1,snp2,p\nrs2,rs25,0.1\n", "SNP A;SNP B\r\n\"rs2\";\"rs25\"\r\n",
                                 "snps\tgrade\nrs2,rs25\tsignificant\n", "rs2 × rs25 # from a paper\n",
                                 "SNP_A SNP_B SNP_C\nrs2 rs25 NA\n"}) {
            VERIFY_STATUS(test_list(bfile, list, "out"), 0);
            QCOMPARE(read_rows(path("out/findings.tsv")).size(), 1);
            QCOMPARE(row_of(path("out/findings.tsv"), "rs2,rs25").at("grade"), "significant");
        }
        for (const auto& [list, cause] :
             {std::pair("rs0 rs1\nrs2\n", "needs 2 to 8"), std::pair("rs0 rs1\nrs2 RS2\n", "twice"),
              std::pair("rs0 rs1\nrs2 rs3 0.01\n", "is a number")}) {
            const test::Outcome outcome = test_list(bfile, list, "bad");
            VERIFY_STATUS(outcome, 3);
            VERIFY_CONTAINS(outcome.errors, cause);
            VERIFY_CONTAINS(outcome.errors, "line 2");
            QVERIFY(!fs::exists(path("bad")));
        }
    }

    void a_kept_null_model_gives_the_runs_numbers_and_notices_changed_calls() {
        Cohort cohort =
            test::family_cohort({.snps = 200, .samples = 600, .genetic_variance = 2, .missing_rate = 0.01});
        for (std::size_t sample = 0; sample < 600; ++sample) {
            const auto copies = [&](Index snp) { return cohort.genotypes.call(snp, sample) % 3; };
            cohort.trait.values[sample] += 2 * copies(70) + (copies(30) + copies(150)) % 2 * 1.5;
        }
        Dataset data = test::as_dataset(cohort);
        data.traits[0].values[17] = not_a_number;
        const std::string bfile = save(data, "d");
        VERIFY_STATUS(search(bfile, {"--order", "2"}), 0);
        VERIFY_CONTAINS(read_file(path("run/study.json")), "\"strong_loci\": [\n");
        const Row found = read_rows(path("run/findings.tsv")).front();
        const Words from{
            "test",  "--from",    path("run"), "--sets", folder_->write("own.txt", found.at("snps") + '\n'),
            "--out", path("from")};
        Words in_no_memory = from;
        in_no_memory.insert(in_no_memory.end(), {"--memory", "16"});
        VERIFY_CONTAINS(run_interloci(in_no_memory).errors, "--memory allows 16 MB");
        VERIFY_STATUS(run_interloci(from), 0);
        VERIFY_STATUS(test_list(bfile, found.at("snps"), "fresh"), 0);
        VERIFY_CONTAINS(test_list(bfile, found.at("snps"), "fresh").errors, "Using the null model of run 1");
        for (const char* table : {"from/findings.tsv", "fresh/findings.tsv"}) {
            for (const char* column : {"n", "p_regression", "effect", "product_se"}) {
                COMPARE_NEAR(number(read_rows(path(table)).front(), column), number(found, column), 1e-4);
            }
        }
        QVERIFY(
            test_list(bfile, found.at("snps"), "fresh", {"--adjust", "none"}).errors.find("Using the null") ==
            std::string::npos);

        data.genotypes.set_call(30, 5, (data.genotypes.call(30, 5) + 1) % 3);
        save(data, "d");
        const test::Outcome changed = run_interloci(from);
        VERIFY_STATUS(changed, 3);
        VERIFY_CONTAINS(changed.errors, "has changed since");
    }

    void a_large_study_in_parts_is_tested_from_the_few_rows_that_it_needs() {
        const Dataset whole = test::as_dataset(
            test::random_cohort({.snps = 12'000,
                                 .samples = 300,
                                 .kind = TraitKind::Quantitative,
                                 .lowest_frequency = 0.3,
                                 .chromosomes = 2,
                                 .effect = [](auto calls) { return (calls[100] + calls[9000]) % 2 * 1.5; }}));
        for (const ChromosomeSnps& chromosome : group_by_chromosome(whole.variants)) {
            Dataset part = whole;
            part.keep_snps(chromosome.snps);
            save(part, "chr" + chromosome.name);
        }
        VERIFY_STATUS(test_list(path("chr*"), "rs100 rs9000\n", "out"), 0);
        const Row first = read_rows(path("out/findings.tsv")).front();
        QCOMPARE(first.at("grade"), "significant");
        // The checks have no need of this SNP.
        Dataset second = whole;
        second.genotypes.set_call(7001, 0, missing_call);
        second.keep_snps(group_by_chromosome(whole.variants)[1].snps);
        save(second, "chr2");
        VERIFY_STATUS(run_interloci({"test", "--from", path("out"), "--sets", path("list.txt"), "--out",
                                     path("again")}),
                      0);
        QCOMPARE(read_rows(path("again/findings.tsv")).front(), first);
    }

    void every_finding_of_a_declared_search_lies_within_it() {
        const Dataset data = planted(1);
        const std::string bfile = save(data, "d");
        const std::string genes = folder_->write(
            "genes.bed", data.variants[25].chrom + '\t' + std::to_string(data.variants[25].pos - 5) + '\t' +
                             std::to_string(data.variants[25].pos + 5) + "\tGENE1\n");
        const std::string region = data.variants[28].chrom + ":1-900,000,000";
        for (const std::string& second :
             {"gene1 rs4 " + region, folder_->write("b.txt", "GENE1\nrs4\n" + region + '\n').string()}) {
            VERIFY_STATUS(search(bfile, {"--genes", genes, "--set-a", "rs2,rs3", "--set-b", second}), 0);
            QCOMPARE(read_rows(path("run/searched_snps.tsv")).size(), 7);
            const test::Rows rows = read_rows(path("run/findings.tsv"));
            QVERIFY(rows.front().at("snps") == "rs2,rs25" && rows.front().at("family") == "declared" &&
                    rows.front().at("family_tests") == "10");
            QVERIFY(std::ranges::all_of(rows, [](const Row& row) {
                return row.at("snps").starts_with("rs2,") || row.at("snps").starts_with("rs3,");
            }));
        }
        VERIFY_CONTAINS(search(bfile, {"--set-a", "missing.txt"}).errors,
                        "--set-a is no file, and names none");
        VERIFY_CONTAINS(search(bfile, {"--set-a", "1:1-2"}).errors, "no SNP lies in '1:1-2'");
        VERIFY_CONTAINS(search(bfile, {"--set-a", path("run/findings.tsv")}).errors, "This table lists sets");
        VERIFY_STATUS(
            search(bfile, {"--set-a", data.variants[2].chrom + ':' + std::to_string(data.variants[2].pos)}),
            0);
        QCOMPARE(read_rows(path("run/searched_snps.tsv")).at(0).at("snp"), "rs2");
    }

    void a_searchs_own_best_sets_are_tested_only_in_other_samples() {
        const std::string bfile = save(planted(1), "d");
        VERIFY_STATUS(search(bfile, {"--order", "2"}), 0);
        const auto test_findings = [&](const char* flag, const std::string& source) {
            return run_interloci(
                {"test", flag, source, "--sets", path("run/findings.tsv"), "--out", path("out")});
        };
        VERIFY_CONTAINS(test_findings("--from", path("run")).errors, "A search of these same samples");
        VERIFY_CONTAINS(test_findings("--bfile", bfile).errors, "A search of these same samples");
        VERIFY_STATUS(test_findings("--bfile", save(planted(2), "other")), 0);
    }

    void an_exposure_scan_and_a_split_finding_give_effects_by_stratum() {
        Dataset data = planted(1);
        std::string table = "IID age arm\n";
        for (std::size_t sample = 0; sample < data.samples.size(); ++sample) {
            const bool is_treated = sample % 2 == 1;
            const auto copies = [&](Index snp) { return data.genotypes.call(snp, sample); };
            data.traits[0].values[sample] +=
                is_treated ? 0.8 * copies(12) - 0.6 * (copies(2) - 0.7) * (copies(25) - 0.7) : 0;
            table += data.samples[sample].id + ' ' + std::to_string(30 + sample * 7 % 41) +
                     (is_treated ? " treated\n" : " placebo\n");
        }
        const std::string bfile = save(data, "d");
        const std::string covar = folder_->write("covar.txt", table);
        VERIFY_STATUS(run_interloci({"gxe", "--bfile", bfile, "--covar", covar, "--covar-name", "age",
                                     "--exposure", "ARM", "--out", path("gxe")}),
                      0);
        QVERIFY(read_file(path("gxe/gxe.tsv"))
                    .starts_with("snp\tchrom\tpos\texposure\tn\tbeta\tse\tp\tp_joint\tp_adjusted\t"));
        const Row best = read_rows(path("gxe/gxe.tsv")).front();
        QCOMPARE(best.at("snp"), "rs12");
        const test::Rows strata = read_rows(path("gxe/gxe_strata.tsv"));
        QVERIFY(strata[0].at("group") == "placebo" && strata[1].at("group") == "treated");
        COMPARE_NEAR(number(strata[1], "effect") - number(strata[0], "effect"), number(best, "beta"), 1e-5);
        const test::Outcome wrong = run_interloci(
            {"gxe", "--bfile", bfile, "--covar", covar, "--exposure", "dose", "--out", path("no")});
        VERIFY_STATUS(wrong, 2);
        VERIFY_CONTAINS(wrong.errors, "Choose among 'age', 'arm'");

        VERIFY_STATUS(test_list(bfile, "rs2 rs25\n", "out", {"--covar", covar, "--split-by", "arm"}), 0);
        const test::Rows split = read_rows(path("out/finding_strata.tsv"));
        QVERIFY(number(split[0], "effect_low") > 0.3 && number(split[1], "effect_low") < 0 &&
                number(split[1], "effect_high") > 0);
        // For two groups, Cochran's test is that of their difference.
        const auto variance_of = [](const Row& row) {
            return std::pow((number(row, "effect_high") - number(row, "effect")) / 1.959964, 2);
        };
        const double deviate = (number(split[0], "effect") - number(split[1], "effect")) /
                               std::sqrt(variance_of(split[0]) + variance_of(split[1]));
        QVERIFY2(deviate > 2.5, std::to_string(deviate).c_str());
        COMPARE_NEAR(number(split[0], "p_heterogeneity"), std::erfc(deviate / std::numbers::sqrt2), 1e-4);
    }

    void cohorts_are_joined_alike_whichever_alleles_and_strands_they_use() {
        const char* list = "rs2 rs25\nrs10 rs15 rs20\nrs0 rs1\n";
        Dataset second = planted(2);
        VERIFY_STATUS(test_list(save(planted(1), "a"), list, "first"), 0);
        VERIFY_STATUS(test_list(save(second, "b"), list, "second"), 0);
        for (const Index snp : {2, 15}) {
            second.genotypes.swap_alleles(snp);
            std::swap(second.variants[snp].counted_allele, second.variants[snp].other_allele);
        }
        for (Variant& variant : second.variants) {
            for (std::string* allele : {&variant.counted_allele, &variant.other_allele}) {
                *allele = std::string(1, "TGCA"[std::string_view("ACGT").find(*allele)]);
            }
        }
        second.variants[0].counted_allele = "CT";
        VERIFY_STATUS(test_list(save(second, "c"), list, "turned", {"--keep-allele-order"}), 0);
        VERIFY_STATUS(run_interloci({"share", path("turned"), "--out", path("shared")}), 0);
        QVERIFY(!fs::exists(path("shared/runs")));
        VERIFY_STATUS(run_interloci({"meta", path("first"), path("second"), "--out", path("plain")}), 0);
        const test::Outcome outcome =
            run_interloci({"meta", path("first"), path("shared"), "--out", path("joined")});
        VERIFY_CONTAINS(outcome.errors, "a SNP has other alleles in it");
        for (const char* snps : {"rs2,rs25", "rs10,rs15,rs20"}) {
            for (const char* column : {"cohorts", "n", "effect", "effect_low", "p", "p_heterogeneity"}) {
                COMPARE_NEAR(number(row_of(path("joined/meta.tsv"), snps), column),
                             number(row_of(path("plain/meta.tsv"), snps), column), 1e-4);
            }
        }
        QCOMPARE(row_of(path("joined/meta.tsv"), "rs0,rs1").at("cohorts"), "1");
        // The alleles of most cohorts count, whichever comes first.
        VERIFY_STATUS(test_list(save(planted(3), "e"), list, "third"), 0);
        VERIFY_STATUS(
            run_interloci({"meta", path("shared"), path("first"), path("third"), "--out", path("three")}), 0);
        QCOMPARE(row_of(path("three/meta.tsv"), "rs0,rs1").at("cohorts"), "2");

        VERIFY_STATUS(search(path("a"), {"--order", "2"}), 0);
        VERIFY_CONTAINS(run_interloci({"meta", path("run"), path("second"), "--out", path("no")}).errors,
                        "not those of a list");
        VERIFY_CONTAINS(run_interloci({"meta", path("first"), path("first"), "--out", path("no")}).errors,
                        "the same samples");
        VERIFY_STATUS(run_interloci({"meta", path("first"), "--out", path("no")}), 2);
    }

    void a_part_of_a_cohort_neither_confirms_it_nor_is_joined_with_it() {
        const Dataset data = planted(1);
        const std::string bfile = save(data, "d");
        std::string half;
        for (const Sample& sample : std::span(data.samples).first(700)) {
            half += sample.family_id + ' ' + sample.id + '\n';
        }
        const std::string keep = folder_->write("half.txt", half);
        VERIFY_STATUS(test_list(bfile, "rs2 rs25\n", "whole"), 0);
        VERIFY_STATUS(test_list(bfile, "rs2 rs25\nrs0 rs1\n", "half", {"--keep", keep}), 0);
        VERIFY_CONTAINS(run_interloci({"meta", path("whole"), path("half"), "--out", path("no")}).errors,
                        "or some of them");
        VERIFY_CONTAINS(run_interloci({"replicate", path("whole"), "--bfile", bfile, "--keep", keep}).errors,
                        "can confirm nothing");
    }

    void a_shared_copy_has_no_effect_that_rests_on_one_carrier() {
        Dataset data = planted(1);
        std::string table = "IID arm\n";
        for (std::size_t sample = 0; sample < data.samples.size(); ++sample) {
            table += data.samples[sample].id + (sample % 2 == 1 ? " treated\n" : " placebo\n");
            if (sample % 2 == 1) {
                data.genotypes.set_call(12, sample, sample == 1 ? 1 : 0);
            }
        }
        VERIFY_STATUS(
            run_interloci({"gxe", "--bfile", save(data, "d"), "--covar", folder_->write("covar.txt", table),
                           "--exposure", "arm", "--out", path("gxe")}),
            0);
        VERIFY_STATUS(run_interloci({"share", path("gxe"), "--out", path("shared")}), 0);
        VERIFY_CONTAINS(read_file(path("gxe/gxe_strata.tsv")), "rs12\tarm\ttreated");
        const std::string shared = read_file(path("shared/gxe_strata.tsv"));
        VERIFY_CONTAINS(shared, "rs12\tarm\tplacebo");
        QVERIFY(shared.find("rs12\tarm\ttreated") == std::string::npos);
    }
};

QTEST_GUILESS_MAIN(QuestionsTest)
#include "questions_test.moc"
