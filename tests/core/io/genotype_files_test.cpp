#include "core/io/genotype_files.h"

#include <array>

#include "core/base/input_file.h"
#include "core/base/text.h"
#include "core/io/formats/genotype_formats.h"
#include "core/io/plink/plink_binary.h"
#include "core/io/text/text_file.h"
#include "tests/core/io/writers/format_writers.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

using Strings = std::vector<std::string>;
using Files = std::vector<std::pair<std::string, std::string>>;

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

    void a_compressed_file_with_a_cut_or_a_flipped_bit_is_refused() {
        const test::ScratchFolder folder;
        std::string text;
        for (int line = 0; line < 300; ++line) {
            text += std::to_string(line * line) + '\n';
        }
        for (const std::string& name : Strings{"t.gz", "t.bgz", "t.zst", "t.bz2", "t.xz"}) {
            test::write_file(folder.path(name), text);
            const std::string sound = read_file(folder.path(name));
            for (std::size_t place = sound.size() - 1; place > 20;
                 place -= place + 10 > sound.size() ? 1 : 13) {
                QVERIFY2(test::problem_of([&] { read_text(folder.write("cut", sound.substr(0, place))); }),
                         name.c_str());
                std::string flipped = sound;
                flipped[place] ^= 4;
                // A few bits of a header or a trailer mean nothing.
                std::string read = text;
                test::problem_of([&] { read = read_text(folder.write("flipped", flipped)); });
                QVERIFY2(read == text, name.c_str());
            }
        }
    }

    void a_compressed_file_may_have_several_members_and_padding() {
        const test::ScratchFolder folder;
        for (const std::string& name : Strings{"t.gz", "t.bgz", "t.zst", "t.bz2", "t.xz"}) {
            test::write_file(folder.path(name), "a line\n");
            const std::string member = read_file(folder.path(name));
            QCOMPARE(read_text(folder.write("twice", member + member)), "a line\na line\n"s);
            QCOMPARE(read_text(folder.write("padded", member + std::string(512, '\0'))), "a line\n"s);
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
            VERIFY_CONTAINS(test::try_reading({folder.path(absent), &bed_format()}).refusal,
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
