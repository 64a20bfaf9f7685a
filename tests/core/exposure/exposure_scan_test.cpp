#include "core/exposure/exposure_scan.h"

#include <algorithm>

#include "core/background/fit_background.h"
#include "core/base/random.h"
#include "core/stats/tails.h"
#include "tests/reference/sample_regression.h"
#include "tests/support/family_cohort.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

using Columns = std::vector<std::vector<double>>;

std::vector<double> drawn(const Cohort& cohort, const std::function<double(std::size_t)>& value_of) {
    std::vector<double> values(cohort.trait.values.size());
    for (std::size_t sample = 0; sample < values.size(); ++sample) {
        values[sample] = value_of(sample);
    }
    return values;
}

/// Gives the cohort a trait with this mean, or with these log odds.
void set_trait(Cohort& cohort, Random& random, const std::function<double(std::size_t)>& predictor) {
    cohort.trait.values = drawn(cohort, [&](std::size_t sample) {
        return cohort.trait.kind == TraitKind::Quantitative ? predictor(sample) + random.normal()
               : random.uniform() * (1 + std::exp(-predictor(sample))) < 1 ? 1.0
                                                                           : 0.0;
    });
}

ExposureScan scan(const Cohort& cohort, std::optional<Exposure> exposure,
                  ConfounderProducts products = ConfounderProducts::WhatDataShow) {
    test::SerialRunner runner;
    return scan_exposure(cohort, {usual_model(cohort.trait.kind), std::move(exposure), products}, runner);
}

const ExposureRow& row_of(const ExposureScan& result, const std::string& snp) {
    return result.rows.at(std::ranges::find(result.rows, snp, &ExposureRow::snp) - result.rows.begin());
}

/// On the covariates, the `fixed` columns, and the SNP times each of `multipliers`.
reference::SampleFit textbook_fit(const Cohort& cohort, Index snp, const Columns& fixed,
                                  const Columns& multipliers) {
    Columns rows;
    std::vector<double> trait;
    for (std::size_t sample = 0; sample < cohort.trait.values.size(); ++sample) {
        if (const double call = cohort.genotypes.call(snp, sample); call != missing_call) {
            std::vector<double>& row = rows.emplace_back(1, 1.0);
            for (const Covariate& covariate : cohort.covariates) {
                row.push_back(covariate.values[sample]);
            }
            for (const std::vector<double>& column : fixed) {
                row.push_back(column[sample]);
            }
            for (const std::vector<double>& column : multipliers) {
                row.push_back(call * column[sample]);
            }
            trait.push_back(cohort.trait.values[sample]);
        }
    }
    return reference::regress(rows, trait, usual_model(cohort.trait.kind));
}

/// The share of the tests under `level`, over what it should be.
double excess_at(const ExposureScan& result, double level, PValue ExposureRow::* p = &ExposureRow::p) {
    return static_cast<double>(std::ranges::count_if(
               result.rows, [&](const ExposureRow& row) { return (row.*p).probability() < level; })) /
           (level * static_cast<double>(result.rows.size()));
}

}  // namespace

class ExposureScanTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void estimates_equal_a_textbook_regression_and_its_sandwich() {
        // In the larger cohorts most leverages are scaled, and not computed anew.
        for (const std::size_t samples : {301, 6003}) {
            for (const TraitKind kind : {TraitKind::Quantitative, TraitKind::CaseControl}) {
                Cohort cohort = test::random_cohort({.snps = 19,
                                                     .samples = samples,
                                                     .kind = kind,
                                                     .missing_rate = 0.03,
                                                     .lowest_frequency = 0.15});
                Random random(2);
                const std::vector<double> dose =
                    drawn(cohort, [&](auto) { return 50 + 10 * random.normal(); });
                const std::vector<double> age =
                    drawn(cohort, [&](auto sample) { return dose[sample] / 20 + random.normal(); });
                const std::vector<double> ones(samples, 1.0);
                cohort.covariates = {{"age", age}};
                set_trait(cohort, random, [&](std::size_t sample) {
                    return 0.3 * age[sample] - 1 +
                           (cohort.genotypes.call(3, sample) % 3) * (dose[sample] - 45) / 15;
                });
                for (const bool has_all : {false, true}) {
                    const ExposureScan result =
                        scan(cohort, Exposure{"dose", dose},
                             has_all ? ConfounderProducts::EveryCovariate : ConfounderProducts::None);
                    QCOMPARE(result.rows.front().snp, "rs3");
                    for (Index snp = 0; snp < cohort.variants.size(); ++snp) {
                        const reference::SampleFit fit = textbook_fit(
                            cohort, snp, {dose}, has_all ? Columns{ones, age, dose} : Columns{ones, dose});
                        const ExposureRow& row = row_of(result, cohort.variants[snp].id);
                        QCOMPARE(row.n, fit.n);
                        COMPARE_NEAR(row.beta, fit.beta, 1e-5, fit.se);
                        COMPARE_NEAR(row.se_model, fit.se, 1e-5);
                        COMPARE_NEAR(row.se, fit.sandwich_se, 1e-5);
                    }
                }
            }
        }
    }

    void a_category_is_tested_as_a_whole_and_has_an_effect_in_each_group() {
        Cohort cohort =
            test::random_cohort({.samples = 3000, .kind = TraitKind::Quantitative, .lowest_frequency = 0.3});
        Random random(3);
        const Exposure arm{"arm", drawn(cohort, [](auto sample) { return sample % 3; }), {"a", "b", "c"}};
        set_trait(cohort, random, [&](std::size_t sample) {
            return arm.values[sample] == 2 ? 0.6 * cohort.genotypes.call(7, sample) : 0;
        });
        const ExposureScan result = scan(cohort, arm, ConfounderProducts::None);
        const ExposureRow& best = result.rows.front();
        QVERIFY(best.snp == "rs7" && best.df == 2 && std::isnan(best.beta) &&
                best.p_adjusted.probability() < 1e-6);

        const std::vector<Covariate> groups = arm.columns(0);
        const Columns fixed{groups[1].values, groups[2].values};
        const reference::SampleFit full =
            textbook_fit(cohort, 7, fixed, {groups[0].values, groups[1].values, groups[2].values});
        const reference::SampleFit additive = textbook_fit(cohort, 7, fixed, {std::vector(3000, 1.0)});
        COMPARE_NEAR(best.p_model.log(),
                     f_tail((additive.deviance / full.deviance - 1) / 2 * 2994, 2, 2994).log(), 1e-6);
        QVERIFY(result.strata[2].snps.front() == "rs7" && result.strata[2].group == "c" &&
                result.strata[2].n == 1000);
        COMPARE_NEAR(result.strata[2].effect.estimate, full.beta, 1e-6);
        COMPARE_NEAR(result.strata[2].effect.high, full.beta + 1.959964 * full.sandwich_se, 1e-6);
    }

    void it_is_calibrated_where_the_variance_follows_the_exposure() {
        Cohort cohort = test::random_cohort(
            {.snps = 20'000, .samples = 1500, .kind = TraitKind::Quantitative, .lowest_frequency = 0.01});
        Random random(4);
        const Exposure dose{"dose", drawn(cohort, [&](auto) { return random.normal(); })};
        cohort.trait.values =
            drawn(cohort, [&](auto sample) { return std::exp(0.4 * dose.values[sample]) * random.normal(); });
        const ExposureScan result = scan(cohort, dose);
        QVERIFY(excess_at(result, 0.001, &ExposureRow::p_model) > 4);
        COMPARE_NEAR(excess_at(result, 0.05), 1, 0.15);
        QVERIFY(excess_at(result, 0.001) < 1.6 && excess_at(result, 0.001, &ExposureRow::p_joint) < 1.6);
    }

    void it_is_calibrated_with_one_case_in_a_hundred() {
        Cohort cohort = test::random_cohort({.snps = 8000, .samples = 5000, .lowest_frequency = 0.02});
        Random random(5);
        const Exposure smokes{
            "smokes", drawn(cohort, [&](auto) { return random.uniform() < 0.25; }), {"no", "yes"}};
        set_trait(cohort, random, [&](std::size_t sample) { return 0.7 * smokes.values[sample] - 4.8; });
        const ExposureScan result = scan(cohort, smokes);
        QVERIFY(excess_at(result, 0.01) > 0.5 && excess_at(result, 0.01) < 1.35);
        QVERIFY(excess_at(result, 0.001) < 2.2 && excess_at(result, 0.001, &ExposureRow::p_joint) < 2.2);
    }

    void a_covariate_that_goes_with_the_exposure_fakes_no_interaction() {
        Cohort cohort =
            test::random_cohort({.samples = 4000, .kind = TraitKind::Quantitative, .lowest_frequency = 0.3});
        Random random(6);
        const std::vector<double> age = drawn(cohort, [&](auto) { return random.normal(); });
        const Exposure dose{"dose", drawn(cohort, [&](auto sample) {
                                return 0.6 * age[sample] + random.normal() +
                                       0.5 * cohort.genotypes.call(9, sample);
                            })};
        cohort.covariates = {{"age", age}};
        // rs4 interacts with age, and rs9 raises a dose whose effect is curved.
        set_trait(cohort, random, [&](std::size_t sample) {
            return 0.6 * cohort.genotypes.call(4, sample) * age[sample] +
                   0.4 * std::pow(dose.values[sample], 2);
        });
        const ExposureScan plain = scan(cohort, dose, ConfounderProducts::None);
        QVERIFY(row_of(plain, "rs4").p_adjusted.probability() < 1e-3 &&
                row_of(plain, "rs9").p_adjusted.probability() < 1e-3);
        const ExposureScan careful = scan(cohort, dose);
        QVERIFY(careful.rows.front().p_adjusted.probability() > 0.05);
        QCOMPARE(careful.summary.snp_products, std::vector<std::string>{"age"});
    }

    void among_relatives_it_is_calibrated_and_its_effect_is_not_shrunk() {
        Cohort cohort =
            test::family_cohort({.snps = 1500, .samples = 1000, .genetic_variance = 2, .recombination = 0.3});
        Random random(7);
        // Siblings share their diet, so its products are like their genotypes.
        const Exposure diet{
            "diet", drawn(cohort, [](auto sample) { return sample / 10 % 2; }), {"plain", "rich"}};
        cohort.trait.values = drawn(cohort, [&](auto sample) {
            return cohort.trait.values[sample] +
                   1.5 * diet.values[sample] * cohort.genotypes.call(50, sample);
        });
        QVERIFY(scan(cohort, diet).summary.inflation > 1.5);
        test::SerialRunner runner;
        cohort.background = fit_background(cohort, RegressionModel::Linear, AdjustFor::WhatDataShow, runner);
        const ExposureScan result = scan(cohort, diet);
        COMPARE_NEAR(result.summary.inflation, 1, 0.2);
        QCOMPARE(result.rows.front().snp, "rs50");
        QVERIFY(std::abs(result.rows.front().beta - 1.5) < 2.5 * result.rows.front().se);
    }

    void a_polygenic_score_finds_the_snp_that_modifies_it_and_no_other() {
        Cohort cohort = test::random_cohort({.snps = 300,
                                             .samples = 4000,
                                             .kind = TraitKind::Quantitative,
                                             .lowest_frequency = 0.3,
                                             .chromosomes = 10});
        Random random(8);
        set_trait(cohort, random, [&](std::size_t sample) {
            double score = 0;
            for (Index snp = 100; snp < 300; snp += 2) {
                score += 0.15 * (snp % 4 == 0 ? 1 : -1) * cohort.genotypes.call(snp, sample);
            }
            return score * (0.6 + 0.4 * cohort.genotypes.call(5, sample));
        });
        const ExposureScan result = scan(cohort, std::nullopt);
        QVERIFY(result.rows[0].snp == "rs5" && result.rows[0].beta > 0 &&
                result.rows[0].p_adjusted.probability() < 1e-6);
        QVERIFY(result.rows[1].p_adjusted.probability() > 0.01);
        COMPARE_NEAR(result.summary.inflation, 1, 0.35);
    }

    void a_snp_that_cannot_be_tested_says_why() {
        Cohort cohort = test::random_cohort({.samples = 400, .lowest_frequency = 0.3});
        Exposure sex{"sex", drawn(cohort, [](auto sample) { return sample % 2; }), {"female", "male"}};
        sex.values[0] = not_a_number;
        for (std::size_t sample = 0; sample < 400; ++sample) {
            cohort.genotypes.set_call(0, sample, 0);
            cohort.genotypes.set_call(1, sample, missing_call);
            cohort.genotypes.set_call(2, sample,
                                      sample % 2 == 0 ? missing_call : cohort.genotypes.call(2, sample));
            cohort.genotypes.set_call(3, sample,
                                      sample % 2 == 0 ? cohort.genotypes.call(3, sample)
                                                      : sample < 150 && cohort.trait.values[sample] == 1);
        }
        const ExposureScan result = scan(cohort, sex);
        QCOMPARE(row_of(result, "rs0").flags, std::vector{Flag::Monomorphic});
        QCOMPARE(row_of(result, "rs1").flags, std::vector{Flag::NoCalls});
        QCOMPARE(row_of(result, "rs2").flags, std::vector{Flag::Collinear});
        QCOMPARE(result.summary.tests, 17);
        // An infinite odds ratio has no estimate, and must still be found.
        const ExposureRow& best = result.rows.front();
        QVERIFY(best.snp == "rs3" && best.flags == std::vector{Flag::Separation} &&
                best.p.probability() < 1e-6 && best.n == 399);
    }

    void a_measurement_is_split_at_its_quartiles_or_by_its_few_values() {
        const Exposure quarters = Exposure{"age", {8, 1, 2, 3, not_a_number, 4, 5, 6, 7}}.strata();
        QCOMPARE(quarters.levels, (std::vector<std::string>{"≤ 2", "(2, 4]", "(4, 6]", "> 6"}));
        QVERIFY(quarters.values[0] == 3 && quarters.values[2] == 0 && quarters.values[3] == 1 &&
                std::isnan(quarters.values[4]));
        QCOMPARE((Exposure{"dose", {10, 0, 10, 2.5}}.strata().levels),
                 (std::vector<std::string>{"0", "2.5", "10"}));
    }
};

QTEST_GUILESS_MAIN(ExposureScanTest)
#include "exposure_scan_test.moc"
