// What --adjust auto makes of each kind of study.
#include "core/background/ancestry.h"
#include "core/background/fit_background.h"
#include "core/background/markers.h"
#include "core/base/random.h"
#include "tests/support/family_cohort.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

bool gets_background(const Cohort& cohort) {
    test::SerialRunner runner;
    return fit_background(cohort, usual_model(cohort.trait.kind), AdjustFor::WhatDataShow, runner) != nullptr;
}

std::size_t components_of(const Cohort& cohort) {
    test::SerialRunner runner;
    return ancestry_components(cohort.genotypes, cohort.variants, runner).components.size();
}

/// The last population has a twentieth of the samples.
Cohort populations(std::size_t count) {
    Cohort cohort = test::random_cohort({.snps = 1500, .samples = 1000, .chromosomes = 10});
    Random random(3);
    for (std::size_t snp = 0; snp < 1500; ++snp) {
        std::vector<double> frequencies(count);
        std::ranges::generate(frequencies, [&] { return 0.1 + 0.5 * random.uniform(); });
        for (std::size_t sample = 0; sample < 1000; ++sample) {
            const double frequency = frequencies[sample < 50 ? count - 1 : sample % (count - 1)];
            cohort.genotypes.set_call(
                snp, sample, (random.uniform() < frequency ? 1 : 0) + (random.uniform() < frequency ? 1 : 0));
        }
    }
    return cohort;
}

}  // namespace

class ChoiceTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void unrelated_samples_get_nothing_whatever_their_strong_loci() {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            const Cohort cohort = test::random_cohort(
                {.snps = 300,
                 .samples = 600,
                 .kind = seed % 2 == 0 ? TraitKind::CaseControl : TraitKind::Quantitative,
                 .lowest_frequency = 0.2,
                 .chromosomes = 5,
                 .seed = seed,
                 .effect = [=](auto calls) {
                     return seed % 4 < 2 ? 0 : 1.5 * (calls[0] - calls[100] + calls[200] * calls[201] - 0.5);
                 }});
            QVERIFY(!gets_background(cohort));
            QCOMPARE(components_of(cohort), 0U);
        }
    }

    void relatives_get_a_background_only_if_the_trait_is_heritable() {
        for (const TraitKind kind : {TraitKind::CaseControl, TraitKind::Quantitative}) {
            QVERIFY(
                gets_background(test::family_cohort({.samples = 600, .kind = kind, .genetic_variance = 3})));
            QVERIFY(
                !gets_background(test::family_cohort({.samples = 600, .kind = kind, .genetic_variance = 0})));
        }
    }

    void one_strong_locus_that_runs_in_families_gets_a_background() {
        Cohort cohort = test::family_cohort({.samples = 600, .family_size = 20, .genetic_variance = 0});
        for (std::size_t sample = 0; sample < 600; ++sample) {
            cohort.trait.values[sample] += 3 * cohort.genotypes.call(7, sample);
        }
        QVERIFY(gets_background(cohort));
    }

    void an_outlier_is_not_heritability() {
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            Cohort cohort = test::random_cohort({.snps = 300,
                                                 .samples = 300,
                                                 .kind = TraitKind::Quantitative,
                                                 .lowest_frequency = 0.01,
                                                 .seed = seed});
            cohort.trait.values[seed] = 1000;
            QVERIFY(!gets_background(cohort));
        }
    }

    void populations_get_a_component_for_each_but_one() {
        for (const std::size_t count : {2, 5, 14}) {
            QCOMPARE(components_of(populations(count)), count - 1);
        }
    }

    void strong_loci_that_go_together_in_cases_are_not_ancestry() {
        Cohort cohort = test::random_cohort({.snps = 500, .samples = 1600, .chromosomes = 8});
        Random random(5);
        for (std::size_t snp = 30; snp < 500; snp += 62) {
            for (std::size_t sample = 0; sample < 1600; ++sample) {
                const double frequency = cohort.trait.values[sample] == 1 ? 0.75 : 0.15;
                cohort.genotypes.set_call(
                    snp, sample,
                    (random.uniform() < frequency ? 1 : 0) + (random.uniform() < frequency ? 1 : 0));
            }
        }
        QCOMPARE(components_of(cohort), 0U);
    }

    void the_chromosomes_of_a_cross_are_not_ancestry() {
        QCOMPARE(components_of(test::family_cohort(
                     {.snps = 3000, .samples = 400, .family_size = 400, .lowest_frequency = 0.5})),
                 0U);
    }

    void one_chromosome_is_left_out_by_stretches_and_contigs_in_pools() {
        const auto parts_with = [](std::size_t chromosomes) {
            const std::vector<int> parts = genome_parts(
                test::random_cohort({.snps = 960, .samples = 1, .chromosomes = chromosomes}).variants);
            return std::ranges::max(parts) + 1;
        };
        QCOMPARE(parts_with(1), 10);
        QCOMPARE(parts_with(22), 22);
        QCOMPARE(parts_with(480), 24);
    }
};

QTEST_GUILESS_MAIN(ChoiceTest)
#include "choice_test.moc"
