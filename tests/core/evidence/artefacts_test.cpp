#include "core/base/random.h"
#include "tests/core/evidence/weighing/small_studies.h"
#include "tests/support/test_support.h"

using namespace interloci;
using test::best_pair;
using test::both_carry;
using test::common_snps;
using test::weigh;

namespace {

Cohort human_cohort(decltype(test::CohortRecipe::effect) effect) {
    test::CohortRecipe recipe = common_snps(TraitKind::Quantitative, std::move(effect));
    recipe.chromosomes = 22;
    return test::random_cohort(recipe);
}

/// Two populations, the even samples and the odd, which differ at every SNP but the first.
Cohort two_populations() {
    Cohort cohort = test::random_cohort({.snps = 300,
                                         .samples = 1200,
                                         .kind = TraitKind::Quantitative,
                                         .lowest_frequency = 0.35,
                                         .chromosomes = 30});
    Random random(3);
    for (std::size_t snp = 1; snp < 300; ++snp) {
        const double gap = snp == 1 ? 0.2 : 0.15 * random.uniform();
        for (std::size_t sample = 0; sample < 1200; ++sample) {
            const auto allele = [&] {
                return random.uniform() < (sample % 2 == 0 ? 0.5 + gap : 0.5 - gap) ? 1 : 0;
            };
            cohort.genotypes.set_call(snp, sample, allele() + allele());
        }
    }
    cohort.variants[1].chrom = "31";
    return cohort;
}

}  // namespace

class ArtefactsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void a_strong_interaction_is_not_taken_for_ld() {
        test::CohortRecipe recipe =
            common_snps(TraitKind::CaseControl, [](auto calls) { return calls[0] == calls[1] ? -3.0 : 3.0; });
        recipe.chromosomes = 1;
        Cohort cohort = test::random_cohort(recipe);
        QCOMPARE(best_pair(cohort).grade, Grade::Significant);
        for (std::size_t sample = 0; sample < 900; ++sample) {
            cohort.genotypes.set_call(1, sample, cohort.genotypes.call(0, sample));
        }
        QVERIFY(best_pair(cohort).has_flag(Flag::MembersInLd));
    }

    void an_effect_that_differs_with_ancestry_is_no_interaction_of_snps() {
        Cohort cohort = two_populations();
        for (std::size_t sample = 0; sample < 1200; sample += 2) {
            cohort.trait.values[sample] += 4 * (cohort.genotypes.call(0, sample) - 1);
        }
        QCOMPARE(best_pair(cohort).grade, Grade::LikelyArtefact);
        QVERIFY(best_pair(cohort).has_flag(Flag::Stratification));
        for (std::size_t sample = 0; sample < 1200; ++sample) {
            cohort.trait.values[sample] +=
                3 * ((cohort.genotypes.call(0, sample) + cohort.genotypes.call(1, sample)) % 2);
        }
        QCOMPARE(best_pair(cohort).grade, Grade::Significant);
    }

    void a_pair_within_the_mhc_is_an_artefact_and_one_member_there_is_flagged() {
        Cohort cohort = test::random_cohort(common_snps(TraitKind::Quantitative, both_carry));
        cohort.variants[0].chrom = "6";
        cohort.variants[0].pos = 32'600'000;
        QCOMPARE(best_pair(cohort).grade, Grade::Significant);
        QCOMPARE(best_pair(cohort).flags, std::vector<Flag>{Flag::Mhc});
        cohort.variants[1].chrom = "6";
        cohort.variants[1].pos = 36'000'000;
        QCOMPARE(best_pair(cohort).grade, Grade::Significant);
        cohort.variants[1].pos = 29'900'000;
        QCOMPARE(best_pair(cohort).grade, Grade::LikelyArtefact);
        QVERIFY(best_pair(cohort).has_flag(Flag::Haplotype));
    }

    void two_snps_that_share_a_haplotype_are_an_artefact_without_ld_between_them() {
        test::CohortRecipe recipe = common_snps(TraitKind::Quantitative, both_carry);
        recipe.chromosomes = 1;
        Cohort cohort = test::random_cohort(recipe);
        QCOMPARE(best_pair(cohort).flags, std::vector<Flag>{Flag::OneRegion});
        for (std::size_t sample = 0; sample < 1500; ++sample) {
            cohort.genotypes.set_call(5, sample, cohort.genotypes.call(sample % 2, sample));
        }
        QCOMPARE(best_pair(cohort).grade, Grade::LikelyArtefact);
        QCOMPARE(best_pair(cohort).flags, (std::vector<Flag>{Flag::Haplotype, Flag::OneRegion}));
    }

    void faulty_calls_make_an_artefact() {
        const Cohort sound = test::random_cohort(common_snps(TraitKind::Quantitative, both_carry));
        QCOMPARE(best_pair(sound).flags, std::vector<Flag>{});
        Cohort fails_when_high = sound;
        Cohort lacks_heterozygotes = sound;
        for (std::size_t sample = 0; sample < 1500; ++sample) {
            if (sound.trait.values[sample] > 3.3) {
                fails_when_high.genotypes.set_call(0, sample, missing_call);
            }
            if (sound.genotypes.call(0, sample) == 1 && sample % 2 == 0) {
                lacks_heterozygotes.genotypes.set_call(0, sample, 2);
            }
        }
        for (const Cohort& cohort : {fails_when_high, lacks_heterozygotes}) {
            QCOMPARE(best_pair(cohort).grade, Grade::LikelyArtefact);
            QCOMPARE(best_pair(cohort).flags, std::vector<Flag>{Flag::FailedGenotyping});
        }
        lacks_heterozygotes.variants[0].chrom = "MT";
        QCOMPARE(best_pair(lacks_heterozygotes).flags, std::vector<Flag>{});
    }

    /// On one plate of high values, the second SNP's calls follow the first's. Its proxy was called rightly.
    void an_interaction_that_a_close_proxy_lacks_is_an_artefact() {
        Cohort cohort = test::random_cohort(common_snps(TraitKind::Quantitative, {}));
        std::ranges::copy(cohort.genotypes.row(1), cohort.genotypes.row(2).begin());
        cohort.variants[2].chrom = cohort.variants[1].chrom;
        for (std::size_t sample = 0; sample < 130; ++sample) {
            cohort.trait.values[sample] += 10;
            cohort.genotypes.set_call(1, sample, cohort.genotypes.call(0, sample));
        }
        QCOMPARE(best_pair(cohort).grade, Grade::LikelyArtefact);
        QVERIFY(best_pair(cohort).has_flag(Flag::FailedGenotyping));
    }

    void a_cell_that_only_varies_more_is_no_interaction() {
        test::CohortRecipe recipe = common_snps(TraitKind::Quantitative, {});
        recipe.snps = 2;
        int flagged = 0;
        int significant = 0;
        for (recipe.seed = 1; recipe.seed <= 40; ++recipe.seed) {
            Cohort cohort = test::random_cohort(recipe);
            for (std::size_t sample = 0; sample < 1500; ++sample) {
                cohort.trait.values[sample] *=
                    cohort.genotypes.call(0, sample) + cohort.genotypes.call(1, sample) == 4 ? 20 : 1;
            }
            const Finding best = best_pair(cohort);
            flagged += best.has_flag(Flag::UnequalVariances) ? 1 : 0;
            significant += best.p_adjusted.probability() < 0.05 ? 1 : 0;
        }
        QVERIFY2(flagged >= 10 && significant <= 5,
                 qPrintable(QString("%1 %2").arg(flagged).arg(significant)));
    }

    void one_outlier_in_a_rare_cell_is_an_artefact() {
        test::CohortRecipe recipe = common_snps(TraitKind::Quantitative, {});
        recipe.lowest_frequency = recipe.highest_frequency = 0.1;
        Cohort cohort = test::random_cohort(recipe);
        cohort.genotypes.set_call(0, 0, 2);
        cohort.genotypes.set_call(1, 0, 2);
        cohort.trait.values[0] = 14;
        const Finding best = best_pair(cohort);
        QCOMPARE(best.grade, Grade::LikelyArtefact);
        QVERIFY(best.has_flag(Flag::FewSamples));
    }

    void a_stray_missing_value_code_is_an_artefact() {
        Cohort cohort = test::random_cohort(common_snps(TraitKind::Quantitative, {}));
        for (std::size_t sample = 0; sample < 1500; ++sample) {
            cohort.genotypes.set_call(0, sample, sample < 60 ? 1 : 0);
            cohort.genotypes.set_call(1, sample, sample < 12 || sample >= 1000 ? 1 : 0);
        }
        cohort.trait.values[0] = -999;
        const Finding best = best_pair(cohort);
        QCOMPARE(best.smallest_cell, 12);
        QCOMPARE(best.grade, Grade::LikelyArtefact);
        QVERIFY(best.has_flag(Flag::FewSamples));
    }

    void a_difference_between_the_sexes_is_no_interaction_on_x() {
        Cohort cohort = human_cohort({});
        cohort.variants[0].chrom = cohort.variants[1].chrom = "X";
        std::vector<Sex> sexes(1500, Sex::Female);
        for (std::size_t male = 0; male < 750; ++male) {
            sexes[male] = Sex::Male;
            cohort.trait.values[male] += 4;
            cohort.genotypes.set_call(0, male, male % 2 * 2);
            cohort.genotypes.set_call(1, male, male / 2 % 2 * 2);
        }
        for (const Evidence& evidence : {weigh(cohort, 2, 2, sexes), weigh(cohort, 2, 2)}) {
            QCOMPARE(evidence.findings.front().grade, Grade::LikelyArtefact);
            QVERIFY(evidence.findings.front().has_flag(Flag::SexDifference));
        }
        for (std::size_t sample = 0; sample < 1500; ++sample) {
            cohort.trait.values[sample] +=
                cohort.genotypes.call(0, sample) * cohort.genotypes.call(1, sample);
        }
        QCOMPARE(weigh(cohort, 2, 2, sexes).findings.front().grade, Grade::Significant);
    }

    void chromosomes_23_and_24_are_sex_linked_only_in_the_human_set() {
        Cohort cohort = human_cohort(both_carry);
        cohort.variants[0].chrom = "23";
        cohort.variants[1].chrom = "24";
        Cohort human = cohort;
        human.variants[0].inheritance = Inheritance::X;
        human.variants[1].inheritance = Inheritance::Y;
        QVERIFY(best_pair(human).has_flag(Flag::SexDifference));
        QCOMPARE(best_pair(cohort).grade, Grade::Significant);
    }

    void a_pair_that_tags_one_strong_snp_is_an_artefact() {
        test::CohortRecipe recipe = common_snps(
            TraitKind::Quantitative, [](auto calls) { return 2.0 * (calls[0] > 0 && calls[1] > 0); });
        recipe.chromosomes = 1;
        Cohort cohort = test::random_cohort(recipe);
        for (std::size_t sample = 0; sample < 1500; ++sample) {
            cohort.genotypes.set_call(
                2, sample,
                cohort.genotypes.call(0, sample) > 0 && cohort.genotypes.call(1, sample) > 0 ? 1 : 0);
        }
        const Finding best = best_pair(cohort);
        QCOMPARE(best.grade, Grade::LikelyArtefact);
        QVERIFY(best.has_flag(Flag::NearbySnp) && best.has_flag(Flag::OneRegion));
    }
};

QTEST_GUILESS_MAIN(ArtefactsTest)
#include "artefacts_test.moc"
