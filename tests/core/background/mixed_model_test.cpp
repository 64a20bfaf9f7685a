#include <fmt/ranges.h>

#include <QStandardPaths>

#include "core/background/fit_background.h"
#include "core/background/leave_one_out.h"
#include "core/background/markers.h"
#include "core/background/polygenic_fit.h"
#include "core/base/random.h"
#include "core/base/text.h"
#include "core/stats/random_pairs.h"
#include "core/work/thread_runner.h"
#include "tests/reference/dense_mixed_model.h"
#include "tests/support/family_cohort.h"
#include "tests/support/program.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

Cohort with_background(Cohort cohort) {
    test::SerialRunner runner;
    cohort.background = fit_background(cohort, usual_model(cohort.trait.kind), AdjustFor::Background, runner);
    return cohort;
}

/// Adds a locus that is strong enough to become a fixed effect.
Cohort with_strong_locus(Cohort cohort, Index snp) {
    const std::vector<double> calls = centred_calls(cohort.genotypes, snp);
    for (std::size_t sample = 0; sample < calls.size(); ++sample) {
        cohort.trait.values[sample] += 1.5 * calls[sample];
    }
    return cohort;
}

std::vector<Index> markers_of(const Cohort& cohort) {
    return background_markers(cohort.genotypes, cohort.variants);
}

Cohort with_family_weight(Cohort cohort, double weight) {
    test::SerialRunner runner;
    Relationships relationships(cohort.genotypes, markers_of(cohort), runner);
    relationships.set_families(close_families(cohort.genotypes, cohort.variants, runner));
    relationships.set_family_weight(weight);
    cohort.background =
        std::make_shared<Background>(fit_polygenic({cohort.trait, cohort.covariates, RegressionModel::Linear},
                                                   relationships, {}, 1, BasisSize::CompleteIfAffordable)
                                         ->finish(typical_products(cohort.genotypes, markers_of(cohort))));
    return cohort;
}

/// Of the genotypic F test, which is 1 by chance.
double mean_pair_statistic(const Cohort& cohort) {
    constexpr std::size_t pairs = 2000;
    const AdjustedModel model(cohort, RegressionModel::Linear);
    double sum = 0;
    for (const SnpPair& pair : distinct_random_pairs(cohort.variants.size(), pairs, 1)) {
        sum += model.test({cohort.genotypes, pair}, interaction_terms(Coding::Genotypic)).stat;
    }
    return sum / pairs;
}

void compare_with_dense(const Cohort& cohort) {
    reference::DenseMixedModel dense(cohort, cohort.background->loci, markers_of(cohort));
    dense.set_variance(dense.estimate_variance());
    const AdjustedModel model(cohort, RegressionModel::Linear);
    const CellTerms& terms = interaction_terms(Coding::Genotypic);
    for (const SnpPair& pair : distinct_random_pairs(cohort.variants.size(), 10, 1)) {
        COMPARE_NEAR(model.test({cohort.genotypes, pair}, terms).stat, dense.test(pair, terms).stat, 1e-6, 1);
    }
}

}  // namespace

class MixedModelTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    /// With more SNPs than samples and with fewer, which makes the relationship matrix singular.
    void linear_tests_equal_the_dense_model() {
        for (const std::size_t snps : {400, 120}) {
            const Cohort cohort = with_background(with_strong_locus(
                test::family_cohort({.snps = snps, .covariates = 2, .missing_rate = snps == 400 ? 0.02 : 0}),
                7));
            const Background& background = *cohort.background;
            QCOMPARE(background.locus_snps.at(0), 7U);
            reference::DenseMixedModel dense(cohort, background.loci, markers_of(cohort));
            const double variance = dense.estimate_variance();
            COMPARE_NEAR(background.variance, variance, 1e-5);
            dense.set_variance(variance);
            const AdjustedModel model(cohort, RegressionModel::Linear);
            std::vector<SnpPair> pairs = distinct_random_pairs(snps, 40, 1);
            pairs.insert(pairs.end(), {{7, 90}, {20, 21}});
            for (const SnpPair& pair : pairs) {
                for (const Coding coding : {Coding::Additive, Coding::Genotypic}) {
                    const TermFit fit = model.test({cohort.genotypes, pair}, interaction_terms(coding));
                    const TermFit expected = dense.test(pair, interaction_terms(coding));
                    QCOMPARE(fit.df, expected.df);
                    COMPARE_NEAR(fit.stat, expected.stat, 1e-6, 1);
                    if (coding == Coding::Additive) {
                        COMPARE_NEAR(fit.se * model.unit(), expected.se, 1e-6);
                        COMPARE_NEAR(fit.beta * model.unit(), expected.beta, 1e-6, expected.se);
                    }
                }
            }
        }
    }

    void dominance_joins_the_background_of_a_trait_that_shows_it() {
        Cohort cohort = test::family_cohort({.samples = 500, .family_size = 25, .missing_rate = 0.01});
        QCOMPARE(with_background(cohort).background->dominance, 0);
        for (std::size_t snp = 0; snp < 400; ++snp) {
            for (std::size_t sample = 0; sample < 500; ++sample) {
                cohort.trait.values[sample] +=
                    cohort.genotypes.call(snp, sample) == 1 ? 0.2 * std::sin(snp * snp) : 0;
            }
        }
        cohort = with_background(std::move(cohort));
        QVERIFY(cohort.background->dominance > 0);
        compare_with_dense(cohort);
    }

    void what_siblings_share_beyond_their_genes_does_not_inflate_pairs() {
        constexpr std::size_t siblings = 10;
        Cohort cohort = test::family_cohort({.snps = 1200,
                                             .samples = 600,
                                             .family_size = siblings,
                                             .genetic_variance = 0.1,
                                             .recombination = 0.3});
        QCOMPARE(with_background(cohort).background->family_weight, 0);
        Random random(1);
        for (std::size_t eldest = 0; eldest < 600; eldest += siblings) {
            const double home = 2 * random.normal();
            for (double& value : std::span(cohort.trait.values).subspan(eldest, siblings)) {
                value += home;
            }
        }
        const double without = mean_pair_statistic(with_family_weight(cohort, 0));
        cohort = with_background(std::move(cohort));
        QVERIFY(cohort.background->family_weight > 0);
        QCOMPARE(cohort.background->families.size(), 60U);
        QVERIFY(without > 1.07);
        COMPARE_NEAR(mean_pair_statistic(cohort), 1, 0.04);

        // The rankings' covariate must leave them the noise, whose variance is 1, to search in.
        test::SerialRunner runner;
        const LeftOutPredictions predictions = scan_single_snps(cohort, runner).predictions;
        for (const std::vector<double>& predicted : {predictions.whole, predictions.by_part.at(0)}) {
            double squares = 0;
            for (std::size_t sample = 0; sample < predicted.size(); ++sample) {
                squares += std::pow(cohort.trait.values[sample] - predicted[sample], 2);
            }
            QVERIFY2(squares / 600 > 0.1, qPrintable(QString::number(squares / 600)));
        }
    }

    void the_likeness_of_families_equals_the_dense_model() {
        const Cohort cohort = with_family_weight(
            test::family_cohort({.snps = 1200, .missing_rate = 0.02, .recombination = 0.3}), 0.5);
        QVERIFY(!cohort.background->families.empty());
        compare_with_dense(cohort);
    }

    /// In a cross, the squared correlations would take up a real interaction.
    void neither_strangers_nor_one_cross_make_families() {
        for (const std::size_t siblings : {1, 300}) {
            const Cohort cohort =
                test::family_cohort({.snps = 1200, .family_size = siblings, .recombination = 0.01});
            test::SerialRunner runner;
            QVERIFY(close_families(cohort.genotypes, cohort.variants, runner).empty());
        }
    }

    void a_single_snp_is_tested_without_its_own_chromosome() {
        const Cohort cohort =
            with_background(with_strong_locus(test::family_cohort({.missing_rate = 0.01}), 7));
        test::SerialRunner runner;
        const std::vector<SingleRow> rows = scan_single_snps(cohort, runner).rows;
        for (const Index snp : {7, 45}) {
            std::vector<Index> others = markers_of(cohort);
            std::erase_if(others, [&](Index other) { return other / 40 == snp / 40; });
            std::vector<Covariate> loci = cohort.background->loci;
            std::erase_if(loci, [&](const Covariate& locus) {
                return std::stoul(locus.name.substr(2)) / 40 == snp / 40;
            });
            reference::DenseMixedModel dense(cohort, loci, others);
            dense.set_variance(dense.estimate_variance());
            COMPARE_NEAR(rows[snp].stat, dense.test({&snp, 1}, main_effect_terms(Coding::Additive)).stat,
                         1e-6, 1);
        }
        QCOMPARE(std::ranges::min(rows, std::less<>(), &SingleRow::p).snp, std::string("rs7"));
    }

    /// At the fit, the prediction is τK times the residuals.
    void a_logistic_model_solves_its_equations_and_corrects_its_tests() {
        const Cohort cohort = with_background(test::family_cohort(
            {.kind = TraitKind::CaseControl, .genetic_variance = 3, .covariates = 1, .missing_rate = 0.02}));
        const Background& background = *cohort.background;
        QVERIFY(background.heritability > 0.1);
        reference::DenseMixedModel dense(cohort, background.loci, markers_of(cohort),
                                         background.covariance.weights);
        dense.set_variance(background.variance);
        const AdjustedModel model(cohort, RegressionModel::Logistic);
        std::vector<double> residuals(model.samples().size());
        std::ranges::transform(model.samples(), residuals.begin(), &NullTerms::residual);
        const std::vector<double> image = dense.relationships_times(residuals);
        for (std::size_t sample = 0; sample < image.size(); ++sample) {
            COMPARE_NEAR(background.prediction[sample], background.variance * image[sample], 1e-3, 1);
        }
        const CellTerms& terms = interaction_terms(Coding::Additive);
        for (const SnpPair& pair : distinct_random_pairs(400, 20, 1)) {
            const TermFit corrected = with_mixed_variance({.stat = 1, .p = {}, .df = 1}, background,
                                                          {cohort.genotypes, pair}, terms);
            COMPARE_NEAR(1 / corrected.stat, dense.variance_ratio(pair, terms), 1e-6);
        }
    }

    /// A large study's basis does not span the relationship matrix.
    void a_short_basis_gives_nearly_the_same_tests() {
        Cohort cohort =
            test::family_cohort({.snps = 1500, .samples = 1000, .family_size = 4, .covariates = 1});
        test::SerialRunner runner;
        const Relationships relationships(cohort.genotypes, markers_of(cohort), runner);
        const std::unique_ptr<PolygenicFit> fit =
            fit_polygenic({cohort.trait, cohort.covariates, RegressionModel::Linear}, relationships, {}, 1,
                          BasisSize::Short);
        cohort.background =
            std::make_shared<Background>(fit->finish(typical_products(cohort.genotypes, markers_of(cohort))));
        QCOMPARE(cohort.background->covariance.factor.size(), 256U);
        QVERIFY(std::abs(cohort.background->heritability - 0.5) < 0.12);
        reference::DenseMixedModel dense(cohort, {}, markers_of(cohort));
        dense.set_variance(cohort.background->variance);
        const AdjustedModel model(cohort, RegressionModel::Linear);
        const CellTerms& terms = interaction_terms(Coding::Additive);
        for (const SnpPair& pair : distinct_random_pairs(1500, 40, 1)) {
            COMPARE_NEAR(std::sqrt(model.test({cohort.genotypes, pair}, terms).stat),
                         std::sqrt(dense.test(pair, terms).stat), 0.06, 1);
        }
    }

    void the_variance_and_a_products_test_agree_with_gemma() {
        const QString gemma = QStandardPaths::findExecutable("gemma");
        REQUIRE_TOOL(!gemma.isEmpty(), "gemma");
        const Cohort cohort = with_background(test::family_cohort({}));
        QVERIFY(cohort.background->loci.empty());
        const SnpPair pair{30, 250};
        const std::size_t samples = cohort.trait.values.size();
        const std::vector<double> matrix =
            reference::relationship_matrix(cohort.genotypes, markers_of(cohort));
        std::string relationships;
        std::string covariates;
        std::string product = "product, A, G";
        for (std::size_t sample = 0; sample < samples; ++sample) {
            const int a = cohort.genotypes.call(pair[0], sample);
            const int b = cohort.genotypes.call(pair[1], sample);
            relationships +=
                fmt::format("{}\n", fmt::join(std::span(matrix).subspan(sample * samples, samples), "\t"));
            covariates += fmt::format("1 {} {}\n", a, b);
            product += fmt::format(", {}", a * b / 2.0);
        }
        const test::ScratchFolder folder;
        VERIFY_STATUS(
            test::run_program(
                gemma.toStdString(),
                {"-g", folder.write("g.txt", product + '\n'), "-p",
                 folder.write("p.txt", fmt::format("{}\n", fmt::join(cohort.trait.values, "\n"))), "-k",
                 folder.write("k.txt", relationships), "-c", folder.write("c.txt", covariates), "-lmm", "1",
                 "-notsnp", "-outdir", folder.path(), "-o", "out"}),
            0);
        const auto row = test::read_rows(folder.path("out.assoc.txt")).at(0);
        const AdjustedModel model(cohort, RegressionModel::Linear);
        const TermFit fit = model.test({cohort.genotypes, pair}, interaction_terms(Coding::Additive));
        // GEMMA estimates the variance again with the pair in the model.
        COMPARE_NEAR(cohort.background->variance, parse_number(row.at("l_remle")).value(), 0.05);
        COMPARE_NEAR(2 * fit.se * model.unit(), parse_number(row.at("se")).value(), 0.005);
        COMPARE_NEAR(2 * fit.beta * model.unit(), parse_number(row.at("beta")).value(), 0.02,
                     2 * fit.se * model.unit());
    }

    void the_fit_has_the_same_bits_on_any_number_of_threads() {
        const Cohort cohort = with_background(test::family_cohort({.kind = TraitKind::CaseControl}));
        const Cancellation never;
        ThreadRunner threads(3, never, [](const ProgressEvent& /*event*/) {});
        const std::shared_ptr<Background> again =
            fit_background(cohort, RegressionModel::Logistic, AdjustFor::Background, threads);
        QVERIFY(again->prediction == cohort.background->prediction);
        QVERIFY(again->covariance.rows == cohort.background->covariance.rows);
    }

    /// Each of these makes the basis break down early.
    void clones_and_few_samples_are_fitted_exactly() {
        Cohort cohort = test::family_cohort({.snps = 60, .samples = 45});
        for (std::size_t sample = 5; sample < 45; ++sample) {
            for (std::size_t snp = 0; snp < 60; ++snp) {
                cohort.genotypes.set_call(snp, sample, cohort.genotypes.call(snp, sample % 5));
            }
            cohort.trait.values[sample] += cohort.trait.values[sample % 5];
        }
        cohort = with_background(std::move(cohort));
        const reference::DenseMixedModel dense(cohort, cohort.background->loci, markers_of(cohort));
        COMPARE_NEAR(cohort.background->variance, dense.estimate_variance(), 1e-3, 1);
    }
};

QTEST_GUILESS_MAIN(MixedModelTest)
#include "mixed_model_test.moc"
