#include <algorithm>

#include "core/evidence/findings.h"
#include "core/evidence/lead_snps.h"
#include "tests/reference/set_scores.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;

class FamiliesTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void the_families_spend_the_significance_level_once() {
        const Cohort cohort = test::random_cohort({.snps = 100, .samples = 500});
        for (const SnpSet& leads : {SnpSet{}, SnpSet{4}, SnpSet{4, 9, 50}}) {
            for (const int last_order : {2, 4}) {
                const SearchSpace space(cohort, {last_order, 2, leads});
                double spent = 0;
                for (const TestFamily& family : space.families()) {
                    spent += family.sets * family.p_threshold;
                }
                COMPARE_NEAR(spent, significance_level / 2, 1e-9);
            }
        }
        const SearchSpace space(cohort, {4, 1, {4, 9, 50}});
        QCOMPARE(space.family_of(SnpSet{4, 50}).family, test_family::lead_by_lead);
        COMPARE_NEAR(space.threshold(SnpSet{4, 50}).probability(), 0.04 / 3 / 3, 1e-9);
        QCOMPARE(space.family_of(SnpSet{3, 4}).sets, 3 * 97 + 3);
        QCOMPARE(space.family_of(SnpSet{3, 5}).family, test_family::all_pairs);
        QCOMPARE(space.family_of(SnpSet{4, 9, 50}).family, test_family::higher_order);
    }

    void a_declared_search_counts_just_the_sets_that_it_holds() {
        for (const DeclaredSearch& search :
             {DeclaredSearch{{1, 2, 3}, {5, 8}}, DeclaredSearch{{1, 2, 3, 4}, {3, 4, 5}},
              DeclaredSearch{{2}, first_indices(10)}, DeclaredSearch{{1, 2, 6}, {1, 2, 6}}}) {
            for (int order = 2; order <= 5; ++order) {
                const auto held = std::ranges::count_if(reference::all_sets(first_indices(10), order),
                                                        [&](const SnpSet& set) { return search.holds(set); });
                QCOMPARE(search.count_sets(order), held);
            }
        }
    }

    void a_lead_stands_for_its_locus_and_is_chosen_by_its_own_effect_alone() {
        Cohort cohort = test::random_cohort({.snps = 60,
                                             .samples = 3000,
                                             .kind = TraitKind::Quantitative,
                                             .lowest_frequency = 0.5,
                                             .effect = [](auto calls) {
                                                 return 0.5 * calls[10] + 0.25 * calls[30] +
                                                        (calls[40] - 1) * (calls[50] - 1);
                                             }});
        for (std::size_t sample = 0; sample < 2400; ++sample) {
            cohort.genotypes.set_call(11, sample, cohort.genotypes.call(10, sample));
        }
        test::SerialRunner runner;
        const std::vector<SingleRow> single = test_single_snps(cohort, runner);
        QVERIFY(single[11].p < single[30].p);
        QCOMPARE(choose_lead_snps(cohort, single), (SnpSet{10, 30}));
    }

    void two_leads_are_found_to_interact_where_all_pairs_would_not_show_it() {
        const Cohort cohort = test::random_cohort({.snps = 300,
                                                   .samples = 3000,
                                                   .kind = TraitKind::Quantitative,
                                                   .lowest_frequency = 0.5,
                                                   .chromosomes = 20,
                                                   .effect = [](auto calls) {
                                                       return 0.3 * (calls[10] - calls[200]) +
                                                              0.15 * (calls[10] - 1) * (calls[200] - 1);
                                                   }});
        test::SerialRunner runner;
        const std::vector<SingleRow> single = test_single_snps(cohort, runner);
        const auto best_given = [&](const SnpSet& leads) {
            return weigh_evidence(cohort, single, {{10, 200}}, {RegressionModel::Linear, {2, 1, leads}},
                                  runner)
                .findings.front();
        };
        QCOMPARE(best_given({}).grade, Grade::MainEffects);
        const Finding found = best_given(choose_lead_snps(cohort, single));
        QVERIFY(found.grade == Grade::Significant && found.family == test_family::lead_by_lead &&
                found.family_tests == 1);
        COMPARE_NEAR(found.p_adjusted.probability(), 3 * found.p_interaction.probability(), 1e-9);
    }
};

QTEST_GUILESS_MAIN(FamiliesTest)
#include "families_test.moc"
