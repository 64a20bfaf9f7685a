// Properties over random studies. The seed is fixed, so a failure shows again; RC_PARAMS sets another.
#include <rapidcheck.h>

#include <algorithm>
#include <cstdlib>

#include "core/io/formats/probability.h"
#include "core/io/stream/line_reader.h"
#include "tests/core/io/writers/format_writers.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

std::size_t between(std::size_t least, std::size_t most) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

std::string any_of(const std::vector<std::string>& choices) {
    return choices[between(0, choices.size() - 1)];
}

std::string any_compression() {
    return any_of({"", "", ".gz", ".bgz", ".zst", ".bz2", ".xz"});
}

Dataset any_study(std::size_t fewest_snps) {
    const std::size_t snps = between(fewest_snps, 40);
    const std::size_t samples = between(2, 100);
    return test::random_study(snps, samples, between(1, 1'000'000));
}

/// In all that the form can hold.
bool is_same(const Dataset& read, const Dataset& written, std::string_view form) {
    const bool has_trait = form != "vcf" && form != "bcf" && form != "hapmap";
    const bool has_pedigree = has_trait && form != "table";
    const bool has_places = form != "raw" && form != "table";
    const bool has_centimorgans = form == "bed" || form == "ped" || form == "compound" || form == "tped";
    const auto same_sample = [&](const Sample& first, const Sample& second) {
        return first.id == second.id &&
               (!has_pedigree ||
                (first.family_id == second.family_id && first.sex == second.sex &&
                 first.father_id == second.father_id && first.is_founder == second.is_founder));
    };
    const auto same_snp = [&](const Variant& first, const Variant& second) {
        return first.id == second.id &&
               (!has_places || (first.chrom == second.chrom && first.pos == second.pos)) &&
               (!has_centimorgans || first.centimorgans == second.centimorgans);
    };
    return std::ranges::equal(read.samples, written.samples, same_sample) &&
           std::ranges::equal(read.variants, written.variants, same_snp) &&
           (form == "table" ? read.genotypes == written.genotypes
                            : test::spelled_calls(read) == test::spelled_calls(written)) &&
           (!has_trait || read.traits[0].values == written.traits[0].values);
}

void check_reading(const std::filesystem::path& path, const Dataset& written, std::string_view form) {
    const test::ReadOutcome read = test::try_reading({path});
    if (!read.refusal.empty() || !is_same(read.data.dataset, written, form)) {
        RC_FAIL(path.string() + " is read wrongly. " + read.refusal);
    }
}

}  // namespace

class RoundTripTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void initTestCase() { setenv("RC_PARAMS", "seed=1 max_success=200 noshrink=1", 0); }

    void every_form_is_detected_and_read_as_written() {
        QVERIFY(rc::check([] {
            const test::ScratchFolder folder;
            const Dataset study = any_study(1);
            const std::string form = any_of(test::form_names());
            check_reading(test::write_form(study, form, folder.path("d"), any_compression()), study, form);
        }));
    }

    void parts_join_whatever_the_order_of_their_samples() {
        QVERIFY(rc::check([] {
            const test::ScratchFolder folder;
            const Dataset study = any_study(3);
            const std::string form = any_of(test::form_names());
            std::vector<Index> order = first_indices(study.samples.size());
            for (const ChromosomeSnps& chromosome : group_by_chromosome(study.variants)) {
                Dataset part = study;
                part.keep_snps(chromosome.snps);
                part.genotypes = part.genotypes.select_samples(order);
                for (std::size_t place = 0; place < order.size(); ++place) {
                    part.samples[place] = study.samples[order[place]];
                }
                // So named that they come in order only as numbers.
                test::write_form(part, form,
                                 folder.path("d_chr" + std::to_string(7 + std::stoi(chromosome.name))));
                std::rotate(order.begin(), order.begin() + 1, order.end());
            }
            check_reading(folder.path(form == "table" ? "d_chr*" : any_of({"d_chr*", "d_chr", "d", ""})),
                          study, form);
        }));
    }

    void lines_are_the_same_in_any_packing_and_with_any_ends() {
        QVERIFY(rc::check([] {
            std::vector<std::string> lines(between(1, 6));
            const std::string end = any_of({"\n", "\r\n", "\r"});
            std::string text;
            for (std::string& line : lines) {
                // Around the sizes at which the reader takes more.
                line =
                    std::string(between(0, 9) == 0 ? (1 << 18) - between(0, 3) : 4096 - between(1, 4), 'x');
                line += any_of({"", "", "é"});
                text += line + end;
            }
            const test::ScratchFolder folder;
            const auto path = folder.path("lines" + any_of({"", ".gz", ".bgz", ".zst"}));
            test::write_file(path, text);
            std::vector<std::string> read;
            LineReader reader(path);
            for (std::string_view line; reader.next(line);) {
                read.emplace_back(line);
            }
            RC_ASSERT(bool{read == lines});
        }));
    }

    void a_grown_matrix_keeps_its_calls_and_has_missing_ones() {
        QVERIFY(rc::check([] {
            const GenotypeMatrix before = any_study(1).genotypes;
            GenotypeMatrix expected(before.snp_count() + between(0, 3),
                                    before.sample_count() + between(0, 70));
            for (std::size_t snp = 0; snp < expected.snp_count(); ++snp) {
                for (std::size_t sample = 0; sample < expected.sample_count(); ++sample) {
                    const bool is_old = snp < before.snp_count() && sample < before.sample_count();
                    expected.set_call(snp, sample, is_old ? before.call(snp, sample) : missing_call);
                }
            }
            GenotypeMatrix grown = before;
            grown.grow(expected.snp_count(), expected.sample_count());
            RC_ASSERT(bool{grown == expected});
        }));
    }

    void probabilities_are_the_numbers_that_they_spell() {
        for (int digits = 0; digits < 200'000; digits += 7) {
            for (const char* start : {"", "0.", "0.000", "0.9999", "1.", "1e-"}) {
                const std::string text = start + std::to_string(digits);
                const std::optional<double> number = parse_number(text);
                QCOMPARE(parse_probability(text), number <= 1.001 ? number : std::nullopt);
            }
        }
    }
};

QTEST_GUILESS_MAIN(RoundTripTest)
#include "round_trip_test.moc"
