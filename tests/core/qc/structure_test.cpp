#include <QStandardPaths>
#include <algorithm>
#include <numeric>

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/genotype/linkage.h"
#include "core/io/plink/plink_binary.h"
#include "core/qc/collinearity.h"
#include "core/qc/ld_pruning.h"
#include "core/qc/principal_components.h"
#include "core/qc/relatedness.h"
#include "tests/support/program.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace std::string_literals;

namespace {

double dot(std::span<const double> first, std::span<const double> second) {
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
}

/// Unrelated samples of three ancestries, by their number modulo 3.
Cohort mixed_cohort(std::size_t snps, std::size_t samples, double missing_rate) {
    Cohort cohort = test::random_cohort({.snps = snps, .samples = samples, .chromosomes = 4});
    Random random(3);
    for (std::size_t snp = 0; snp < snps; ++snp) {
        const double shared = 0.25 + 0.5 * random.uniform();
        const std::array frequencies{shared, shared + 0.15 * random.normal(),
                                     shared + 0.08 * random.normal()};
        for (std::size_t sample = 0; sample < samples; ++sample) {
            const double frequency = frequencies.at(sample % 3);
            const int call = int{random.uniform() < frequency} + int{random.uniform() < frequency};
            cohort.genotypes.set_call(snp, sample, random.uniform() < missing_rate ? missing_call : call);
        }
    }
    return cohort;
}

/// The relationship matrix times a vector, a call at a time.
std::vector<double> plain_product(const GenotypeMatrix& genotypes, const std::vector<double>& vector) {
    std::vector<double> product(vector.size());
    for (std::size_t snp = 0; snp < genotypes.snp_count(); ++snp) {
        const double frequency = counted_allele_frequency(genotypes.count_calls(snp));
        std::vector<double> scaled;
        for (const std::uint8_t call : genotypes.unpack(snp)) {
            scaled.push_back(call == missing_call
                                 ? 0
                                 : (call - 2 * frequency) / std::sqrt(2 * frequency * (1 - frequency)));
        }
        const double loading = dot(scaled, vector) / static_cast<double>(genotypes.snp_count());
        for (std::size_t sample = 0; sample < vector.size(); ++sample) {
            product[sample] += loading * scaled[sample];
        }
    }
    return product;
}

PrincipalComponents components_of(const GenotypeMatrix& genotypes, std::size_t count) {
    test::SerialRunner runner;
    return principal_components_of(genotypes, first_indices(genotypes.snp_count()), count, runner);
}

double plain_kinship(const GenotypeMatrix& genotypes, Index first, Index second) {
    double squares = 0;
    std::array<double, 2> heterozygous{};
    for (std::size_t snp = 0; snp < genotypes.snp_count(); ++snp) {
        const int one = genotypes.call(snp, first);
        const int other = genotypes.call(snp, second);
        if (one != missing_call && other != missing_call) {
            squares += (one - other) * (one - other);
            heterozygous[0] += one == 1 ? 1 : 0;
            heterozygous[1] += other == 1 ? 1 : 0;
        }
    }
    return 0.5 - squares / (4 * std::ranges::min(heterozygous));
}

void make_child(GenotypeMatrix& genotypes, Index child, Index father, Index mother, Random& random) {
    for (std::size_t snp = 0; snp < genotypes.snp_count(); ++snp) {
        int call = 0;
        for (const int parent : {genotypes.call(snp, father), genotypes.call(snp, mother)}) {
            call += parent == missing_call ? missing_call : int{2 * random.uniform() < parent};
        }
        genotypes.set_call(snp, child, std::min<int>(call, missing_call));
    }
}

}  // namespace

class StructureTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void components_are_orthonormal_eigenvectors_at_every_shape() {
        for (const auto& [snps, samples, count] :
             {std::array<std::size_t, 3>{1203, 333, 6}, {7, 100, 7}, {300, 21, 20}, {500, 130, 35}}) {
            const GenotypeMatrix genotypes = mixed_cohort(snps, samples, 0.05).genotypes;
            const PrincipalComponents found = components_of(genotypes, count);
            QCOMPARE(found.components.size(), count);
            QVERIFY(std::ranges::is_sorted(found.eigenvalues, std::greater()));
            for (std::size_t place = 0; place < count; ++place) {
                const std::vector<double>& vector = found.components[place].values;
                std::vector<double> residual = plain_product(genotypes, vector);
                for (std::size_t sample = 0; sample < samples; ++sample) {
                    residual[sample] -= found.eigenvalues[place] * vector[sample];
                }
                QVERIFY(std::sqrt(dot(residual, residual)) < 2e-3 * found.eigenvalues[place]);
                COMPARE_NEAR(dot(vector, found.components[0].values), place == 0 ? 1 : 0, 1e-9, 1);
            }
        }
    }

    void there_are_no_more_components_than_dimensions() {
        const PrincipalComponents all = components_of(mixed_cohort(200, 12, 0).genotypes, 15);
        QCOMPARE(all.components.size(), 11U);
        COMPARE_NEAR(std::reduce(all.eigenvalues.begin(), all.eigenvalues.end()), all.total_variance, 1e-5);
        QVERIFY(components_of(GenotypeMatrix(0, 12), 2).components.empty());
    }

    void components_equal_those_of_plink() {
        const std::string plink = QStandardPaths::findExecutable("plink1.9").toStdString();
        REQUIRE_TOOL(!plink.empty(), "PLINK");
        const test::ScratchFolder folder;
        const Dataset dataset = test::as_dataset(mixed_cohort(2000, 400, 0));
        write_plink(dataset, plink_files(folder.path("in")));
        QCOMPARE(
            test::run_program(plink, {"--bfile", folder.path("in"), "--pca", "5", "header", "--allow-no-sex",
                                      "--memory", "256", "--threads", "1", "--out", folder.path("out")})
                .status,
            0);
        const test::Rows rows = test::read_rows(folder.path("out.eigenvec"), ' ');
        for (const Covariate& component : components_of(dataset.genotypes, 5).components) {
            std::vector<double> theirs;
            for (const auto& row : rows) {
                theirs.push_back(parse_number(row.at(component.name)).value());
            }
            COMPARE_NEAR(std::abs(dot(theirs, component.values)), 1, 1e-3);
        }
    }

    void pruning_drops_just_the_snps_in_ld_with_a_kept_one() {
        Cohort cohort =
            test::random_cohort({.snps = 300, .samples = 150, .missing_rate = 0.05, .chromosomes = 2});
        Random random(2);
        for (Index snp = 1; snp < 300; ++snp) {
            const double copied = random.uniform();
            for (std::size_t sample = 0; sample < 150; ++sample) {
                if (random.uniform() < copied) {
                    cohort.genotypes.set_call(snp, sample, cohort.genotypes.call(snp - 1, sample));
                }
            }
            cohort.variants[snp].pos = 1000 - snp;
        }
        cohort.variants[0].pos = 1000;
        test::SerialRunner runner;
        const std::vector<double> dropped_for = prune_by_ld(cohort.genotypes, cohort.variants, 0.3, runner);
        QVERIFY(std::ranges::count(dropped_for, 0.0) < 250);
        for (Index snp = 0; snp < 300; ++snp) {
            double highest = 0;
            for (Index earlier = snp + 1, seen = 0; earlier < 300 && seen < pruning_window; ++earlier) {
                if (dropped_for[earlier] == 0 &&
                    cohort.variants[earlier].chrom == cohort.variants[snp].chrom) {
                    highest = std::max(highest, linkage_r2(cohort.genotypes, snp, earlier));
                    ++seen;
                }
            }
            QCOMPARE(dropped_for[snp] > 0, highest > 0.3);
        }
    }

    void ancestry_is_told_from_common_autosomal_snps_out_of_ld() {
        Cohort cohort = test::random_cohort({.snps = 6, .samples = 3000, .lowest_frequency = 0.2});
        cohort.variants[0].chrom = "X";
        std::ranges::fill(cohort.genotypes.row(1), 0);
        cohort.genotypes.set_call(1, 0, 1);
        std::ranges::copy(cohort.genotypes.row(2), cohort.genotypes.row(4).begin());
        test::SerialRunner runner;
        QCOMPARE(ancestry_snps(cohort.genotypes, cohort.variants, 100, runner),
                 (std::vector<Index>{2, 3, 5}));
    }

    void the_relatives_found_are_those_that_a_plain_search_finds() {
        GenotypeMatrix genotypes = mixed_cohort(6001, 70, 0.01).genotypes;
        Random random(5);
        make_child(genotypes, 6, 0, 3, random);
        make_child(genotypes, 69, 0, 3, random);
        make_child(genotypes, 33, 0, 9, random);
        make_child(genotypes, 36, 33, 12, random);
        for (std::size_t snp = 0; snp < genotypes.snp_count(); ++snp) {
            genotypes.set_call(snp, 50, snp % 5 == 0 ? missing_call : genotypes.call(snp, 1));
        }
        test::SerialRunner runner;
        const Relatedness found = find_relatives_at(genotypes, first_indices(6001), runner);
        QCOMPARE(found.threshold, related_kinship);
        std::map<std::pair<Index, Index>, RelatedPair> pairs;
        for (const RelatedPair& pair : found.pairs) {
            pairs[{pair.first, pair.second}] = pair;
            COMPARE_NEAR(pair.kinship, plain_kinship(genotypes, pair.first, pair.second), 1e-12);
        }
        for (Index second = 0; second < 70; ++second) {
            for (Index first = 0; first < second; ++first) {
                QCOMPARE(pairs.contains({first, second}),
                         plain_kinship(genotypes, first, second) > related_kinship);
            }
        }
        QCOMPARE(found.pairs.front().relation(), "duplicate"s);
        QCOMPARE(pairs.at({0, 6}).relation(), "parent-child"s);
        QCOMPARE(pairs.at({6, 69}).relation(), "siblings"s);
        QCOMPARE(pairs.at({6, 33}).relation(), "second-degree"s);
    }

    void few_snps_and_inbred_lines_give_no_false_relatives() {
        GenotypeMatrix genotypes = mixed_cohort(400, 900, 0.02).genotypes;
        test::SerialRunner runner;
        const Relatedness found = find_relatives_at(genotypes, first_indices(400), runner);
        QVERIFY(found.why_unknown.empty() && found.threshold > 0.2 && found.pairs.empty());
        VERIFY_CONTAINS(find_relatives_at(genotypes, first_indices(50), runner).why_unknown,
                        "the data have 50");
        for (std::size_t snp = 0; snp < 400; ++snp) {
            for (GenotypeMatrix::Word& word : genotypes.row(snp)) {
                word &= ~GenotypeMatrix::low_bits;
            }
        }
        VERIFY_CONTAINS(find_relatives_at(genotypes, first_indices(400), runner).why_unknown, "inbred");
    }

    void as_few_samples_as_may_be_are_dropped_for_being_related() {
        const std::vector<RelatedPair> pairs{{0, 1}, {0, 2}, {0, 3}, {4, 5}};
        QCOMPARE(unrelated_samples(pairs, std::vector<bool>(7, true)), (std::vector<Index>{1, 2, 3, 4, 6}));
        QCOMPARE(unrelated_samples(pairs, {true, true, true, true, false, true, false}),
                 (std::vector<Index>{1, 2, 3, 5, 6}));
    }

    void collinear_columns_are_found_on_any_scale() {
        const std::vector<double> year{1e9 + 1, 1e9 + 2, 1e9 + 3, 1e9 + 4, std::nan("")};
        const std::vector<double> constant{0.1, 0.1, 0.1, 0.1, 7};
        const std::vector<double> tiny{1e-200, 3e-200, 2e-200, 4e-200, 0};
        const std::vector<double> sum{2e200, 5e200, 5e200, 8e200, 0};
        const std::vector<std::span<const double>> columns{year, constant, tiny, sum};
        const std::vector<double> shares = unexplained_shares(columns, first_indices(4));
        QVERIFY(shares[0] == 1 && shares[1] == 0 && shares[3] == 0);
        COMPARE_NEAR(shares[2], 1 - 0.8 * 0.8, 1e-12);
    }
};

QTEST_GUILESS_MAIN(StructureTest)
#include "structure_test.moc"
