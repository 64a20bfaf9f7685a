#include "core/io/genotype_files.h"

#include <algorithm>
#include <array>

#include "core/base/input_file.h"
#include "core/base/text.h"
#include "core/io/text/text_file.h"
#include "tests/core/io/writers/format_writers.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

using Strings = std::vector<std::string>;
using Files = std::vector<std::pair<std::string, std::string>>;

/// Reads the first of the files.
test::ReadOutcome read_files(const Files& files, GenotypeRequest request = {}) {
    const test::ScratchFolder folder;
    for (const auto& [name, bytes] : files) {
        folder.write(name, bytes);
    }
    request.path = folder.path(files.front().first);
    return test::try_reading(request);
}

/// The calls, or else why there are none.
std::string calls_in(const test::ReadOutcome& outcome) {
    return outcome.refusal + join(test::spelled_calls(outcome.data.dataset), "; ");
}

Files vcf_of(const std::string& records) {
    return {{"d.vcf", "##fileformat=VCFv4.2\n#CHROM\tPOS\tID\tREF\tALT\tQUAL\tFILTER\tINFO\tFORMAT\ta\tb\n" +
                          records}};
}

std::string record(const std::string& id, const std::string& alt, const std::string& calls) {
    return "chr1\t5\t" + id + "\tA\t" + alt + "\t.\t.\t.\t" + calls + "\n";
}

constexpr const char* two_samples = "f a 0 0 1 2\nf b 0 0 2 1\n";
constexpr const char* oxford_samples =
    "ID_1 ID_2 missing age y z\n0 0 0 C B P\na a 0 50 1 0.5\nb b 0 60 1 NA\n";

fs::path shared_format(const std::string& name) {
    return test::shared_data("test-only/formats/" + name);
}

}  // namespace

class GenotypeFilesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void an_unknown_type_of_column_is_named_in_the_sample_file() {
        const test::ScratchFolder folder;
        folder.write("d.sample", "ID_1 ID_2 missing y\n0 0 0 Q\na a 0 1\n");
        VERIFY_CONTAINS(test::try_reading({folder.write("d.gen", "1 rs1 5 A C 1 0 0\n")}).refusal,
                        "d.sample, line 2");
    }

    void a_cut_file_of_any_form_is_refused_by_name() {
        const Dataset study = test::random_study(30, 41, 1);
        for (const std::string& form : test::form_names()) {
            for (const char* compression : {"", ".gz", ".bgz", ".zst", ".bz2", ".xz"}) {
                const test::ScratchFolder folder;
                const fs::path path = test::write_form(study, form, folder.path("d"), compression);
                const std::size_t size = fs::file_size(path);
                // A bgzip file's last 28 bytes are its end marker.
                for (const std::size_t kept :
                     {size - 5, size - 28, size / 2 + 1, std::size_t{9}, std::size_t{0}}) {
                    fs::resize_file(path, kept);
                    VERIFY_CONTAINS(test::try_reading({path}).refusal, "3: " + folder.path("d.").string());
                    VERIFY_CONTAINS(test::try_reading({path}).refusal, path.filename().string());
                }
            }
        }
    }

    void a_changed_byte_in_a_compressed_file_is_noticed() {
        const test::ScratchFolder folder;
        for (const char* compression : {".gz", ".bgz", ".bz2", ".xz"}) {
            const fs::path path =
                test::write_form(test::random_study(30, 41, 1), "raw", folder.path("d"), compression);
            std::string bytes = read_file(path);
            bytes[bytes.size() / 2] ^= 4;
            VERIFY_CONTAINS(test::try_reading({folder.write(path.filename().string(), bytes)}).refusal,
                            "3: " + path.string());
        }
    }

    void members_of_a_compressed_file_follow_each_other() {
        const test::ScratchFolder folder;
        for (const std::string& name : Strings{"t.gz", "t.bgz", "t.zst", "t.bz2", "t.xz"}) {
            test::write_file(folder.path(name), "a line\n");
            const std::string member = read_file(folder.path(name));
            QCOMPARE(read_text(folder.write("twice", member + member)), "a line\na line\n"s);
        }
    }

    void faults_are_refused_by_line_and_cause() {
        const std::pair map{"d.map"s, "1 rs1 0 1\n1 rs2 0 2\n"s};
        const std::string raw = "FID IID PAT MAT SEX PHENOTYPE rs1_A\n";
        const std::vector<std::pair<Files, std::string>> faults{
            {{{"d.ped", "f a 0 0 1 2 A A C\n"}, map},
             "d.ped, line 1: The line has 9 columns, where the 2 SNPs in d.map"},
            {{{"d.ped", "f a 0 0 1 2 A C\n"}, map}, "line 1: The line has 8 columns"},
            {{{"d.ped", "f a 0 0 1 2 A A C 0\n"}, map},
             "line 1: The call 'C 0' for the SNP 'rs2' is half missing"},
            {{{"d.ped", "f a 0 0 1 2 AA CCC\n"}, map}, "'CCC' for the SNP 'rs2' is not two letters"},
            {{{"d.ped", "f a 0 0 1 2 A A C C\n"}}, "d.map: The file does not exist"},
            {{{"d.ped", "f a 0 0 1 2 A A C C\n"}, {"d.map", "1 rs1 0 1\n1 rs2 0\n"}}, "d.map, line 2"},
            {{{"d.ped", "f a 0 0 1 2 A A C C\n"}, {"d.map", "1 rs1 0 x\n1 rs2 0 2\n"}}, "d.map, line 1"},
            {{{"d.tped", "1 rs1 0 x A A C C\n"}, {"d.tfam", two_samples}},
             "d.tped, line 1: The position 'x'"},
            {{{"d.tped", "1 rs1 0 1 A C G G\n"}, {"d.tfam", two_samples}},
             "Every SNP has more than two alleles"},
            {{{"d.gen", "1 rs1 1 A C 1 0 0 0 2 0\n"}, {"d.sample", oxford_samples}},
             "line 1: '2' is not a probability"},
            {{{"d.gen", "1 rs1 1 A C 1 0 0\n"}, {"d.sample", oxford_samples}},
             "the 2 samples in d.sample call for 11"},
            {{{"d.raw", raw + "f a 0 0 1 2 3\n"}}, "line 2: The SNP 'rs1' has the value '3'"},
            {{{"d.raw", "rs1 rs2\n0 1\n"}}, "line 1: The header does not begin FID IID"},
            {{{"d.txt", "N0 N1 Class\n0 1 1\n0 0.5 0\n"}},
             "line 3: 'N1' has the value '0.5', which is not a genotype"},
            {{{"d.txt", "N0,N1,Class\n0,1,1\n#REF!,0,0\n"}}, "line 3: 'N0' has the value '#REF!'"},
            {{{"d.txt", "N0 N1 N2\n0 1 1\n"}}, "No header names a column of traits"},
            {{{"d.txt", "Dear colleague,\n"}}, "in no genotype format"},
            {{{"d.bgen", "1234567890123456bgen"}}, "does not read BGEN"},
            {{{"d.xlsx", "PK\x03\x04"}}, "workbook"},
            {{{"d.bcf", "BCF\2\2\xFF\xFF\xFF\x7F##"}}, "The header claims 2,147,483,647 bytes"},
            {vcf_of(record("x", "C", "GT\t0/0")), "d.vcf, line 3: The line has 10 columns"},
            {vcf_of(record("x", "C", "GT\t0/0\t0/2")),
             "line 3: Record 1 has a call for an allele that it does not list"},
            {vcf_of(record("x", "C", "GT\t0/0\t0/1/1")), "more than two alleles"},
            {vcf_of(record("x", "C", "GT\t0/0\tA/C")), "line 3: The line is not a sound VCF record"},
            {vcf_of(record("x", "C", "DS\t0.1\t1.9")), "has no calls (GT)"},
            {vcf_of(""), "holds no SNP"},
        };
        for (const auto& [files, message] : faults) {
            const std::string refusal = read_files(files).refusal;
            VERIFY_CONTAINS(refusal, message);
            QVERIFY(refusal.starts_with("3: "));
        }
    }

    void a_pgen_header_must_agree_with_its_companions_and_its_size() {
        const test::ScratchFolder folder;
        const fs::path path = test::write_form(test::random_study(5, 9, 1), "pgen", folder.path("d"));
        const std::string sound = read_file(path);
        const auto refusal = [&](std::size_t place, const std::string& bytes) {
            return test::try_reading(
                       {folder.write("d.pgen", std::string(sound).replace(place, bytes.size(), bytes))})
                .refusal;
        };
        VERIFY_CONTAINS(refusal(3, "\xFF\xFF\xFF\xFF"), "claims 4,294,967,295 SNPs, but d.pvar lists 5");
        VERIFY_CONTAINS(refusal(7, "\x0A"), "claims 10 samples, but d.psam lists 9");
        VERIFY_CONTAINS(refusal(2, "\x04"), "claims 5 records, which take at least 207 bytes");
        VERIFY_CONTAINS(refusal(2, "\x7F"), "unknown storage mode");
        VERIFY_CONTAINS(refusal(sound.size(), "x"), "goes on after its last record");
    }

    void vcf_calls_of_every_kind() {
        const auto read =
            read_files(vcf_of(record("haploid", "C", "GT\t1\t0") + record("many", "C,G", "GT\t0/2\t1/1") +
                              record("half", "C", "GT:DP\t0/.:3\t.") + record(".", ".", "GT\t0|0\t./.")));
        QCOMPARE(calls_in(read), "haploid CC AA; half 00 00; 1:5 AA 00"s);
        VERIFY_CONTAINS(read.notices, "1 SNP with more than two alleles (multiallelic); the first is 'many'");
        VERIFY_CONTAINS(read.notices, "1 call with one allele unknown");
        VERIFY_CONTAINS(read.data.trait_problems.at("PHENO").message(), "holds no trait");
    }

    void ped_alleles_and_maps_of_every_kind() {
        const auto read = read_files(
            {{"d.ped", "# made by hand\nf a 0 0 1 2 1 3 A A AT A G G\r\nf b 0 0 2 1 3 3 C C A A T C\r\n"},
             {"d.map", "1 digits 5\n1 marked -5\n1 indel 7\n1 three 8\n"}});
        QCOMPARE(calls_in(read), "digits 13 33; indel AAT AA"s);
        QCOMPARE(read.data.dataset.variants[1].counted_allele, "AT"s);
        QCOMPARE(read.data.dataset.variants[1].pos, 7);
    }

    void raw_columns_and_dosages() {
        const auto read = read_files({{"d.raw",
                                       "FID IID PAT MAT SEX PHENOTYPE a_1_G a_1_HET HET_T\n"
                                       "f a 0 0 1 2 1 1 1.95\nf b 0 0 2 1 NA NA 0.5\n"}});
        QCOMPARE(calls_in(read), "a_1 0G 00; HET TT 00"s);
        VERIFY_CONTAINS(read.notices, "1 dosage as missing");
    }

    void oxford_scores_traits_and_chromosomes() {
        const Files files{{"d.chr7.gen", "A-1 --- 9 A C 0.8 0.2 0 0 0 0.9\n--- 3:5 5 A C 0 0 0 0.5 0.5 0\n"},
                          {"d.sample", oxford_samples}};
        const auto read = read_files(files);
        QCOMPARE(calls_in(read), "A-1 00 CC; 3:5 00 00"s);
        QCOMPARE(calls_in(read_files(files, {.path = {}, .min_score = 0})), "A-1 AA CC; 3:5 00 00"s);
        const Dataset& data = read.data.dataset;
        QCOMPARE(data.variants[0].chrom + data.variants[1].chrom, "73"s);
        QCOMPARE(data.traits[0].values, std::vector<double>({1, 1}));
        QCOMPARE(data.traits[1].values[0], 0.5);
        VERIFY_CONTAINS(read.notices, "1 covariate, such as 'age'. None is adjusted for");
    }

    void tables_in_any_dress_give_the_same_study() {
        for (const char* text : {
                 "N0\tP1\tClass\n0\t1\t1\n2\tNA\t0\n",
                 "\xEF\xBB\xBFRun 7\r\n\r\nN0;P1;class\r\n0,0;1;1\r\n2;;0\r\n;;\r\n",
                 "\"Response\" \"N0\" \"P1\"\n\"1\" 1 0 1\n\"2\" 0 2 NA\n",
                 ",N0,P1,target\n0,0,1.0,True\n1,2,,False\n",
                 "N0 P1 Class\n- - -\n# Cases\n0 1 1\n2 NA 0\n",
                 "VarSam,1,0\nN0,0,2\nP1,1,NA\n",
             }) {
            const auto read = read_files({{"d.txt", text}});
            QCOMPARE(calls_in(read), "N0 AA BB; P1 AB 00"s);
            QCOMPARE(read.data.dataset.traits[0].values, std::vector<double>({1, 0}));
        }
        const auto named =
            read_files({{"d.csv", "height,N0\n1.75,0\n1.6,2\n"}}, {.path = {}, .trait_names = {"height"}});
        QCOMPARE(named.data.dataset.traits[0].values, std::vector<double>({1.75, 1.6}));
    }

    void a_fileset_is_found_from_any_of_its_files() {
        const test::ScratchFolder folder;
        const Dataset study = test::random_study(4, 5, 1);
        for (const char* form : {"bed", "pgen", "ped", "tped", "gen"}) {
            test::write_form(study, form, folder.path("d"));
        }
        for (const auto& [name, calls] : Files{{"", "d.bed"},
                                               {"d", "d.bed"},
                                               {"d.fam", "d.bed"},
                                               {"d.psam", "d.pgen"},
                                               {"d.map", "d.ped"},
                                               {"d.tfam", "d.tped"},
                                               {"d.sample", "d.gen"}}) {
            QCOMPARE(test::try_reading({folder.path(name)}).data.calls_file.filename().string(), calls);
        }
        for (const char* form : {"vcf", "bcf", "raw", "gen"}) {
            fs::rename(test::write_form(study, form, folder.path("e")), folder.path("e.dat"));
            QCOMPARE(test::spelled_calls(test::try_reading({folder.path("e.dat")}).data.dataset),
                     test::spelled_calls(study));
        }
        test::write_form(study, "bed", folder.path("other"));
        VERIFY_CONTAINS(test::try_reading({folder.path()}).refusal,
                        "more than one study, such as d.bed and other.bed");
        VERIFY_CONTAINS(test::try_reading({folder.path("none")}).refusal, "none: The file does not exist");
        VERIFY_CONTAINS(test::try_reading({.path = folder.path("d.bed"), .min_score = 0.5}).refusal,
                        "2: --min-score has no effect");
    }

    void a_like_name_is_not_read_for_the_one_given() {
        const test::ScratchFolder folder;
        const Dataset study = test::random_study(4, 5, 1);
        for (const char* prefix : {"d.vcf", "e_2", "chr10", "chr11"}) {
            test::write_form(study, "bed", folder.path(prefix));
        }
        const fs::path vcf = test::write_form(study, "vcf", folder.path("d"));
        QCOMPARE(test::try_reading({vcf}).data.calls_file, vcf);
        for (const char* absent : {"e", "chr1"}) {
            VERIFY_CONTAINS(test::try_reading({folder.path(absent), GenotypeFormat::Bed}).refusal,
                            "does not exist");
        }
    }

    void parts_must_share_their_samples_and_no_snp() {
        const test::ScratchFolder folder;
        Dataset study = test::random_study(4, 5, 1);
        test::write_form(study, "bed", folder.path("d_chr1"));
        test::write_form(study, "bed", folder.path("d_chr2"));
        VERIFY_CONTAINS(test::try_reading({folder.path("d")}).refusal,
                        "The SNP 'rs_0' is also in d_chr2.bed");
        VERIFY_CONTAINS(test::try_reading({folder.path("d_chr1")}).notices, "Only d_chr1.bed is read");
        study.samples[2].id = "other";
        test::write_form(study, "bed", folder.path("d_chr2"));
        VERIFY_CONTAINS(test::try_reading({folder.path("d")}).refusal,
                        "d_chr2.fam: The file lacks the sample 's2'");
    }

    void every_form_reports_progress_and_can_be_cancelled() {
        const Dataset study = test::random_study(300, 1000, 1);
        for (const std::string& form : test::form_names()) {
            const test::ScratchFolder folder;
            const fs::path path = test::write_form(study, form, folder.path("d"));
            Cancellation stop;
            Reading reading({.sink = [&](const ProgressEvent& /*event*/) { stop.request(); },
                             .cancellation = &stop,
                             .step = "qc"});
            const auto problem = test::problem_of([&] { read_genotypes({path}, reading); });
            QVERIFY2(problem && problem->status == ExitStatus::Interrupted, form.c_str());
        }
    }

    void files_from_other_tools() {
        REQUIRE_FILE(shared_format("pgen"));
        const std::vector<std::pair<std::string, std::array<std::size_t, 2>>> sizes{
            {"pgen", {482, 2504}},
            {"vcf/Hipster.vcf.bgz", {506, 2504}},
            {"ped_map/sample.ped.gz", {20, 120}},
            {"oxford/EUR_subset.impute2.chr22last100.gz", {100, 379}},
            {"tables/cran_mdr1.txt.gz", {25, 250}},
            {"tables/gametes_missing_NA.tsv.gz", {20, 1600}},
            {"tables/pmlb_3way_target.tsv.gz", {20, 1600}},
        };
        for (const auto& [name, size] : sizes) {
            const auto read = test::try_reading({shared_format(name)});
            QCOMPARE(read.refusal, ""s);
            QCOMPARE(read.data.dataset.variants.size(), size[0]);
            QCOMPARE(read.data.dataset.samples.size(), size[1]);
        }
        const auto dataset_in = [](const char* name) {
            return test::try_reading({shared_format(name)}).data.dataset;
        };
        const Dataset table = dataset_in("tables/GAMETES_Example_Output.txt");
        const Dataset turned = dataset_in("tables/bitepi_GAMETES_Example_Output.epi.csv");
        QVERIFY(table.genotypes.snp_count() == 100 && table.genotypes == turned.genotypes);
        QCOMPARE(table.traits[0].values, turned.traits[0].values);
        VERIFY_CONTAINS(
            test::try_reading({shared_format("tables/gametes_mixed_not_genotypes.tsv.gz")}).refusal,
            "line 2: 'N4' has the value '40.2703262977877', which is not a genotype");
    }
};

QTEST_GUILESS_MAIN(GenotypeFilesTest)
#include "genotype_files_test.moc"
