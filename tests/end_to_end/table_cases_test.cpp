// Trait files, covariate files and sample lists as users have reported them. The expected values are from
// least squares in numpy, or from PLINK.
#include <fmt/core.h>

#include "core/base/input_file.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "tests/support/program.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace std::string_literals;

namespace {

/// Runs `qc` on one of tests/cases. A word that begins with @ is a file of the case.
class Case {
public:
    explicit Case(std::string name) : name_(std::move(name)) {}

    test::Outcome run(std::string_view words) const {
        std::vector<std::string> arguments{"qc", "--threads", "1", "--out", folder.path("study")};
        for (const std::string_view word : split(words, ' ')) {
            arguments.push_back(word.starts_with('@')
                                    ? test::case_file(name_ + '/' + std::string(word.substr(1))).string()
                                    : std::string(word));
        }
        return test::run_interloci(arguments);
    }

    /// The SNP's sample size and effect, or else the log.
    std::string effect(std::string_view words, const std::string& snp = "m3") const {
        const test::Outcome outcome = run(words);
        for (const auto& row :
             outcome.status == 0 ? test::read_rows(folder.path("study/single.tsv")) : test::Rows()) {
            if (row.at("snp") == snp) {
                return fmt::format("{} {:.3f}", row.at("n"), parse_number(row.at("beta")).value_or(0));
            }
        }
        return outcome.errors;
    }

    std::string refusal(std::string_view words) const {
        const test::Outcome outcome = run(words);
        return outcome.status == 3 ? outcome.errors : "No refusal";
    }

    std::string saved(const std::string& name) const { return read_file(folder.path("study/" + name)); }

    test::ScratchFolder folder;

private:
    std::string name_;
};

}  // namespace

class TableCasesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void missing_codes_are_refused_until_they_are_named() {
        const Case nines("missing-999");
        VERIFY_CONTAINS(nines.refusal("--bfile @g --pheno @traits.txt"), "--missing-value=-999");
        QCOMPARE(nines.effect("--bfile @g --pheno @traits.txt --missing-phenotype -999"), "285 4.632"s);
        const std::string adjusted =
            "--bfile @g --pheno @covariate.csv --pheno-name sbp --covar @covariate.csv --covar-name age";
        VERIFY_CONTAINS(nines.refusal(adjusted), "The covariate 'age'");
        QCOMPARE(nines.effect(adjusted + " --missing-value=-999"), "285 4.660"s);

        const Case others("missing-codes-no-warning");
        VERIFY_CONTAINS(others.refusal("--bfile @g --pheno @two-codes.csv --missing-value=-999"), "-888");
        QCOMPARE(others.effect("--bfile @g --pheno @two-codes.csv --missing-value -999,-888"), "270 4.627"s);
        VERIFY_CONTAINS(others.refusal("--bfile @g --pheno @zero.csv"), "--missing-value=height:0");
        QCOMPARE(others.effect("--bfile @g --pheno @zero.csv --missing-value=height:0"), "285 4.578"s);
        QCOMPARE(others.effect("--bfile @g --pheno @zero.csv --real-value 0"), "300 4.086"s);
        VERIFY_CONTAINS(
            others.run("--bfile @g --pheno @zero.csv --missing-value 0 --continuous hieght").errors,
            "'hieght'");

