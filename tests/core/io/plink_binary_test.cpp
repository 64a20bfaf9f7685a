#include "core/io/plink/plink_binary.h"

#include <algorithm>

#include "core/base/input_file.h"
#include "core/base/installation.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/io/formats/genotype_formats.h"
#include "core/io/genotype_files.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace std::string_literals;

namespace {

using Strings = std::vector<std::string>;

Dataset random_dataset(std::size_t snps, std::size_t samples) {
    return test::as_dataset(test::random_cohort({.snps = snps, .samples = samples, .missing_rate = 0.1}));
}

/// The format's definition, a call at a time.
std::string plain_bed(const GenotypeMatrix& calls, bool by_snp) {
    constexpr std::array<unsigned, 4> code_of_call{0b11, 0b10, 0b00, 0b01};
    const std::size_t rows = by_snp ? calls.snp_count() : calls.sample_count();
    const std::size_t columns = by_snp ? calls.sample_count() : calls.snp_count();
    std::string bytes = by_snp ? "\x6C\x1B\x01"s : "\x6C\x1B\x00"s;
    for (std::size_t row = 0; row < rows; ++row) {
        for (std::size_t column = 0; column < columns; ++column) {
            if (column % 4 == 0) {
                bytes += '\0';
            }
            const std::uint8_t call = by_snp ? calls.call(row, column) : calls.call(column, row);
            bytes.back() |= static_cast<char>(code_of_call.at(call) << (2 * (column % 4)));
        }
    }
    return bytes;
}

/// A sound fileset, whose files a test then replaces.
struct Fileset {
    test::ScratchFolder folder;
    PlinkFiles files = plink_files(folder.path("data"));
    Dataset written;
    std::string warnings;

    Fileset(std::size_t snps, std::size_t samples) : written(random_dataset(snps, samples)) {
        write_plink(written, files);
    }

    Fileset& with(const std::string& ending, std::string_view bytes) {
        std::filesystem::remove(folder.path("data." + ending));  // Overwriting would wait for the disk.
        folder.write("data." + ending, bytes);
        return *this;
    }

    Dataset read() {
        return read_plink(
            files, [&](const ProgressEvent& event) { warnings += std::get<Notice>(event).text.english(); });
    }

    /// As the wizard reads it: everything but the calls.
    Dataset preview() const {
        Reading reading({.is_preview = true});
        return read_genotypes({files.bed, &bed_format()}, reading).dataset;
    }

    /// The message of the InputError that the preview alone must give.
    std::string refusal() const {
        const auto problem = test::problem_of([&] { preview(); });
        const bool is_whole = problem && problem->status == ExitStatus::BadInput && !problem->remedy.empty();
        return is_whole ? problem->message() : "not refused";
    }
};

std::string without_last_lines(const std::filesystem::path& path, std::size_t count) {
    std::string text = read_file(path);
    for (std::size_t line = 0; line < count; ++line) {
        text.resize(text.rfind('\n', text.size() - 2) + 1);
    }
    return text;
}

Strings each(const Dataset& dataset, std::string Variant::* part) {
    Strings parts(dataset.variants.size());
    std::ranges::transform(dataset.variants, parts.begin(), part);
    return parts;
}

std::string bim_with_chromosomes(const Strings& names) {
    std::string text;
    for (const std::string& name : names) {
        text += name + " rs" + std::to_string(text.size()) + " 0 1 A C\n";
    }
    return text;
}

}  // namespace

class PlinkBinaryTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void a_first_row_that_is_broken_inside_quotes_is_no_title() {
        VERIFY_CONTAINS(Fileset(3, 2).with("fam", "\"a\nb\" a 0 0 1 1\nc c 0 0 1 2\n").refusal(),
                        "data.fam, line 1");
    }

    void both_layouts_match_the_format_at_every_length() {
        for (std::size_t samples = 1; samples <= 70; ++samples) {
            Fileset set(71 - samples, samples);
            QCOMPARE(read_file(set.files.bed), plain_bed(set.written.genotypes, true));
            QVERIFY(set.read().genotypes == set.written.genotypes);
            QVERIFY(set.with("bed", plain_bed(set.written.genotypes, false)).read().genotypes ==
                    set.written.genotypes);
        }
    }

    void a_real_fileset_is_written_back_unchanged() {
        const PlinkFiles files = plink_files(resource_path("examples/mouse_hs.bim"));
        const Dataset mice = read_plink(files, {});
        QCOMPARE(mice.samples.size(), 1940U);
        QCOMPARE(mice.samples[0].id, "A048005080"s);
        QCOMPARE(mice.samples[0].sex, Sex::Female);
        QCOMPARE(mice.traits[0].values[0], 0.224992);
        QCOMPARE(mice.variants[0].pos, 3580634);
        QCOMPARE(mice.variants[0].counted_allele, "A"s);
        const test::ScratchFolder folder;
        const PlinkFiles copy = plink_files(folder.path("copy"));
        write_plink(mice, copy);
        QVERIFY(read_file(copy.bed) == read_file(files.bed));
        QVERIFY(read_file(copy.fam) == read_file(files.fam));
        QCOMPARE(each(read_plink(copy, {}), &Variant::id), each(mice, &Variant::id));
    }

    void a_prefix_may_hold_dots_and_endings_may_be_capitals() {
        const test::ScratchFolder folder;
        folder.write("old.BED", "");
        QCOMPARE(plink_files(folder.path("study.v2")).fam, folder.path("study.v2.fam"));
        QCOMPARE(plink_files(folder.path("study.")).bim, folder.path("study.bim"));
        QCOMPARE(plink_files(folder.path("old")).bed, folder.path("old.BED"));
    }

    void every_cut_of_the_bed_is_refused() {
        Fileset set(13, 21);
        const std::string bed = read_file(set.files.bed);
        for (std::size_t size = 3; size < bed.size(); ++size) {
            VERIFY_CONTAINS(set.with("bed", bed.substr(0, size)).refusal(), "cut short");
        }
        VERIFY_CONTAINS(set.with("bed", bed.substr(0, 50)).refusal(), "data.bed: The file is cut short");
        VERIFY_CONTAINS(set.with("bed", bed + "x").refusal(), "data.bed: The file is too long");
        VERIFY_CONTAINS(set.with("bed", "").refusal(), "data.bed: The file is empty");
        VERIFY_CONTAINS(set.with("bed", "chr1\t5\t9\n").refusal(), "genome regions");
        VERIFY_CONTAINS(set.with("bed", "\x6C\x1B\x10").refusal(), ".pgen");
    }

    void counts_that_disagree_blame_the_right_file() {
        Fileset snps(101, 50);
        VERIFY_CONTAINS(snps.with("bim", without_last_lines(snps.files.bim, 1)).refusal(),
                        "data.bim: The file lists 100 SNPs, but the .bed seems to hold 101");
        Fileset samples(101, 50);
        VERIFY_CONTAINS(samples.with("fam", without_last_lines(samples.files.fam, 10)).refusal(),
                        "data.fam: The file lists 40 samples, but the .bed seems to hold 49 to 52");
    }

    void a_changed_fam_is_noticed_where_the_size_still_fits() {
        Fileset shorter(101, 51);
        VERIFY_CONTAINS(shorter.with("fam", without_last_lines(shorter.files.fam, 1)).refusal(),
                        "been deleted");
        Fileset longer(101, 51);
        longer.read();
        QCOMPARE(longer.warnings, ""s);
        longer.with("fam", "new new 0 0 0 1\n" + read_file(longer.files.fam)).read();
        VERIFY_CONTAINS(longer.warnings, "no row was added");
    }

    void other_padding_is_ignored() {
        Fileset set(40, 3);
        std::string bed = read_file(set.files.bed);
        std::for_each(bed.begin() + 3, bed.end(), [](char& byte) { byte |= 0x40; });
        QVERIFY(set.with("bed", bed).read().genotypes == set.written.genotypes);
    }

    void fam_files_in_any_dress_give_the_same_samples() {
        for (const char* text : {
                 "0 a 0 0 1 2\n0 b x y 2 1\n",
                 "0\ta\t0\t0\t1\t2\r\n0\tb\tx\ty\t2\t1",
                 "0\ta\t\t0\t0\t1\t2\n0\tb\t\tx\ty\t2\t1\n",
                 "0 a\t0 0  1 2 0.5 NA\n\n0 b\tx y  2 1 0.7 3\n",
                 "Our mice\nFID,IID,PAT,MAT,SEX,PHENO\n,a,,,M,case\n,b,x,y,F,control\n",
                 "Our mice\n0;a;0.0;0.0;1.0;1\n0;b;x;y;2.0;0\n",
                 "#FID IID PAT MAT SEX PHENO1\n0 a NA NA 1 2\n0 b 0 y 2 1\n",
             }) {
            const Dataset data = Fileset(3, 2).with("fam", text).read();
            QCOMPARE(data.samples[0].family_id + data.samples[0].id + data.samples[1].id, "0ab"s);
            QVERIFY2(data.samples[0].sex == Sex::Male && data.samples[1].sex == Sex::Female, text);
            QVERIFY2(data.samples[0].is_founder && !data.samples[1].is_founder, text);
            QCOMPARE(data.traits[0].kind, TraitKind::CaseControl);
            QCOMPARE(data.traits[0].values, std::vector<double>({1, 0}));
        }
    }

    void an_unusable_fam_trait_stops_only_those_who_need_it() {
        Fileset set(3, 2);
        const auto trait_problem = [&] {
            Reading reading({});
            const GenotypeData data = read_genotypes({set.files.bed}, reading);
            return data.problem_with(data.default_trait());
        };
        QVERIFY(!trait_problem());
        set.with("fam", "f a 0 0 1 1.5\nf secret 0 0 9 tall\n");
        QVERIFY(std::isnan(set.read().traits[0].values[0]));
        VERIFY_CONTAINS(set.warnings, "sex is not 1, 2 or 0");
        QVERIFY(set.warnings.find("secret") == std::string::npos);
        VERIFY_CONTAINS(trait_problem().value_or(Problem{}).message(),
                        "data.fam, line 2: The trait 'PHENO' has the value 'tall'");
    }

    void damaged_text_files_are_refused_by_line() {
        const std::vector<std::array<std::string, 3>> faults{
            {"fam", "", "data.fam: The file is empty"},
            {"fam", "f a 0 0 1 1\n\0\0\0"s, "data.fam, line 2: The file holds binary data"},
            {"fam", "f a 0 0 1 1\nf a 0 0 2 2\n",
             "line 2: The sample 'a' of family 'f' is a duplicate of the one on line 1"},
            {"fam", "f a 0 0 1 1\nf b 0\n", "line 2: The row that begins 'f' has 3 columns"},
            {"fam", "f a 0\nf b 0 0 1 1\n", "line 1: The row that begins 'f' has 3 columns"},
            {"fam", "f a 0 0 1 1\nf b c 0 0 1 1\n", "line 2: The row has 7 columns, but line 1 has 6"},
            {"fam", "IID FID PAT MAT SEX PHENO\na f 0 0 1 1\nb f 0 0 1 1\n",
             "line 1: The header has 'IID' in column 1"},
            {"bim", "\n\n", "data.bim: The file is empty"},
            {"bim", "\x6C\x1B\x01", "data.bim: The file is a PLINK genotype file"},
            {"bim", "1 a 0 1 A C\n1 b 0 2 A", "line 2: The row that begins '1' has 5 columns"},
            {"bim", "1 a 0 1 A C\n1 b 0 12.345 A C\n", "line 2: The position '12.345' is not a whole number"},
            {"bim", "1 a 0 -1 A C\n1 b 0 -2 A C\n", "Every SNP has a negative position"},
        };
        for (const auto& [ending, text, message] : faults) {
            VERIFY_CONTAINS(Fileset(2, 2).with(ending, text).refusal(), message);
        }
    }

    void positions_mean_what_they_mean_to_plink() {
        Fileset set(6, 9);
        set.with("bim",
                 "1 a 0 0 0 C\n1 b 0 -9 A C\n1 c 0 -500 A C\n1 d 0 1e+06 AT A\n1 e 0 5000000000 A C\n1 f 0 "
                 "1,234 A C\n");
        const Dataset data = set.read();
        std::vector<std::int64_t> positions(data.variants.size());
        std::ranges::transform(data.variants, positions.begin(), &Variant::pos);
        QCOMPARE(positions, std::vector<std::int64_t>({0, 0, 1'000'000, 5'000'000'000, 1234}));
        QCOMPARE(each(data, &Variant::counted_allele), Strings({"0", "A", "AT", "A", "A"}));
        QVERIFY(data.genotypes == set.written.genotypes.select_snps(std::vector<Index>{0, 1, 3, 4, 5}));
        VERIFY_CONTAINS(set.warnings, "1 SNP with a negative position");
        QCOMPARE(each(set.preview(), &Variant::id), each(data, &Variant::id));
        QCOMPARE(set.preview().genotypes.snp_count(), 0U);
        QCOMPARE(Fileset(1, 2).with("bim", "1 a 77 A C\n").read().variants[0].pos, 77);
    }

    void each_chromosome_gets_one_spelling() {
        const Strings mixed{"chr1", "1", "01", "1.0", "X",    "23",
                            "chrx", "0", "NA", "MT",  "chrM", "scaffold_12"};
        QCOMPARE(
            each(Fileset(mixed.size(), 2).with("bim", bim_with_chromosomes(mixed)).read(), &Variant::chrom),
            Strings({"1", "1", "1", "1", "X", "23", "X", "0", "0", "MT", "MT", "scaffold_12"}));
        const Strings cattle{"23", "24", "25", "29", "X"};
        QCOMPARE(
            each(Fileset(cattle.size(), 2).with("bim", bim_with_chromosomes(cattle)).read(), &Variant::chrom),
            cattle);
    }

    void snp_ids_are_made_unique_and_plain() {
        Fileset set(7, 2);
        set.with("bim",
                 "1 a 0 1 A C\n1 a 0 2 A C\n1 a~2 0 3 A C\n2 . 0 4 A C\n2 . 0 4 A G\n2 b,c 0 5 A C\n2 b_c 0 "
                 "6 A C\n");
        QCOMPARE(each(set.read(), &Variant::id),
                 Strings({"a", "a~3", "a~2", "2:4", "2:4~2", "b_c", "b_c~2"}));
        VERIFY_CONTAINS(set.warnings, "2 SNPs with no ID");
        VERIFY_CONTAINS(set.warnings, "1 SNP with a comma");
        VERIFY_CONTAINS(set.warnings, "3 SNPs with a duplicate ID");
    }

    void random_damage_gives_an_input_error_or_clean_text() {
        const std::string oddities = "\0\t\n\r ,;\"#-.0\x1B\x85\xC3\xFF"s;
        Random random(1);
        Fileset set(5, 6);
        int read = 0;
        for (const auto& [ending, path] :
             {std::pair{"fam", set.files.fam}, std::pair{"bim", set.files.bim}}) {
            const std::string sound = read_file(path);
            for (int trial = 0; trial < 1000; ++trial) {
                std::string damaged = sound;
                for (int change = 0; change <= trial % 3; ++change) {
                    damaged[random.below(damaged.size())] = oddities[random.below(oddities.size())];
                }
                Dataset data;
                const auto problem = test::problem_of([&] { data = set.with(ending, damaged).read(); });
                QVERIFY(!problem || problem->status == ExitStatus::BadInput);
                std::string text = problem ? problem->message() : join(each(data, &Variant::id), "");
                for (const Sample& sample : data.samples) {
                    text += sample.family_id + sample.id;
                }
                const QString decoded = QString::fromStdString(text);
                QCOMPARE(decoded.toStdString(), text);
                QVERIFY(std::ranges::none_of(
                    decoded, [](QChar letter) { return letter.category() == QChar::Other_Control; }));
                read += problem ? 0 : 1;
            }
            set.with(ending, sound);
        }
        QVERIFY(read > 100);
    }
};

QTEST_GUILESS_MAIN(PlinkBinaryTest)
#include "plink_binary_test.moc"
