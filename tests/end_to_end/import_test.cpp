#include <QProcess>
#include <QStandardPaths>
#include <algorithm>
#include <array>
#include <csignal>

#include "core/base/input_file.h"
#include "core/base/installation.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/io/plink/plink_binary.h"
#include "tests/core/io/writers/format_writers.h"
#include "tests/support/program.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace std::string_literals;
using test::read_rows;
namespace fs = std::filesystem;

#define REQUIRE_PLINK()                                                               \
    REQUIRE_TOOL(!QStandardPaths::findExecutable("plink1.9").isEmpty(), "PLINK 1.9"); \
    REQUIRE_TOOL(!QStandardPaths::findExecutable("plink2").isEmpty(), "PLINK 2")

namespace {

using Strings = std::vector<std::string>;

/// Runs commands whose words are parted by spaces, with @ for its folder.
struct Workplace {
    test::ScratchFolder folder;

    Strings words(std::string_view command) const {
        Strings parts;
        for (const std::string_view word : split(command, ' ')) {
            parts.push_back(word.starts_with('@') ? folder.path(word.substr(1)).string() : std::string(word));
        }
        return parts;
    }

    /// The exit status, a colon, and what was said.
    std::string interloci(std::string_view command) const {
        const test::Outcome outcome = test::run_interloci(words(command));
        return std::to_string(outcome.status) + ": " + outcome.errors;
    }

    bool plink(const std::string& version, const std::string& command) const {
        return test::run_program("plink" + version, words(command + " --threads 1 --memory 700")).status == 0;
    }

    std::string file(std::string_view name) const { return read_file(folder.path(name)); }
    Dataset fileset(std::string_view prefix) const {
        return read_plink(plink_files(folder.path(prefix)), {});
    }
    void write(const Dataset& study, std::string_view form, const std::string& compression = "") const {
        test::write_form(study, form, folder.path("d"), compression);
    }
};

/// Rare SNPs, and copies and mirror images of their neighbours, so that plink2 stores them in all its ways.
Dataset study_with_linkage(std::size_t snps, std::size_t samples) {
    Dataset study = test::random_study(snps, samples, samples);
    Random random(1);
    for (std::size_t snp = 0; snp < snps; ++snp) {
        const std::size_t kind = snp % 10;
        for (std::size_t sample = 0; sample < samples && kind > 0 && kind < 7; ++sample) {
            if (random.below(25) > 0) {
                const std::uint8_t before = study.genotypes.call(snp - 1, sample);
                const std::array<int, 7> calls{0,
                                               before,
                                               before == missing_call ? before : 2 - before,
                                               0,
                                               2,
                                               missing_call,
                                               static_cast<int>(random.below(2))};
                study.genotypes.set_call(snp, sample, calls.at(kind));
            }
        }
    }
    return study;
}

}  // namespace

#define VERIFY_DONE(said) QVERIFY2((said).starts_with("0: "), #said)

class ImportTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void every_form_of_one_study_imports_to_the_same_files() {
        const fs::path same = test::shared_data("test-only/formats/same_data");
        REQUIRE_FILE(same);
        const Workplace place;
        fs::copy(same, place.folder.path());
        for (const std::string& input : Strings{
                 "--bfile @d", "--file @d", "--file @d_compound", "--tfile @d", "--pfile @d",
                 "--vcf @d.vcf.gz", "--gen @d.gen --sample @d.sample", "--raw @d.raw", "--raw @d_AD.raw"}) {
            VERIFY_DONE(place.interloci("import --out @new " + input));
            QVERIFY2(place.file("new.bed") == place.file("d.bed"), input.c_str());
            QVERIFY2(input.starts_with("--raw") || place.file("new.bim") == place.file("d.bim"),
                     input.c_str());
            QVERIFY2(input.starts_with("--vcf") || place.file("new.fam") == place.file("d.fam"),
                     input.c_str());
        }
    }

    void what_either_plink_writes_is_read_as_it_was() {
        REQUIRE_PLINK();
        const Workplace place;
        const Dataset study = study_with_linkage(60, 90);
        place.write(study, "bed");
        const std::vector<std::array<std::string, 3>> exports{{"1.9", "--recode", "ped"},
                                                              {"1.9", "--recode tab", "ped"},
                                                              {"1.9", "--recode compound-genotypes", "ped"},
                                                              {"1.9", "--recode transpose", "tped"},
                                                              {"1.9", "--recode oxford gen-gz", "gen.gz"},
                                                              {"1.9", "--recode vcf bgz", "vcf.gz"},
                                                              {"1.9", "--recode AD include-alt", "raw"},
                                                              {"2", "--make-pgen", "pgen"},
                                                              {"2", "--make-pgen vzs", "pgen"},
                                                              {"2", "--make-pgen format=2", "pgen"},
                                                              {"2", "--export bcf", "bcf"},
                                                              {"2", "--export vcf", "vcf"},
                                                              {"2", "--export oxford-v2", "gen"},
                                                              {"2", "--export oxford", "gen"},
                                                              {"2", "--export A include-alt", "raw"},
                                                              {"2", "--export ped", "ped"},
                                                              {"2", "--export tped", "tped"}};
        int number = 0;
        for (const auto& [version, command, ending] : exports) {
            const std::string prefix = "form" + std::to_string(++number);
            QVERIFY2(place.plink(version, std::string(command).append(" --bfile @d --out @").append(prefix)),
                     command.c_str());
            const auto read = test::try_reading({place.folder.path(prefix).replace_extension(ending)});
            QCOMPARE(read.refusal, ""s);
            QVERIFY2(test::spelled_calls(read.data.dataset) == test::spelled_calls(study), command.c_str());
        }
    }

    void every_kind_of_pgen_record_is_decoded() {
        REQUIRE_PLINK();
        // Around the counts at which a sample's number takes another byte, and past one block of SNPs.
        for (const auto& [snps, samples] :
             {std::pair(50, 255), {50, 256}, {50, 257}, {20, 65'536}, {66'000, 33}}) {
            const Workplace place;
            const Dataset study = study_with_linkage(snps, samples);
            place.write(study, "bed");
            QVERIFY(place.plink("2", "--bfile @d --make-pgen --out @p"));
            const auto read = test::try_reading({place.folder.path("p.pgen")});
            QCOMPARE(read.refusal, ""s);
            QVERIFY(read.data.dataset.genotypes == study.genotypes);
        }
    }

    void phased_multiallelic_and_dosage_records_give_plinks_hard_calls() {
        REQUIRE_PLINK();
        const fs::path real = test::shared_data("test-only/formats/pgen");
        REQUIRE_FILE(real);
        const Workplace place;
        fs::copy(real, place.folder.path());
        QVERIFY(place.plink(
            "2", "--dummy 300 50 0.1 acgt dosage-freq=0.3 --seed 1 --make-pgen vzs --out @dosages"));
        for (const std::string& prefix : Strings{"chr21_phase3_start", "dosages"}) {
            QVERIFY(place.plink("2", "--pfile @" + prefix + " vzs --max-alleles 2 --make-bed --out @b"));
            QVERIFY(test::try_reading({place.folder.path(prefix)}).data.dataset.genotypes ==
                    place.fileset("b").genotypes);
        }
    }

    void plink_reads_an_import_and_would_have_written_the_same() {
        REQUIRE_PLINK();
        const Workplace place;
        Dataset study = test::random_study(300, 6, 1);  // So few samples that many SNPs have no minor allele.
        study.variants[1].chrom = "3";
        for (const char* form : {"ped", "tped"}) {
            place.write(study, form);
            const std::string input = form == "ped"s ? "--file @d" : "--tfile @d";
            VERIFY_DONE(place.interloci("import --geno 0.2 --out @ours " + input));
            QVERIFY(place.plink("1.9", "--bfile @ours --freq --out @read"));
            QVERIFY(place.plink("1.9", "--make-bed --out @sorted " + input));
            QVERIFY(place.plink("1.9", "--bfile @sorted --geno 0.2 --make-bed --out @theirs"));
            QCOMPARE(test::spelled_calls(place.fileset("ours")),
                     test::spelled_calls(place.fileset("theirs")));
            QCOMPARE(place.file("ours.fam"), place.file("theirs.fam"));
            QCOMPARE(place.fileset("ours").variants.back().centimorgans,
                     place.fileset("theirs").variants.back().centimorgans);
        }
    }

    void damaged_input_exits_with_3_and_nothing_is_written() {
        for (const std::string& form : test::form_names()) {
            for (const char* compression : {"", ".gz"}) {
                const Workplace place;
                const fs::path path = test::write_form(test::random_study(30, 41, 1), form,
                                                       place.folder.path("d"), compression);
                fs::resize_file(path, fs::file_size(path) - 5);
                const std::string said =
                    place.interloci("import --out @new/d --input @" + path.filename().string());
                QVERIFY2(said.starts_with("3: ") && !fs::exists(place.folder.path("new")), said.c_str());
                VERIFY_CONTAINS(said, path.filename().string());
            }
        }
    }

    void wrong_usage_is_refused() {
        const Workplace place;
        place.write(test::random_study(5, 10, 1), "bed");
        for (const char* options :
             {"--bfile @d --out @d", "--bfile @d --vcf @d --out @e", "--bfile @d --cases RA --out @e",
              "--input @d.bed --sample @d.fam --out @e", "--bfile @d --covar @d.fam --out @e",
              "--bfile @d"}) {
            QVERIFY2(place.interloci("import "s + options).starts_with("2: "), options);
        }
    }

    void a_stream_with_no_end_is_cancelled_and_leaves_nothing() {
        const Workplace place;
        QProcess job;
        job.start(program_path("interloci").c_str(),
                  {"import", "--wtccc", "/dev/stdin", "--out", place.folder.path("new").c_str()});
        for (int snp = 0; job.state() != QProcess::NotRunning; ++snp) {
            job.write(QByteArray("rs" + QByteArray::number(snp) + " a AC 1\n").repeated(10'000));
            job.waitForBytesWritten(-1);
            if (snp == 20) {
                ::kill(static_cast<pid_t>(job.processId()), SIGINT);
            }
            job.waitForFinished(snp < 20 ? 0 : 5);
        }
        QCOMPARE(job.exitCode(), 130);
        QVERIFY(fs::is_empty(place.folder.path()));
    }

    /// A tab-separated .fam, words for the labels, a SNP with no calls, positions whose sum passes 32 bits,
    /// and IDs that a table could take for something else.
    void what_trips_other_tools_gives_named_results() {
        const Workplace place;
        Dataset study = test::random_study(6, 400, 5);
        study.variants[0].id = "\"quoted";
        study.variants[1].id = "NA";
        std::string fam;
        for (std::size_t sample = 0; sample < study.samples.size(); ++sample) {
            fam += "f\ts" + std::to_string(sample) +
                   (sample % 2 == 0 ? "\t0\t0\t1\tcase\n" : "\t0\t0\t2\tcontrol\n");
            study.genotypes.set_call(5, sample, missing_call);
        }
        for (Variant& variant : study.variants) {
            variant.pos += 3'000'000'000;
        }
        place.write(study, "bed");
        place.folder.write("d.fam", fam);
        VERIFY_DONE(place.interloci("pairs --input @d.fam --top 100 --out @study"));
        const test::Rows pairs = read_rows(place.folder.path("study/pairs.tsv"));
        const auto pair = std::ranges::find_if(pairs, [](const auto& row) { return row.at("snp2") == "NA"; });
        QVERIFY(pair != pairs.end());
        QCOMPARE(pair->at("snp1"), "\"\"\"quoted\""s);
        QCOMPARE(pair->at("pos2"), "3000002000"s);
        QVERIFY(parse_number(pair->at("beta")) && parse_number(pair->at("se")));
        VERIFY_DONE(place.interloci("report @study"));
        const std::string said = place.interloci("qc --input @d.bed --geno 0 --out @study");
        QVERIFY2(said.starts_with("3: "), said.c_str());
        VERIFY_CONTAINS(said, "No SNP");
    }

    void a_sample_file_offers_its_traits() {
        const Workplace place;
        place.write(test::random_study(3, 2, 1), "gen");
        place.folder.write("d.sample", "ID_1 ID_2 missing y height\n0 0 0 B P\na a 0 1 1.75\nb b 0 0 1.5\n");
        VERIFY_DONE(place.interloci("import --gen @d.gen --pheno-name height --out @new"));
        QCOMPARE(place.file("new.fam"), "a a 0 0 0 1.75\nb b 0 0 0 1.5\n"s);
        VERIFY_CONTAINS(place.interloci("import --gen @d.gen --pheno-name age --out @new"),
                        "Choose among y, height");
    }
};

QTEST_GUILESS_MAIN(ImportTest)
#include "import_test.moc"