        const Case biobank("ukb-negative-answer-codes");
        VERIFY_CONTAINS(biobank.refusal("--bfile @g --pheno @traits.csv"), "--missing-value=-3,-1");
        VERIFY_CONTAINS(biobank.run("--bfile @g --pheno @traits.csv --missing-value=-1,-3").errors,
                        "220 cases");
    }

    void a_trait_inside_the_genotype_files_takes_the_same_options() {
        const Case study("score-0-1-2");
        const std::string prefix = study.folder.path("g");
        std::filesystem::copy(test::case_file("score-0-1-2/g.bed"), prefix + ".bed");
        std::filesystem::copy(test::case_file("score-0-1-2/g.bim"), prefix + ".bim");
        const auto write_fam = [&](const char* traits) {
            std::string fam;
            for (const auto& row : test::read_rows(test::case_file(traits), ',')) {
                fam += fmt::format("0 {} 0 0 0 {}\n", row.at("IID"), row.rbegin()->second);
            }
            study.folder.write("g.fam", fam);
        };
        write_fam("score-0-1-2/traits.csv");
        QCOMPARE(study.effect("--bfile " + prefix + " --trait-type quantitative"), "300 0.625"s);
        QVERIFY(study.effect("--bfile " + prefix).starts_with("150 "));
        write_fam("missing-codes-no-warning/two-codes.csv");
        VERIFY_CONTAINS(study.refusal("--bfile " + prefix), "g.fam, line 4");
        QVERIFY(study.effect("--bfile " + prefix + " --missing-value=-999,-888").starts_with("270 "));
    }

    void scores_and_categories_are_read_as_such() {
        const Case score("score-0-1-2");
        VERIFY_CONTAINS(score.refusal("--bfile @g --pheno @traits.csv --model linear"), "--trait-type");
        QCOMPARE(score.effect("--bfile @g --pheno @traits.csv --trait-type quantitative"), "300 0.625"s);

        const Case centres("centre-coded-as-number");
        const std::string adjusted =
            "--bfile @g --pheno @traits.csv --pheno-name bmi --covar @traits.csv --covar-name centre";
        QCOMPARE(centres.effect(adjusted), "600 -0.014"s);
        QCOMPARE(centres.effect(adjusted + " --continuous centre"), "600 1.184"s);
        VERIFY_CONTAINS(
            Case("oxford-sample-types").effect("--gen @d.gen --covar @d.sample --covar-name centre", "a2"),
            " 0.208");
        VERIFY_CONTAINS(Case("covariate-none").run("--file @d --covar @cov.txt").errors, "32 samples");
        VERIFY_CONTAINS(
            Case("plink-syntax").run("--file @d --covar @cov.txt --covar-name age,PC1-PC3").errors,
            "Adjusting for age, PC1, PC2, PC3.");
    }

    void rows_join_the_right_samples() {
        const Case counter("id-column-is-row-number");
        VERIFY_CONTAINS(counter.refusal("--bfile @g --pheno @traits.csv"), "--id-column Taxa");
        QCOMPARE(counter.effect("--bfile @g --pheno @traits.csv --id-column Taxa"), "300 4.636"s);
        QCOMPARE(counter.effect("--bfile @named --pheno @named.csv"), "300 4.636"s);
        VERIFY_CONTAINS(counter.run("--bfile @named --pheno @named.csv --id-column Lien").errors, "'Lien'");
        QCOMPARE(Case("r-mangled-names").effect("--bfile @g --pheno @traits.csv"), "300 4.636"s);
        QCOMPARE(Case("r-write-table").effect("--bfile @g --pheno @row-numbers.txt"), "300 4.636"s);
        QCOMPARE(Case("r-write-table").effect("--bfile @g --pheno @row-names.txt --pheno-name height"),
                 "300 4.636"s);
        VERIFY_CONTAINS(Case("vcf-family-ids").run("--vcf @d.vcf --pheno @traits.txt").errors, "12 samples");
        VERIFY_CONTAINS(Case("vcf-family-ids").run("--vcf @imputed.vcf --pheno @traits2.txt").errors,
                        "12 samples");
    }

    void columns_with_two_readings_are_refused() {
        const Case study("missing-999");
        std::string table = "IID sex status farmno change\n";
        const std::string fam = read_file(test::case_file("missing-999/g.fam"));
        int row = 0;
        for (const std::string_view line : split(fam, '\n')) {
            if (!line.empty()) {
                table += fmt::format("{} {} {} {} {}\n", split(line, ' ').at(1), 1 + row % 2,
                                     row % 100 == 7 ? 3 : 1 + row / 2 % 2, 1 + row % 5, row % 23 - 11);
                ++row;
            }
        }
        const std::string file = study.folder.write("t.txt", table).string();
        const std::string input = "--bfile @g --pheno " + file;
        VERIFY_CONTAINS(study.refusal(input), "--pheno-name");
        VERIFY_CONTAINS(study.refusal(input + " --pheno-name status"), "--missing-value");
        VERIFY_CONTAINS(study.run(input + " --pheno-name status --missing-value=3").errors, "297 samples (");
        VERIFY_CONTAINS(study.refusal(input + " --pheno-name sex --covar-name farmno --covar " + file),
                        "--categorical farmno");
        const test::Outcome imported = test::run_interloci(
            {"import", "--bfile", test::case_file("missing-999/g"), "--pheno", file, "--pheno-name", "change",
             "--real-value=-9", "--out", study.folder.path("copy")});
        VERIFY_STATUS(imported, 3);
        VERIFY_CONTAINS(imported.errors, "means missing in a .fam");
    }

    void x_without_a_chromosome_passes_the_default_filters() {
        const Case study("missing-999");
        std::string raw = "FID IID PAT MAT SEX PHENOTYPE x_A faulty_A";
        constexpr int sound_snps = 30;
        for (int snp = 0; snp < sound_snps; ++snp) {
            raw += fmt::format(" s{}_A", snp);
        }
        Random random(1);
        const auto allele = [&] { return random.uniform() < 0.25 ? 1 : 0; };
        for (int row = 0; row < 400; ++row) {
            const auto x = row % 2 == 0 ? 2 * allele() : allele() + allele();
            raw += fmt::format("\nf{0} i{0} 0 0 {1} {2} {3} {4}", row, 1 + row % 2, random.normal(), x,
                               2 * allele());
            for (int snp = 0; snp < sound_snps; ++snp) {
                raw += fmt::format(" {}", allele() + allele());
            }
        }
        VERIFY_STATUS(
            study.run("--default-filters --raw " + study.folder.write("d.raw", raw + '\n').string()), 0);
        VERIFY_CONTAINS(study.saved("single.tsv"), "\tx\t");
        QVERIFY(study.saved("single.tsv").find("faulty") == std::string::npos);
    }

    void a_list_of_numbers_is_read_as_plink_reads_it() {
        const Case study("remove-numeric-ids");
        const test::Outcome outcome = study.run("--file @d --remove @remove.txt --no-qc");
        VERIFY_CONTAINS(outcome.errors, "3 samples not found");
        VERIFY_CONTAINS(outcome.errors, "'7 20', '8 22', '9 26'");
        const test::Rows removed = test::read_rows(study.folder.path("study/removed_samples.tsv"));
        QCOMPARE(removed.size(), 1U);
        QCOMPARE(removed[0].at("IID"), "17"s);
        QVERIFY(study.saved("study.json").find("7 20") == std::string::npos);
    }
};

QTEST_GUILESS_MAIN(TableCasesTest)
#include "table_cases_test.moc"
