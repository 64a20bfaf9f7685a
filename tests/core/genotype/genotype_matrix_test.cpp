#include "core/genotype/dataset.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

GenotypeMatrix random_matrix(std::size_t samples) {
    return test::random_cohort({.snps = 5, .samples = samples, .missing_rate = 0.2}).genotypes;
}

std::vector<Index> all_but_each_fifth(std::size_t count) {
    std::vector<Index> kept = first_indices(count);
    std::erase_if(kept, [](Index index) { return index % 5 == 3; });
    return kept;
}

}  // namespace

class GenotypeMatrixTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void counts_equal_a_loop_over_calls_at_every_length() {
        for (std::size_t samples = 1; samples < 100; ++samples) {
            const GenotypeMatrix matrix = random_matrix(samples);
            const std::vector<Index> subset = all_but_each_fifth(samples);
            CallCounts all{};
            CallCounts some{};
            for (const std::uint8_t call : matrix.unpack(2)) {
                ++all.at(call);
            }
            for (const Index sample : subset) {
                ++some.at(matrix.call(2, sample));
            }
            QCOMPARE(matrix.count_calls(2), all);
            QCOMPARE(matrix.count_calls(2, matrix.sample_mask(subset)), some);
        }
    }

    void selections_equal_a_loop_over_calls_at_every_length() {
        const std::vector<Index> snps{1, 2, 4};
        for (std::size_t samples = 1; samples < 140; ++samples) {
            GenotypeMatrix matrix = random_matrix(samples);
            const std::vector<Index> subset = all_but_each_fifth(samples);
            GenotypeMatrix expected(snps.size(), subset.size());
            for (std::size_t snp = 0; snp < snps.size(); ++snp) {
                for (std::size_t sample = 0; sample < subset.size(); ++sample) {
                    expected.set_call(snp, sample, matrix.call(snps[snp], subset[sample]));
                }
            }
            QCOMPARE(matrix.select_snps(snps).select_samples(subset), expected);
            matrix.keep_samples(subset);
            matrix.keep_snps(snps);
            QCOMPARE(matrix, expected);
        }
    }

    void long_runs_of_samples_are_selected_in_any_order() {
        const GenotypeMatrix matrix = random_matrix(400);
        for (Index cut = 0; cut < 400; cut += 7) {
            std::vector<Index> order = first_indices(400);
            std::rotate(order.begin(), order.begin() + cut, order.end());
            order.erase(order.begin() + 200, order.begin() + 200 + cut % 40);
            GenotypeMatrix expected(matrix.snp_count(), order.size());
            for (std::size_t snp = 0; snp < matrix.snp_count(); ++snp) {
                for (std::size_t place = 0; place < order.size(); ++place) {
                    expected.set_call(snp, place, matrix.call(snp, order[place]));
                }
            }
            QCOMPARE(matrix.select_samples(order), expected);
        }
    }

    void minor_alleles_are_counted_and_missing_calls_stay_missing() {
        Dataset dataset{GenotypeMatrix(2, 4), {{"a", "1", 1, "A", "G"}, {"tie", "1", 2, "C", "T"}}, {}, {}};
        const std::vector<std::vector<std::uint8_t>> calls{{2, 2, 1, missing_call}, {2, 0, 1, 1}};
        for (std::size_t sample = 0; sample < 4; ++sample) {
            dataset.genotypes.set_call(0, sample, calls[0][sample]);
            dataset.genotypes.set_call(1, sample, calls[1][sample]);
        }
        dataset.count_minor_alleles();
        QCOMPARE(dataset.genotypes.unpack(0), (std::vector<std::uint8_t>{0, 0, 1, missing_call}));
        QCOMPARE(dataset.genotypes.count_calls(0), (CallCounts{2, 1, 0, 1}));
        QCOMPARE(dataset.variants[0].counted_allele, "G");
        QCOMPARE(dataset.genotypes.unpack(1), calls[1]);
    }

    void a_cohort_leaves_out_samples_without_the_trait() {
        Dataset dataset = test::as_dataset(test::random_cohort({.samples = 40}));
        dataset.traits[0].values[0] = std::nan("");
        const Cohort cohort = make_cohort(dataset, 0);
        QCOMPARE(cohort.trait.values.size(), 39U);
        const std::vector<std::uint8_t> calls = dataset.genotypes.unpack(3);
        QCOMPARE(cohort.genotypes.unpack(3), std::vector(calls.begin() + 1, calls.end()));
    }

    void a_constant_trait_is_bad_input() {
        const Trait trait{"ill", TraitKind::CaseControl, std::vector<double>(9, 1), {}, "x.fam"};
        const auto problem = test::problem_of([&] { require_usable(trait); });
        QVERIFY(problem);
        QCOMPARE(problem->status, ExitStatus::BadInput);
        VERIFY_CONTAINS(problem->message(), "x.fam: The trait 'ill' is constant: all 9 samples are cases.");
    }
};

QTEST_GUILESS_MAIN(GenotypeMatrixTest)
#include "genotype_matrix_test.moc"
