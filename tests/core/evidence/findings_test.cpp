#include "core/evidence/findings.h"

#include "core/background/fit_background.h"
#include "core/base/random.h"
#include "tests/core/evidence/weighing/small_studies.h"
#include "tests/support/test_support.h"

using namespace interloci;
using test::best_pair;
using test::both_carry;
using test::common_snps;
using test::weigh;

namespace {

using Names = std::vector<std::string>;

long count_of(const Evidence& evidence, Grade grade) {
    return std::ranges::count(evidence.findings, grade, &Finding::grade);
}

/// Groups of near twins who share a trait value, with no SNP having any effect.
Cohort families() {
    constexpr std::size_t family_size = 8;
    Cohort cohort = test::random_cohort({.snps = 300,
                                         .samples = 480,
                                         .kind = TraitKind::Quantitative,
                                         .lowest_frequency = 0.3,
                                         .chromosomes = 300});
    Random random(5);
    for (std::size_t sample = 0; sample < 480; ++sample) {
        const std::size_t eldest = sample / family_size * family_size;
        cohort.trait.values[sample] =
            cohort.trait.values[eldest] + (sample == eldest ? 0 : 0.5 * random.normal());
        for (std::size_t snp = 0; snp < 300; ++snp) {
            if (random.uniform() < 0.9) {
                cohort.genotypes.set_call(snp, sample, cohort.genotypes.call(snp, eldest));
            }
        }
    }
    return cohort;
}

}  // namespace

class FindingsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void a_test_that_fails_numerically_is_counted_and_ends_nothing() {
        Cohort cohort = test::random_cohort(common_snps(TraitKind::Quantitative, both_carry));
        // The trait is constant wherever SNP 2 has a call, so that SNP's F statistics are 0 / 0.
        for (std::size_t sample = 0; sample < cohort.trait.values.size(); ++sample) {
            if (sample % 5 < 3) {
                cohort.trait.values[sample] = 0;
            } else {
                cohort.genotypes.set_call(2, sample, missing_call);
            }
        }
        test::SerialRunner runner;
        const Evidence evidence = weigh_evidence(cohort, test_single_snps(cohort, runner),
                                                 {{0, 1}, {2, 3}, {2, 4}}, {RegressionModel::Linear}, runner);
        QCOMPARE(evidence.findings.size(), 3);
        QCOMPARE(evidence.findings.front().snps, (Names{"rs0", "rs1"}));
        QVERIFY(evidence.findings.front().p_regression < PValue::from_probability(1e-5));
        QVERIFY(evidence.findings.back().p_interaction.is_missing());
        QCOMPARE(evidence.findings.back().grade, Grade::Exploratory);
        QVERIFY(std::ranges::any_of(runner.events, [](const ProgressEvent& event) {
            const auto* notice = std::get_if<Notice>(&event);
            return notice != nullptr && notice->is_warning &&
                   notice->text.english().starts_with("2 tests of candidate sets failed numerically");
        }));
    }

    void a_pair_is_found_without_passengers_and_corrected_for_every_set() {
        const Cohort cohort = test::random_cohort(common_snps(TraitKind::CaseControl, [](auto calls) {
            return 1.5 * ((calls[2] + calls[5]) % 2) + 0.7 * calls[7] - 1;
        }));
        const Evidence evidence = weigh(cohort, 10);
        QCOMPARE(count_of(evidence, Grade::Significant), 1);
        const Finding& best = evidence.findings.front();
        QCOMPARE(best.snps, (Names{"rs2", "rs5"}));
        // 60 SNPs make 1,770 pairs, though ten were searched; and pairs get four fifths of the 0.05.
        COMPARE_NEAR(best.p_adjusted.log(), best.p_interaction.log() + std::log(1770 / 0.8), 1e-12);
        COMPARE_NEAR(evidence.corrections.at(1).p_threshold, 0.01 / 34220, 1e-9);
        QCOMPARE(best.cells.size(), 9U);
        QCOMPARE(best.cells[1].genotypes, (Names{"G/G", "G/A"}));
        QVERIFY(best.cells[1].mean > best.cells[1].expected && best.cells[0].mean < best.cells[0].expected);
    }

    void a_triple_keeps_exactly_its_members() {
        const Cohort cohort = test::random_cohort(common_snps(TraitKind::Quantitative, [](auto calls) {
            return 1.0 * ((calls[1] + calls[3] + calls[4]) % 2);
        }));
        const Evidence evidence = weigh(cohort, 7, 4);
        QCOMPARE(count_of(evidence, Grade::Significant), 1);
        QCOMPARE(evidence.findings.front().snps, (Names{"rs1", "rs3", "rs4"}));
    }

    void two_pairs_side_by_side_are_no_set_of_four() {
        const Cohort cohort = test::random_cohort(common_snps(TraitKind::Quantitative, [](auto calls) {
            return 1.0 * ((calls[0] + calls[2]) % 2) + 1.0 * ((calls[1] + calls[3]) % 2);
        }));
        test::SerialRunner runner;
        const Evidence evidence = weigh_evidence(cohort, test_single_snps(cohort, runner), {{0, 1, 2, 3}},
                                                 {RegressionModel::Linear, {4}}, runner);
        QCOMPARE(count_of(evidence, Grade::Significant), 2);
        QCOMPARE(std::min(evidence.findings[0].snps, evidence.findings[1].snps), (Names{"rs0", "rs2"}));
    }

    void a_set_of_six_is_found_by_its_term_though_its_cells_are_sparse() {
        for (const TraitKind kind : {TraitKind::CaseControl, TraitKind::Quantitative}) {
            const Cohort cohort = test::random_cohort(common_snps(
                kind, [](auto calls) { return std::ranges::count(calls.first(6), 0) == 0 ? 2.5 : -1.5; }));
            test::SerialRunner runner;
            const Finding best = weigh_evidence(cohort, test_single_snps(cohort, runner), {first_indices(7)},
                                                {usual_model(kind), {8}}, runner)
                                     .findings.front();
            QCOMPARE(best.grade, Grade::Significant);
            QVERIFY2(best.term == "all-of:1|2,1|2,1|2,1|2,1|2,1|2", best.term.c_str());
            const double effect = kind == TraitKind::CaseControl ? std::exp(4) : 4;
            QVERIFY(best.effect.low < effect && effect < best.effect.high);
        }
    }

    void a_covariate_that_makes_an_interaction_takes_it_away() {
        for (const TraitKind kind : {TraitKind::CaseControl, TraitKind::Quantitative}) {
            Cohort cohort = test::random_cohort(common_snps(kind, [](auto calls) {
                return both_carry(calls) + 1.5 * ((calls[2] + calls[3]) % 2) - 1.5;
            }));
            QCOMPARE(count_of(weigh(cohort, 5), Grade::Significant), 2);
            Random random(2);
            Covariate& cause = cohort.covariates.emplace_back();
            for (std::size_t sample = 0; sample < 1500; ++sample) {
                const std::array calls{cohort.genotypes.call(0, sample), cohort.genotypes.call(1, sample)};
                cause.values.push_back(both_carry(calls) + 0.1 * random.normal());
            }
            const Evidence adjusted = weigh(cohort, 5);
            QCOMPARE(count_of(adjusted, Grade::Significant), 1);
            QCOMPARE(adjusted.findings.front().snps, (Names{"rs2", "rs3"}));
        }
    }

    void a_trait_that_varies_more_where_it_is_high_picks_up_no_passenger() {
        for (std::uint64_t seed = 1; seed <= 10; ++seed) {
            Cohort cohort = test::random_cohort({.snps = 14,
                                                 .samples = 300,
                                                 .kind = TraitKind::Quantitative,
                                                 .lowest_frequency = 0.3,
                                                 .chromosomes = 14,
                                                 .seed = seed});
            for (std::size_t sample = 0; sample < 300; ++sample) {
                const bool has_both =
                    cohort.genotypes.call(0, sample) > 0 && cohort.genotypes.call(1, sample) > 0;
                cohort.trait.values[sample] =
                    (has_both ? 30 : 1) * std::exp(0.7 * cohort.trait.values[sample]);
            }
            for (const Finding& finding : weigh(cohort, 14, 4).findings) {
                QCOMPARE(finding.snps.size(), 2U);
            }
        }
    }

    void main_effects_and_chance_give_nothing_significant() {
        int with_finding = 0;
        for (std::uint64_t seed = 1; seed <= 40; ++seed) {
            test::CohortRecipe recipe =
                common_snps(seed % 2 == 0 ? TraitKind::CaseControl : TraitKind::Quantitative,
                            [](auto calls) { return 1.0 * calls[0] - 1.0 * (calls[1] == 1); });
            recipe.snps = 9;
            recipe.lowest_frequency = 0.1;
            recipe.seed = seed;
            const Evidence evidence = weigh(test::random_cohort(recipe), 9);
            QVERIFY(count_of(evidence, Grade::MainEffects) > 0);
            with_finding += count_of(evidence, Grade::Significant) > 0 ? 1 : 0;
        }
        // At a true rate of 5%, more than five of forty happens once in seventy.
        QVERIFY2(with_finding <= 5, qPrintable(QString::number(with_finding)));
    }

    void an_interaction_made_by_the_scale_is_graded_so_and_its_copies_are_folded() {
        test::CohortRecipe recipe =
            common_snps(TraitKind::Quantitative, [](auto calls) { return 2.0 * calls[0] + 2.0 * calls[4]; });
        recipe.chromosomes = 30;
        Cohort cohort = test::random_cohort(recipe);
        std::ranges::copy(cohort.genotypes.row(0), cohort.genotypes.row(1).begin());
        for (double& value : cohort.trait.values) {
            value = std::exp(value / 4);
        }
        const Evidence evidence = weigh(cohort, 5, 2);
        QCOMPARE(count_of(evidence, Grade::Significant), 0);
        QCOMPARE(count_of(evidence, Grade::ScaleDependent), 1);
        QCOMPARE(evidence.findings.front().similar_sets, 1);
    }

    void risks_that_add_up_from_a_rare_baseline_depend_on_the_scale() {
        test::CohortRecipe recipe = common_snps(TraitKind::CaseControl, [](auto calls) {
            const double risk = 0.002 + 0.2 * (calls[0] + calls[1]);
            return std::log(risk / (1 - risk));
        });
        recipe.samples = 5000;
        const Finding best = best_pair(test::random_cohort(recipe));
        QCOMPARE(best.grade, Grade::ScaleDependent);
        QVERIFY(best.variance_explained < 0.002);
    }

    void both_or_nothing_is_significant_in_a_trait_with_a_floor_and_names_its_carriers() {
        for (const double floor : {0.0, 0.2}) {
            Cohort cohort = test::random_cohort(common_snps(TraitKind::Quantitative, {}));
            for (std::size_t sample = 0; sample < 1500; ++sample) {
                const std::array calls{cohort.genotypes.call(0, sample), cohort.genotypes.call(1, sample)};
                cohort.trait.values[sample] =
                    (floor + both_carry(calls)) * std::exp(cohort.trait.values[sample] / 2);
            }
            const Finding best = best_pair(cohort);
            QCOMPARE(best.grade, Grade::Significant);
            QCOMPARE(best.term, "all-of:1|2,1|2");
        }
    }

    void a_trait_with_no_noise_is_significant() {
        Cohort cohort = test::random_cohort(common_snps(TraitKind::Quantitative, {}));
        for (std::size_t sample = 0; sample < 1500; ++sample) {
            cohort.trait.values[sample] =
                10 + 1.5 * cohort.genotypes.call(0, sample) * cohort.genotypes.call(1, sample);
        }
        const Evidence evidence = weigh(cohort, 4);
        QCOMPARE(count_of(evidence, Grade::Significant), 1);
        COMPARE_NEAR(evidence.findings.front().effect.estimate, 1.5, 1e-6);
    }

    void an_interval_leaves_out_no_effect_just_if_its_p_value_is_small() {
        for (const TraitKind kind : {TraitKind::CaseControl, TraitKind::Quantitative}) {
            const double none = kind == TraitKind::CaseControl ? 1 : 0;
            const Evidence evidence = weigh(
                test::random_cohort({.snps = 30, .samples = 200, .kind = kind, .chromosomes = 30}), 30, 2);
            QVERIFY(evidence.findings.size() >= 20);
            for (const Finding& finding : evidence.findings) {
                QCOMPARE(finding.effect.low > none || finding.effect.high < none,
                         finding.p_effect.probability() < 0.05);
            }
        }
    }

    void two_interactions_of_linked_loci_are_two_findings() {
        Cohort cohort = test::random_cohort(common_snps(TraitKind::Quantitative, {}));
        for (const Index snp : {2, 3}) {
            cohort.variants[snp].chrom = cohort.variants[snp - 2].chrom;
            cohort.variants[snp].pos += 50'000'000;
            for (std::size_t sample = 0; sample < 900; ++sample) {
                cohort.genotypes.set_call(snp, sample, cohort.genotypes.call(snp - 2, sample));
            }
        }
        for (std::size_t sample = 0; sample < 1500; ++sample) {
            const auto centred = [&](Index snp) { return cohort.genotypes.call(snp, sample) - 1; };
            cohort.trait.values[sample] += 0.8 * (centred(0) * centred(1) + centred(2) * centred(3));
        }
        QCOMPARE(count_of(weigh(cohort, 4, 2), Grade::Significant), 2);
    }

    void relatives_make_no_finding_and_hide_no_strong_one() {
        Cohort cohort = families();
        const Evidence chance = weigh(cohort, 60, 2);
        QVERIFY(chance.inflation > 2);
        QCOMPARE(count_of(chance, Grade::Significant), 0);
        QVERIFY(chance.findings.front().has_flag(Flag::Inflated));
        const auto fit = [&] {
            test::SerialRunner runner;
            cohort.background =
                fit_background(cohort, RegressionModel::Linear, AdjustFor::WhatDataShow, runner);
        };
        fit();
        const Evidence adjusted = weigh(cohort, 60, 2);
        QVERIFY(adjusted.inflation < chance.inflation / 2);
        QCOMPARE(count_of(adjusted, Grade::Significant), 0);
        for (std::size_t sample = 0; sample < 480; ++sample) {
            cohort.trait.values[sample] +=
                3.0 * ((cohort.genotypes.call(0, sample) + cohort.genotypes.call(1, sample)) % 2);
        }
        fit();
        const Evidence planted = weigh(cohort, 10, 2);
        QCOMPARE(count_of(planted, Grade::Significant), 1);
        const Finding& best = planted.findings.front();
        QCOMPARE(best.snps, (Names{"rs0", "rs1"}));
        QVERIFY(cohort.background->family_weight > 0);
        QVERIFY(best.p_regression < best.p_interaction && !(best.p_interaction < best.p_mixed));
    }
};

QTEST_GUILESS_MAIN(FindingsTest)
#include "findings_test.moc"
