#include <array>
#include <boost/math/special_functions/beta.hpp>
#include <boost/math/special_functions/gamma.hpp>

#include "core/genotype/linkage.h"
#include "core/stats/group_effect.h"
#include "core/stats/single_snp.h"
#include "core/stats/tails.h"
#include "tests/reference/sample_regression.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

/// trait ~ 1 + a + b + a·b.
TermFit fit_interaction(std::span<const Cell, 9> cells, RegressionModel model) {
    return test_table(cells, interaction_terms(Coding::Additive), model);
}

TermFit fit_pair(const Cohort& cohort, RegressionModel model) {
    const Response response(cohort.trait);
    const CellTable cells = tabulate(cohort.genotypes, std::array<Index, 2>{0, 1}, response);
    TermFit fit = fit_interaction(std::span<const Cell, 9>(cells), model);
    fit.beta *= response.unit;
    fit.se *= response.unit;
    return fit;
}

Cohort pair_cohort(TraitKind kind, std::uint64_t seed) {
    return test::random_cohort(
        {.snps = 2,
         .samples = 701,
         .kind = kind,
         .missing_rate = 0.08,
         .lowest_frequency = 0.2,
         .seed = seed,
         .effect = [](auto calls) { return calls[0] - 0.8 * calls[1] + 0.4 * calls[0] * calls[1]; }});
}

/// Inbred lines: the cases among 20 samples in each corner of the table.
std::array<Cell, 9> corners(double a, double b, double c, double d) {
    return {Cell{20, a, a}, {}, {20, b, b}, {}, {}, {}, {20, c, c}, {}, {20, d, d}};
}

}  // namespace

class StatsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void tails_equal_long_double_ones_beyond_the_range_of_a_double() {
        for (const double df : {1, 2, 4, 27, 80}) {
            for (const double stat : {0.01, 3.0, 150.0, 1100.0, 1400.0, 9000.0}) {
                const long double tail = boost::math::gamma_q(df / 2.0L, stat / 2.0L);
                COMPARE_NEAR(chi_square_tail(stat, df).log(), std::log(tail), 1e-11, 1);
                for (const double residual_df : {5, 1500, 400'000}) {
                    const long double f = boost::math::ibeta(residual_df / 2.0L, df / 2.0L,
                                                             residual_df / (residual_df + 1.0L * stat));
                    COMPARE_NEAR(f_tail(stat / df, df, residual_df).log(), std::log(f), 1e-9, 1);
                }
            }
        }
    }

    void critical_values_err_low() {
        COMPARE_NEAR(chi_square_critical(PValue::from_probability(0.05), 1), 3.8414588, 2e-6);
        const PValue tiny = PValue::from_log(-2000);
        QVERIFY(tiny < f_tail(f_critical(tiny, 1, 900), 1, 900));
        COMPARE_NEAR(f_tail(f_critical(tiny, 1, 900), 1, 900).log(), -2000, 1e-6);
        QCOMPARE(chi_square_critical(PValue::from_probability(1), 1), 0.0);
        QCOMPARE(choose(2444, 2), 2985346.0);
        QCOMPARE(choose(3, 4), 0.0);
    }

    void tiny_p_values_print_and_parse() {
        const PValue p = PValue::from_log(std::log(3.1) - 412 * std::log(10.0));
        QCOMPARE(p.text(), "3.1e-412");
        COMPARE_NEAR(PValue::parse("3.1e-412")->log(), p.log(), 1e-14);
        QCOMPARE(PValue::from_log(std::log(9.99) - 400 * std::log(10.0)).text(2), "1e-399");
        QCOMPARE(PValue::from_probability(0.0123).text(), "0.0123");
        QVERIFY(PValue::parse("NA")->is_missing() && !PValue::parse("small"));
        QVERIFY(p < PValue() && !(PValue() < p) && !(p < p));
    }

    void tables_equal_a_loop_over_samples() {
        const Cohort cohort =
            test::random_cohort({.snps = 10, .samples = 333, .missing_rate = 0.03, .lowest_frequency = 0.5});
        for (const std::size_t order : {1, 2, 5, 10}) {
            CellTable table = tabulate(cohort.genotypes, first_indices(order), Response(cohort.trait));
            for (std::size_t sample = 0; sample < 333; ++sample) {
                std::size_t cell = 0;
                bool is_complete = true;
                for (std::size_t snp = 0; snp < order; ++snp) {
                    is_complete = is_complete && cohort.genotypes.call(snp, sample) != missing_call;
                    cell = 3 * cell + cohort.genotypes.call(snp, sample);
                }
                if (is_complete) {
                    QCOMPARE(call_in_cell(cell, 0, order), cohort.genotypes.call(0, sample));
                    table.at(cell) += {-1, -cohort.trait.values[sample], 0};
                }
            }
            QVERIFY(
                std::ranges::all_of(table, [](const Cell& cell) { return cell.n == 0 && cell.sum == 0; }));
        }
    }

