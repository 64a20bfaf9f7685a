#include <fmt/core.h>

#include "core/stats/single_snp.h"
#include "core/stats/tails.h"
#include "tests/core/pairs/hard/hard_cohorts.h"
#include "tests/reference/sample_regression.h"
#include "tests/support/test_support.h"

using namespace interloci;
using test::scan;

namespace {

constexpr std::array kinds{TraitKind::CaseControl, TraitKind::Quantitative};
constexpr std::array codings{Coding::Additive, Coding::Genotypic};

bool is_near(double value, double expected, double floor = 0) {
    return std::isnan(expected) ? std::isnan(value)
                                : std::abs(value - expected) <= 1e-6 * std::max(std::abs(expected), floor);
}

bool agrees(const TermFit& fit, const TermFit& expected) {
    return fit.failure == FitFailure::None && fit.n == expected.n && fit.df == expected.df &&
           is_near(fit.beta, expected.beta, 1e-3 * expected.se) && is_near(fit.se, expected.se) &&
           is_near(fit.stat, expected.stat, 1e-3) && is_near(fit.p.log(), expected.p.log(), 1e-2);
}

/// Stratified, with strong main effects, heavy tails and 8% missing calls.
Cohort hard_cohort(TraitKind kind, std::size_t covariates) {
    return test::stratified_cohort({.snps = 9,
                                    .samples = 901,
                                    .kind = kind,
                                    .covariates = covariates,
                                    .missing_rate = 0.08,
                                    .lowest_frequency = 0.3,
                                    .divergence = 0.08,
                                    .baseline = -1.5,
                                    .main_effect = 0.8,
                                    .has_heavy_tails = true});
}

/// Of SNPs 0 and 1: `counts` are each cell's controls and then its cases.
Cohort cohort_of_table(const std::array<std::array<int, 2>, 9>& counts) {
    std::vector<std::pair<int, int>> samples;
    for (int place = 0; place < 18; ++place) {
        samples.insert(samples.end(), counts[place / 2][place % 2], {place / 2, place % 2});
    }
    Cohort cohort{GenotypeMatrix(2, samples.size()),
                  {{"a", "1", 1, "A", "G"}, {"b", "1", 2, "A", "G"}},
                  {"trait", TraitKind::CaseControl, {}, {}, {}}};
    for (const auto& [cell, status] : samples) {
        cohort.genotypes.set_call(0, cohort.trait.values.size(), cell / 3);
        cohort.genotypes.set_call(1, cohort.trait.values.size(), cell % 3);
        cohort.trait.values.push_back(status);
    }
    return cohort;
}

PairRow only_row(const Cohort& cohort, Coding coding) {
    return make_pair_row(scan(cohort, {.codings = {coding}}).hits.at(0), cohort.variants, "trait");
}

}  // namespace

class PairModelsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void each_of_the_eight_models_equals_a_fit_on_samples() {
        for (const TraitKind kind : kinds) {
            for (const std::size_t covariates : {0, 5}) {
                const Cohort cohort = hard_cohort(kind, covariates);
                const PairScan result = scan(cohort, {.codings = {codings.begin(), codings.end()}});
                QCOMPARE(result.hits.size(), 72U);
                int compared = 0;
                for (const PairHit& hit : result.hits) {
                    const auto expected = reference::test_on_samples(
                        cohort, std::array{hit.first, hit.second}, usual_model(kind), hit.coding);
                    compared += expected ? 1 : 0;
                    QVERIFY2(expected ? agrees(hit.fit, *expected) : hit.has_separated_cells,
                             test::lines_of({hit})[0].c_str());
                }
                QVERIFY(compared > 60);
            }
        }
    }

    /// With so many covariates a fit takes chords. They must not make a repeated column seem new.
    void many_covariates_give_the_genotypic_test_of_a_fit_on_samples() {
        Cohort cohort = test::stratified_cohort({.snps = 2,
                                                 .samples = 900,
                                                 .covariates = 20,
                                                 .missing_rate = 0.02,
                                                 .lowest_frequency = 0.3,
                                                 .divergence = 0.03});
        const TermFit expected = reference::test_on_samples(cohort, std::array<Index, 2>{0, 1},
                                                            RegressionModel::Logistic, Coding::Genotypic)
                                     .value();
        QVERIFY(agrees(scan(cohort, {.codings = {Coding::Genotypic}}).hits.at(0).fit, expected));
        const std::vector<std::uint8_t> calls = cohort.genotypes.unpack(0);
        cohort.covariates.push_back({"copy", {calls.begin(), calls.end()}});
        QVERIFY(agrees(scan(cohort, {.codings = {Coding::Genotypic}}).hits.at(0).fit, expected));
    }

    void single_snps_take_the_same_models() {
        for (const TraitKind kind : kinds) {
            for (const std::size_t covariates : {0, 5}) {
                for (const Coding coding : codings) {
                    const Cohort cohort = hard_cohort(kind, covariates);
                    test::SerialRunner runner;
                    Index snp = 0;
                    for (const SingleRow& row : test_single_snps(cohort, runner, {.coding = coding})) {
                        const auto expected =
                            reference::test_on_samples(cohort, {&snp, 1}, usual_model(kind), coding);
                        QVERIFY(
                            agrees({static_cast<double>(row.n), row.beta, row.se, row.stat, row.p, row.df},
                                   expected.value()));
                        ++snp;
                    }
                }
            }
        }
    }

    void sparse_tables_keep_the_degrees_of_freedom_that_their_cells_support() {
        for (const std::size_t covariates : {0, 3}) {
            const Cohort cohort = test::stratified_cohort({.snps = 20,
                                                           .samples = 70,
                                                           .kind = TraitKind::Quantitative,
                                                           .covariates = covariates,
                                                           .lowest_frequency = 0.01});
            std::array<int, 5> by_df{};
            for (const PairHit& hit : scan(cohort, {.codings = {Coding::Genotypic}}).hits) {
                const auto expected = reference::test_on_samples(cohort, std::array{hit.first, hit.second},
                                                                 RegressionModel::Linear, hit.coding);
                QVERIFY(expected ? agrees(hit.fit, *expected) : hit.fit.failure == FitFailure::Collinear);
                QCOMPARE(bool(hit.has_empty_cells), hit.fit.df < 4);
                ++by_df.at(hit.fit.df);
            }
            QVERIFY(std::ranges::min(by_df) > 0);
        }
    }

    void a_shifted_or_scaled_trait_or_covariate_gives_the_same_tests() {
        for (const std::size_t covariates : {0, 5}) {
            Cohort cohort = hard_cohort(TraitKind::Quantitative, covariates);
            // Values that a shift by 1e7 leaves exact.
            const auto coarsen = [](std::vector<double>& values) {
                std::ranges::transform(values, values.begin(),
                                       [](double value) { return std::round(value * 0x1p20) / 0x1p20; });
            };
            coarsen(cohort.trait.values);
            for (Covariate& covariate : cohort.covariates) {
                coarsen(covariate.values);
            }
            const PairScanSettings settings{.codings = {codings.begin(), codings.end()}, .p_max = 0.3};
            const PairScan plain = scan(cohort, settings);
            QVERIFY(plain.hits.size() > 10);
            for (const auto& [shift, scale] : {std::pair(1e7, 1.0), {0.0, 1e-12}}) {
                Cohort changed = cohort;
                const auto change = [&](std::vector<double>& values) {
                    std::ranges::transform(values, values.begin(),
                                           [&](double value) { return value * scale + shift; });
                };
                change(changed.trait.values);
                for (Covariate& covariate : changed.covariates) {
                    change(covariate.values);
                }
                const PairScan result = scan(changed, settings);
                QCOMPARE(result.hits.size(), plain.hits.size());
                for (std::size_t row = 0; row < plain.hits.size(); ++row) {
                    TermFit expected = plain.hits[row].fit;
                    expected.beta *= scale;
                    expected.se *= scale;
                    QVERIFY(agrees(result.hits[row].fit, expected));
                }
            }
        }
    }

    void a_centre_with_cases_alone_tells_nothing() {
        Cohort cohort = hard_cohort(TraitKind::CaseControl, 4);
        Cohort without = cohort;
        without.trait.values.clear();
        std::vector<double> centre;
        for (Index sample = 0; sample < cohort.trait.values.size(); ++sample) {
            centre.push_back(sample < 200 && cohort.trait.values[sample] == 1 ? 1 : 0);
            without.trait.values.push_back(centre.back() == 1 ? not_a_number : cohort.trait.values[sample]);
        }
        cohort.covariates.push_back({"centre", centre});
        const PairScanSettings settings{.codings = {codings.begin(), codings.end()}};
        const PairScan expected = scan(without, settings);
        const PairScan result = scan(cohort, settings);
        for (std::size_t row = 0; row < expected.hits.size(); ++row) {
            TermFit fit = result.hits[row].fit;
            QVERIFY(fit.n > expected.hits[row].fit.n);
            fit.n = expected.hits[row].fit.n;
            QVERIFY2(agrees(fit, expected.hits[row].fit), test::lines_of({result.hits[row]})[0].c_str());
        }
    }

    void covariates_that_repeat_the_trait_are_refused() {
        for (const TraitKind kind : kinds) {
            Cohort cohort = hard_cohort(kind, 3);
            cohort.covariates.push_back({"copy", cohort.trait.values});
            QVERIFY_THROWS_EXCEPTION(InputError, scan(cohort, {}));
        }
    }

    void separation_empty_cells_and_collinearity_are_named() {
        using Flags = std::vector<Flag>;
        const Cohort separated =
            cohort_of_table({{{50, 50}, {20, 20}, {}, {20, 20}, {0, 30}, {}, {}, {}, {}}});
        QCOMPARE(only_row(separated, Coding::Additive).flags, Flags{Flag::Separation});
        QVERIFY(only_row(separated, Coding::Additive).p.is_missing());

        // The likelihood ratio has a limit: that of a table whose empty half-cell holds next to nothing.
        const PairRow limit = only_row(separated, Coding::Genotypic);
        QCOMPARE(limit.flags, (Flags{Flag::EmptyCells, Flag::Separation}));
        QCOMPARE(limit.df, 1);
        const std::array<Cell, 9> nearly{{{100, 50}, {40, 20}, {}, {40, 20}, {30, 30 - 1e-9}}};
        COMPARE_NEAR(limit.stat,
                     test_table(nearly, interaction_terms(Coding::Genotypic), RegressionModel::Logistic).stat,
                     1e-6);
        Cohort adjusted = separated;
        adjusted.covariates.push_back({"unrelated", {}});
        for (std::size_t sample = 0; sample < adjusted.trait.values.size(); ++sample) {
            adjusted.covariates[0].values.push_back(static_cast<double>(sample % 2));
        }
        COMPARE_NEAR(only_row(adjusted, Coding::Genotypic).stat, limit.stat, 1e-6);

        const Cohort unmet = cohort_of_table({{{50, 50}, {20, 25}, {}, {20, 30}, {}, {}, {}, {}, {}}});
        QCOMPARE(only_row(unmet, Coding::Additive).flags, (Flags{Flag::Collinear, Flag::FewSamples}));
        QCOMPARE(only_row(unmet, Coding::Genotypic).flags,
                 (Flags{Flag::Collinear, Flag::FewSamples, Flag::EmptyCells}));
    }

    void fits_that_run_out_of_steps_are_counted() {
        for (const std::size_t covariates : {0, 3}) {
            const Cohort cohort = hard_cohort(TraitKind::CaseControl, covariates);
            const auto stopped = [&](NewtonSettings newton) {
                test::SerialRunner runner;
                return scan_traits({cohort.genotypes, cohort.variants, {&cohort.trait, 1}, cohort.covariates},
                                   {.newton = newton}, runner)
                    .front()
                    .not_converged;
            };
            QCOMPARE(stopped({}), 0);
            QCOMPARE(stopped({.most_steps = 1}), 36);
            QVERIFY(stopped({.most_steps = 2, .tolerance = 1e-2}) < stopped({.most_steps = 2}));
            const PairHit hit = scan(cohort, {.newton = {.most_steps = 1}}).hits.front();
            QCOMPARE(make_pair_row(hit, cohort.variants, "").flags.front(), Flag::NotConverged);
        }
    }

    void a_pair_that_rests_on_few_samples_is_flagged() {
        const Cohort cohort = test::stratified_cohort({.snps = 12,
                                                       .covariates = 0,
                                                       .lowest_frequency = 0.02,
                                                       .highest_frequency = 0.25,
                                                       .divergence = 0});
        int flagged = 0;
        for (const PairHit& hit : scan(cohort, {}).hits) {
            std::array<int, 4> groups{};
            for (std::size_t sample = 0; sample < 400; ++sample) {
                ++groups.at((cohort.genotypes.call(hit.first, sample) > 0 ? 2 : 0) +
                            (cohort.genotypes.call(hit.second, sample) > 0 ? 1 : 0));
            }
            QCOMPARE(bool(hit.has_few_samples), std::ranges::min(groups) < 10);
            flagged += hit.has_few_samples ? 1 : 0;
        }
        QVERIFY(flagged > 0 && flagged < 66);
    }
};

QTEST_GUILESS_MAIN(PairModelsTest)
#include "pair_models_test.moc"
