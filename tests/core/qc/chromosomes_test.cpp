#include <algorithm>

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/genotype/chromosome_names.h"
#include "core/qc/chromosome_inference.h"
#include "core/qc/inheritance.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace std::string_literals;

namespace {

using Names = std::vector<std::string>;

Names words(std::string_view text) {
    const std::vector<std::string_view> parts = split(text, ' ');
    return {parts.begin(), parts.end()};
}

struct Population {
    /// Each name may end in how its calls are drawn: ":X", ":Y", ":Z", ":W", ":M", or ":L" for one block of
    /// LD.
    std::string chromosomes;
    std::size_t snps = 30;  ///< On each chromosome.
    std::size_t males = 60;
    std::size_t females = 60;
    bool knows_sexes = true;
    double inbreeding = 0;
};

Dataset draw(const Population& population) {
    const Names chromosomes = words(population.chromosomes);
    const std::size_t samples = population.males + population.females;
    Dataset dataset{{chromosomes.size() * population.snps, samples}, {}, std::vector<Sample>(samples), {}};
    Random random(5);
    for (std::size_t snp = 0; snp < dataset.genotypes.snp_count(); ++snp) {
        const std::vector<std::string_view> parts = split(chromosomes[snp / population.snps], ':');
        const char kind = parts.size() > 1 ? parts[1][0] : 'A';
        dataset.variants.push_back({std::to_string(snp), std::string(parts[0]), 1, "A", "G"});
        for (std::size_t sample = 0; sample < samples; ++sample) {
            const bool is_male = sample < population.males;
            if (population.knows_sexes) {
                dataset.samples[sample].sex = is_male ? Sex::Male : Sex::Female;
            }
            const bool is_single = kind == 'M' || kind == 'Y' || kind == 'W' ||
                                   kind == (is_male ? 'X' : 'Z') || random.uniform() < population.inbreeding;
            const auto allele = [&] { return random.uniform() < 0.35 ? 1 : 0; };
            int call = is_single ? 2 * allele() : allele() + allele();
            if (kind == (is_male ? 'W' : 'Y')) {
                call = missing_call;
            } else if (kind == 'L' && snp % population.snps > 0) {
                call = dataset.genotypes.call(snp - 1, sample);
            }
            dataset.genotypes.set_call(snp, sample, static_cast<std::uint8_t>(call));
        }
    }
    return dataset;
}

/// A letter for each chromosome's inheritance, as it is inferred.
std::string inferred(const Population& population) {
    Dataset dataset = draw(population);
    apply_chromosome_set(infer_chromosome_set(dataset), dataset);
    const std::vector<Inheritance> kinds = inheritance_of(dataset.variants);
    std::string letters;
    for (std::size_t snp = 0; snp < kinds.size(); snp += population.snps) {
        letters += "AHXYZWM"[static_cast<std::size_t>(kinds[snp])];
    }
    return letters;
}

}  // namespace

class ChromosomesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void spellings_of_a_chromosome_are_one() {
        Names names = words(
            "chr01 IV chrXIV x ChrM PAR2 z 1A NC_000023.11 NC_000067.6 NC_037357.1 NT_033779.5 NC_999999.1 "
            "23");
        std::ranges::transform(names, names.begin(), canonical_chromosome);
        QCOMPARE(join(names, " "), "1 4 14 X MT XY Z 1A X 1 X 2L NC_999999.1 23"s);
    }

    void chromosomes_come_in_the_usual_order() {
        for (const char* usual : {"1 1A 1B 2 2L 10 23 29 X Y XY Z W MT scaffold_9 scaffold_10 0",
                                  "I II IV V VIII IX X XI XVI Mito"}) {
            Names sorted = words(usual);
            std::ranges::reverse(sorted);
            std::ranges::sort(sorted, chromosome_before);
            QCOMPARE(join(sorted, " "), std::string(usual));
        }
    }

    void ranges_follow_the_set() {
        const auto expanded = [](const char* items, const ChromosomeSet& set, int last) {
            return join(expand_chromosomes(words(items), set, last), " ");
        };
        QCOMPARE(expanded("1 21-X", ChromosomeSet::human(), 22), "1 21 22 X"s);
        QCOMPARE(expanded("22-24 chrX-MT", ChromosomeSet::human(), 22), "22 X Y X Y XY MT"s);
        QCOMPARE(expanded("25-X", ChromosomeSet::numbered(26), 26), "25 26 X"s);
        QCOMPARE(expanded("IX-XI II-X", {.aliases = {{"X", "10"}}}, 16), "9 10 11 2 3 4 5 6 7 8 9 10"s);
        QCOMPARE(expanded("scaffold-1 1A", {}, 7), "scaffold-1 1A"s);
    }

    void numbers_are_sex_linked_where_the_calls_show_it() {
        QCOMPARE(inferred({"1 22 23:X 24:Y 25 26:M"}), "AAXYAM"s);
        QCOMPARE(inferred({"1 29 30:X 31:Y 33:M"}), "AAXYM"s);
        QCOMPARE(inferred({"1 29 30:X 31"}), "AAXA"s);
        QCOMPARE(inferred({"1 18 19:X"}), "AAX"s);
        QCOMPARE(inferred({"1 28 34:Z 35:W"}), "AAZW"s);
        QCOMPARE(inferred({"LG1 LG2:X LG3"}), "AXA"s);
        QCOMPARE(inferred({.chromosomes = "23:X", .snps = 1, .males = 10, .females = 10}), "X"s);
        QCOMPARE(inferred({.chromosomes = "1 29 30:X", .snps = 3, .females = 0}), "AAX"s);
    }

    void a_few_autosomes_stand_in_for_many() {
        const std::string autosomes = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22 ";
        const std::string usual(22, 'A');
        QCOMPARE(inferred({autosomes + "23:X 24:Y 25 26:M", 70}), usual + "XYAM");
        QCOMPARE(inferred({autosomes + "23 24 25 26", 70}), usual + "AAAA");
        QCOMPARE(inferred({.chromosomes = autosomes + "23 24:X", .snps = 70, .knows_sexes = false}),
                 usual + "AX");
    }

    void an_x_is_found_with_no_sexes() {
        QCOMPARE(inferred({.chromosomes = "1 22 23:X", .snps = 3, .knows_sexes = false}), "AAX"s);
        QCOMPARE(inferred({.chromosomes = "1 29 30:X", .knows_sexes = false}), "AAX"s);
        QCOMPARE(inferred({.chromosomes = "1 29 30:L", .knows_sexes = false}), "AAA"s);
    }

    void autosomes_23_to_26_stay_autosomes() {
        QCOMPARE(inferred({"1 23 24 25 26"}), "AAAAA"s);
        QCOMPARE(inferred({"1 23 X:X"}), "AAX"s);
        QCOMPARE(inferred({"24"}), "A"s);
        QCOMPARE(inferred({.chromosomes = "1 23 24 25 26", .snps = 3, .males = 3}), "AAAAA"s);
        QCOMPARE(inferred({.chromosomes = "1 2 23 24", .inbreeding = 0.98}), "AAAA"s);
        QCOMPARE(inferred({.chromosomes = "1 2 23", .knows_sexes = false, .inbreeding = 0.5}), "AAA"s);
    }

    void x_is_ten_among_roman_numerals_that_pass_five() {
        QCOMPARE(inferred({"I IX X XI"}), "AAAA"s);
        QCOMPARE(inferred({"I V X"}), "AAX"s);
    }

    void ploidy_follows_sex_and_haploid_calls() {
        const Sample male{"", "", Sex::Male};
        Sample female{"", "", Sex::Female};
        QCOMPARE(ploidy_of(male, Inheritance::X), Ploidy::Haploid);
        QCOMPARE(ploidy_of(male, Inheritance::Z), Ploidy::Diploid);
        QCOMPARE(ploidy_of(female, Inheritance::Y), Ploidy::Absent);
        QCOMPARE(ploidy_of(female, Inheritance::W), Ploidy::Haploid);
        QCOMPARE(ploidy_of({}, Inheritance::X), Ploidy::Unknown);
        female.written_ploidy = Ploidy::Haploid;
        QCOMPARE(ploidy_of(female, Inheritance::X), Ploidy::Haploid);
    }
};

QTEST_GUILESS_MAIN(ChromosomesTest)
#include "chromosomes_test.moc"