    void fits_on_cells_equal_fits_on_samples() {
        for (std::uint64_t seed = 1; seed <= 20; ++seed) {
            const Cohort cohort =
                pair_cohort(seed % 2 == 0 ? TraitKind::CaseControl : TraitKind::Quantitative, seed);
            const RegressionModel model = usual_model(cohort.trait.kind);
            const auto expected = reference::regress_additive(cohort, std::array<Index, 2>{0, 1}, model);
            const TermFit fit = fit_pair(cohort, model);
            QCOMPARE(fit.n, expected.n);
            COMPARE_NEAR(fit.beta, expected.beta, 1e-8);
            COMPARE_NEAR(fit.se, expected.se, 1e-8);

            test::SerialRunner runner;
            const SingleRow row = test_single_snps(cohort, runner)[1];
            const auto alone = reference::regress_additive(cohort, std::array<Index, 1>{1}, model);
            COMPARE_NEAR(row.beta, alone.beta, 1e-8);
            COMPARE_NEAR(row.se, alone.se, 1e-8);
        }
    }

    void a_shifted_or_scaled_trait_gives_the_same_test() {
        const Cohort cohort = pair_cohort(TraitKind::Quantitative, 3);
        const TermFit plain = fit_pair(cohort, RegressionModel::Linear);
        for (const auto& [shift, scale] :
             {std::pair(1e7, 1.0), std::pair(0.0, 1e-12), std::pair(0.0, 1e200)}) {
            Cohort changed = cohort;
            for (double& value : changed.trait.values) {
                value = shift + scale * value;
            }
            const TermFit fit = fit_pair(changed, RegressionModel::Linear);
            COMPARE_NEAR(fit.stat, plain.stat, 1e-7);
            COMPARE_NEAR(fit.beta, scale * plain.beta, 1e-7);
        }
    }

    void a_model_with_no_estimate_says_why() {
        const TermFit fine = fit_interaction(corners(5, 10, 10, 4), RegressionModel::Logistic);
        COMPARE_NEAR(fine.beta, std::log((5.0 / 15) * (4.0 / 16)) / 4, 1e-9);
        QCOMPARE(fit_interaction(corners(5, 10, 10, 20), RegressionModel::Logistic).failure,
                 FitFailure::Separation);
        QCOMPARE(fit_interaction(corners(0, 0, 0, 20), RegressionModel::Linear).failure,
                 FitFailure::NoResidual);
        auto no_double_carriers = corners(5, 10, 10, 0);
        no_double_carriers[8] = {};
        QCOMPARE(fit_interaction(no_double_carriers, RegressionModel::Linear).failure, FitFailure::Collinear);
    }

    void a_snp_that_separates_cases_from_controls_keeps_a_p_value() {
        Cohort cohort = test::random_cohort({.snps = 2});
        for (std::size_t sample = 0; sample < 200; ++sample) {
            cohort.genotypes.set_call(0, sample, cohort.trait.values[sample] == 1 ? 2 : 0);
            cohort.genotypes.set_call(1, sample, 0);
        }
        test::SerialRunner runner;
        const std::vector<SingleRow> rows = test_single_snps(cohort, runner);
        QCOMPARE(rows[0].flags, std::vector<Flag>{Flag::Separation});
        COMPARE_NEAR(rows[0].stat, 200, 1e-12);
        QCOMPARE(rows[1].flags, std::vector<Flag>{Flag::Monomorphic});
        QVERIFY(rows[1].p.is_missing());
    }

    void a_random_trait_shows_no_inflation() {
        test::SerialRunner runner;
        COMPARE_NEAR(genomic_inflation(test_single_snps(test::random_cohort({.snps = 6000}), runner)), 1,
                     0.1);
    }

    void estimates_are_pooled_as_by_metafor() {
        const PooledEstimate pooled = pool_estimates(
            std::array{Coefficient{0.3, 0.1}, Coefficient{0.55, 0.2}, Coefficient{-0.1, 0.15}});
        COMPARE_NEAR(pooled.fixed.beta, 0.2319672131, 1e-8);
        COMPARE_NEAR(pooled.fixed.p().probability(), 0.002531618545, 1e-8);
        COMPARE_NEAR(pooled.p_heterogeneity.probability(), 0.01935756207, 1e-8);
        COMPARE_NEAR(pooled.i2, 74.64935065, 1e-8);
        COMPARE_NEAR(pooled.random.beta, 0.2357388455, 1e-8);
        COMPARE_NEAR(pooled.random.se, 0.1677110281, 1e-8);
    }

    void r2_is_the_squared_correlation() {
        Cohort cohort =
            test::random_cohort({.snps = 2, .samples = 171, .missing_rate = 0.1, .lowest_frequency = 0.3});
        for (std::size_t sample = 0; sample < 171; ++sample) {
            cohort.genotypes.set_call(1, sample, cohort.genotypes.call(sample < 90 ? 0 : 1, sample));
        }
        std::vector<std::vector<double>> rows;
        std::vector<double> values;
        for (std::size_t sample = 0; sample < 171; ++sample) {
            const double a = cohort.genotypes.call(0, sample);
            if (const double b = cohort.genotypes.call(1, sample); a != missing_call && b != missing_call) {
                rows.push_back({1, a});
                values.push_back(b);
            }
        }
        const auto fit = reference::regress(rows, values, RegressionModel::Linear);
        const double t_squared = fit.beta * fit.beta / (fit.se * fit.se);
        COMPARE_NEAR(linkage_r2(cohort.genotypes, 0, 1), t_squared / (t_squared + fit.n - 2), 1e-10);
    }
};

QTEST_GUILESS_MAIN(StatsTest)
#include "stats_test.moc"
