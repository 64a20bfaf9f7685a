#include <algorithm>
#include <utility>

#include "core/base/text.h"
#include "core/io/formats/genotype_formats.h"
#include "core/io/plink/plink_binary.h"
#include "tests/core/io/writers/format_writers.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace std::string_literals;

namespace {

/// A folder of the consortium's files, which a test fills.
struct Release {
    test::ScratchFolder folder;
    GenotypeRequest request{folder.path(), &wtccc_format()};

    Release& with(const std::string& name, const std::string& text) {
        test::write_file(folder.path(name), text);
        return *this;
    }

    Release& calls(const std::string& cohort, const std::string& chromosome, const std::string& text) {
        return with("Affx_20070205fs1_gt_" + cohort + "_Chiamo_" + chromosome + ".txt.gz", text);
    }

    test::ReadOutcome read() const { return test::try_reading(request); }

    /// The calls, or else why there are none.
    std::string spelled() const {
        const test::ReadOutcome outcome = read();
        return outcome.refusal + join(test::spelled_calls(outcome.data.dataset), "; ");
    }
};

std::string long_lines(const Dataset& study, std::size_t first_sample, std::size_t samples, bool by_snp) {
    const std::size_t snps = study.variants.size();
    std::string text;
    for (std::size_t line = 0; line < snps * samples; ++line) {
        const std::size_t snp = by_snp ? line / samples : line % snps;
        const std::size_t sample = first_sample + (by_snp ? line % samples : line / snps);
        const bool is_missing = study.genotypes.call(snp, sample) == missing_call;
        text += study.variants[snp].id + '\t' + study.samples[sample].id + '\t';
        text += is_missing ? "AT\t0.8999\n" : test::letters_of(study, snp, sample, "") + "\t0.9000\n";
    }
    return text;
}

std::string places_in(const Dataset& dataset) {
    std::string places;
    for (const Variant& variant : dataset.variants) {
        places += variant.id + '=' + variant.chrom + ':' + std::to_string(variant.pos) + ' ';
    }
    return places;
}

}  // namespace

class WtcccTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void each_form_of_the_mock_release_matches_its_truth() {
        const auto mock = test::shared_data("test-only/formats/wtccc_mock");
        REQUIRE_FILE(mock);
        Dataset truth = read_plink(plink_files(mock / "expected/before_exclusions"), {});
        for (const char* form : {"long", "oxstats", "tped"}) {
            const auto read = test::try_reading({mock / form});
            QCOMPARE(read.refusal, ""s);
            Dataset data = read.data.dataset;
            if (form ==
                "tped"s) {  // Its list of SNPs has rs IDs for two that the other forms know by the array's.
                QCOMPARE(std::exchange(data.variants.at(8).id, "SNP_A-9900009"), "rs10904596"s);
                QCOMPARE(std::exchange(data.variants.at(21).id, "SNP_A-9900022"), "rs2436024"s);
            }
            QCOMPARE(test::spelled_calls(data), test::spelled_calls(truth));
            QCOMPARE(places_in(data), places_in(truth));
            QCOMPARE(data.traits[0].values, truth.traits[0].values);
            QVERIFY(std::ranges::equal(data.samples, truth.samples, {}, &Sample::id, &Sample::id));
            QVERIFY(std::ranges::equal(data.samples, truth.samples, {}, &Sample::sex, &Sample::sex));
        }
        const GenotypeData::Kept kept = test::try_reading({mock / "long"}).data.after_exclusions.value();
        QCOMPARE(kept.samples.size(), 78U);
        QCOMPARE(kept.snps.size(), 28U);
        std::vector<Index> cases = first_indices(truth.samples.size());
        std::erase_if(cases, [&](Index sample) { return truth.traits[0].values[sample] == 0; });
        truth.keep_samples(cases);
        QCOMPARE(test::spelled_calls(test::try_reading({mock / "long_sample_major"}).data.dataset),
                 test::spelled_calls(truth));
    }

    void long_files_may_be_grouped_by_snp_or_by_sample() {
        const Dataset study = test::random_study(250, 200, 3);
        for (const bool by_snp : {true, false}) {
            Release release;
            release.calls("NBS", "01", long_lines(study, 0, 110, by_snp))
                .calls("CD", "01", long_lines(study, 110, 90, !by_snp));
            const Dataset data = release.read().data.dataset;
            QVERIFY(test::spelled_calls(data) == test::spelled_calls(study));
            QCOMPARE(data.traits[0].values[109] + 2 * data.traits[0].values[110], 2.0);
        }
    }

    void alleles_are_reconciled_across_cohorts_and_forms() {
        Release release;
        release.calls("58C", "01", "rs1 a AA 1\nrs2 a AG 1\nrs3 a CC 1\n")
            .with("RA_01_chiamo.gz", "A1 rs1 1 C T 1 0 0\nA2 rs2 2 C T 0 1 0\nA3 rs3 3 T C 0 1 0\n")
            .with("RA.sample", "ID_1 ID_2 missing\n0 0 0\nb b 0\n");
        QCOMPARE(release.spelled(), "rs1 AA CC; rs3 CC CT"s);
        VERIFY_CONTAINS(release.read().notices, "1 SNP with more than two alleles");
    }

    void the_x_file_repeats_others_and_24_is_not_y() {
        Release release;
        release.calls("RA", "X", "x a CC 1\npar a GG 1\nextra a TT 1\n")
            .calls("RA", "23", "x a AC 1\n")
            .calls("RA", "24", "par a AG 1\n")
            .with("positions.map", "23 x 0 9\n24 par 0 5\n23 extra 0 7\n");
        QCOMPARE(release.spelled(), "extra TT; x AC; par AG"s);
        QCOMPARE(places_in(release.read().data.dataset), "extra=X:7 x=X:9 par=XY:5 "s);
    }

    void scores_that_are_good_when_low_are_noticed() {
        Release release;
        release.calls("RA", "01", "rs1 a AC 0.001\nrs1 b AA 0.1\nrs1 c CC 0.4\n");
        QCOMPARE(release.spelled(), "rs1 AC AA 00"s);
        VERIFY_CONTAINS(release.read().notices, "a low score is taken to be good");
        release.calls("RA", "01", "rs1 a AC 0.6\nrs1 b NN 0\n");
        VERIFY_CONTAINS(release.spelled(), "No call has a score of 0.9 or better");
        release.request.min_score = 0.6;
        QCOMPARE(release.spelled(), "rs1 AC 00"s);
    }

    void columns_are_detected_or_named() {
        for (const char* text :
             {"SNP Sample Genotype Score\nrs1 a AC 1\nrs1 b CC 0.5\n", "a rs1 A/C\nb rs1 --\n",
              "rs1 a A C 1.0\nrs1 b 0 0 0\n", "rs1 a 0.99 CA\nrs1 b 0.2 AA\n"}) {
            QCOMPARE(Release().calls("RA", "01", text).spelled(), "rs1 AC 00"s);
        }
        Release release;
        release.calls("RA", "01", "plate7 a m1 AC 1\n");
        VERIFY_CONTAINS(release.spelled(), "--columns");
        release.request.columns = "skip,sample,snp,call,score";
        QCOMPARE(release.spelled(), "m1 AC"s);
    }

    void damage_is_refused_and_gaps_are_counted() {
        for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
                 {"rs1 b AC\n", "line 3: The line has 3 columns"},
                 {"rs1 b AZ 1\n", "line 3: The call 'AZ' is not two alleles"},
                 {"rs1 b A0 1\n", "line 3: The call 'A0' is not two alleles"},
                 {"rs1 b AC 97\n", "line 3: The score '97'"},
                 {"rs1 b AC 0.", "line 3: The file ends with 1 call still to come"}}) {
            VERIFY_CONTAINS(Release().calls("RA", "01", "rs1 a AC 1\nrs2 a GG 1\n" + text).spelled(),
                            "_01.txt.gz, " + message);
        }
        Release release;
        release.calls("RA", "01", "rs1 a AC 1\nrs1 b AA 1\nrs2 a GG 1\n")
            .calls("RA", "02", "rs3 a AA 1\nrs3 a AC 1\n");
        QCOMPARE(release.spelled(), "rs1 AC AA; rs2 GG 00; rs3 00 00"s);
        VERIFY_CONTAINS(release.read().notices, "1 call with no line");
        VERIFY_CONTAINS(release.read().notices, "two lines disagree");
        const auto path = release.folder.path("Affx_20070205fs1_gt_RA_Chiamo_02.txt.gz");
        std::filesystem::resize_file(path, std::filesystem::file_size(path) - 3);
        VERIFY_CONTAINS(release.spelled(), "3: " + path.string() + ": The gzip file is cut short");
    }

    void cohorts_are_chosen_and_must_be_whole() {
        Release release;
        release.calls("58C", "01", "rs1 a AC 1\n")
            .calls("RA", "01", "rs1 b AA 1\n")
            .calls("CD", "01", "rs1 c CC 1\n");
        VERIFY_CONTAINS(release.spelled(), "2: Any of the cohorts CD, RA could be the cases");
        release.request.cases = {"ra"};
        QCOMPARE(release.spelled(), "rs1 AC AA"s);
        release.request.controls = {"CD"};
        QCOMPARE(release.spelled(), "rs1 CC AA"s);
        VERIFY_CONTAINS(release.calls("RA", "02", "rs2 b AA 1\n").spelled(),
                        "CD has no file for chromosome 2");
        release.request.chromosomes = {"1"};
        QCOMPARE(release.spelled(), "rs1 CC AA"s);
        VERIFY_CONTAINS(release.calls("CD", "01", "rs1 b CC 1\n").spelled(), "'b' is also in another cohort");
        release.request.controls = {"T1D"};
        VERIFY_CONTAINS(release.spelled(), "no calls of the cohort T1D");
    }

    void exclusions_match_either_id_and_sample_files_give_the_sex() {
        Release release;
        release
            .calls("RA", "01",
                   "rs1 a AC 1\nrs1 b AA 1\nrs2 a GG 1\nrs2 b GG 1\nSNP_A-3 a TT 1\nSNP_A-3 b TT 1\n")
            .with("Affx_20070205fs1_samples_RA.txt",
                  "b\t2\tRA\tX\tA1\tNorth Midlands\na\t1\tRA\tX\tA2\tWales\nc\t1\tRA\n")
            .with("snps_01", "10\t10\tE1\tSNP_A-1\trs1\n20\t20\tE2\tSNP_A-2\trs2\n30\t30\tE3\tSNP_A-3\trs3\n")
            .with("exclusion-list-RA.txt", "# Why\nRA\ta\tb\t2\n")
            .with("exclusion-list-snps.txt", "CHR AFFY_ID RS_ID FILTER\n1 SNP_A-2 --- 1\n1 SNP_A-9 rs3 1\n");
        const auto read = release.read();
        QCOMPARE(places_in(read.data.dataset), "rs1=1:10 rs2=1:20 SNP_A-3=1:30 "s);
        QCOMPARE(read.data.dataset.samples[0].sex, Sex::Female);
        QCOMPARE(read.data.after_exclusions.value().samples, std::vector<Index>{1});
        QCOMPARE(read.data.after_exclusions.value().snps, std::vector<Index>{0});
        VERIFY_CONTAINS(read.notices, "1 sample of the sample files with no line");
        release.request.applies_exclusions = false;
        QVERIFY(!release.read().data.after_exclusions);
        release.request.map_file = release.folder.write("other.txt", "rs9 100\n");
        VERIFY_CONTAINS(release.spelled(), "The map has none of the SNPs");
    }
};

QTEST_GUILESS_MAIN(WtcccTest)
#include "wtccc_test.moc"
