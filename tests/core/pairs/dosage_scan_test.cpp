#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <string>

#include "core/background/fit_background.h"
#include "core/kernels/device.h"
#include "core/pairs/dosage_sums.h"
#include "core/stats/dosage_fit.h"
#include "core/stats/single_snp.h"
#include "tests/core/pairs/hard/hard_cohorts.h"
#include "tests/reference/emulated_kernels.h"
#include "tests/reference/sample_regression.h"
#include "tests/support/family_cohort.h"
#include "tests/support/imputation.h"
#include "tests/support/test_support.h"

using namespace interloci;
using test::lines_of;
using test::scan;

namespace {

constexpr std::array kinds{TraitKind::CaseControl, TraitKind::Quantitative};

/// INTERLOCI_TEST_SEEDS asks for more studies than the usual run has time for.
int seed_count(int usual) {
    return std::max(qEnvironmentVariableIntValue("INTERLOCI_TEST_SEEDS") * usual / 200, usual);
}

Cohort imputed(Cohort cohort, int seed) {
    test::impute(cohort.genotypes, {.highest_info = seed % 3 == 0 ? 0.8 : 1,
                                    .is_smooth = seed % 5 < 3,
                                    .typed_share = seed % 7 < 2 ? 0.3 : 0,
                                    .seed = static_cast<std::uint64_t>(seed)});
    return cohort;
}

/// Siblings, whose neighbouring SNPs are in LD.
Cohort imputed_families(int seed, std::size_t snps) {
    return imputed(test::family_cohort({.snps = snps,
                                        .samples = 300,
                                        .kind = kinds.at(seed % 2),
                                        .genetic_variance = 3,
                                        .covariates = seed % 4 < 2 ? 0U : 3U,
                                        .missing_rate = 0.02,
                                        .seed = static_cast<std::uint64_t>(seed)}),
                   seed);
}

void add_background(Cohort& cohort) {
    test::SerialRunner runner;
    cohort.background = fit_background(cohort, usual_model(cohort.trait.kind), AdjustFor::Background, runner);
}

/// The first pair that a screened scan lacks or has too many, or nothing. `hits` grows by those compared.
std::string screen_fault(const Cohort& cohort, PairScanSettings settings, int seed, std::size_t& hits) {
    settings.use_screen = false;
    const auto expected = lines_of(scan(cohort, settings).hits);
    hits += expected.size();
    settings.use_screen = true;
    const auto kernels = reference::all_kernels();
    settings.kernels = kernels[static_cast<std::size_t>(seed) % kernels.size()];
    const auto lines = lines_of(scan(cohort, settings).hits);
    const auto [lost, extra] = std::ranges::mismatch(expected, lines);
    return lines == expected ? "" : fmt::format("seed {}: {}", seed, lost != expected.end() ? *lost : *extra);
}

}  // namespace

class DosageScanTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void pairs_and_single_snps_equal_regressions_on_samples() {
        for (const int variant : {0, 1, 2, 3}) {
            Cohort cohort = test::stratified_cohort({.snps = 7,
                                                     .kind = kinds.at(variant % 2),
                                                     .covariates = variant < 2 ? 0U : 4U,
                                                     .missing_rate = 0.03,
                                                     .highest_frequency = 0.9,
                                                     .main_effect = 0.3,
                                                     .interaction = 0.4});
            test::impute(cohort.genotypes, {.lowest_info = 0.05, .typed_share = 0.2});
            cohort.genotypes.swap_alleles(2);
            const RegressionModel model = usual_model(cohort.trait.kind);
            const auto compare = [&](const auto& fit, const std::vector<Index>& snps) {
                const TermFit slow =
                    reference::test_on_samples(cohort, snps, model, Coding::Additive).value();
                QCOMPARE(static_cast<double>(fit.n), slow.n);
                COMPARE_NEAR(fit.beta, slow.beta, 1e-6, 1e-3);
                COMPARE_NEAR(fit.se, slow.se, 1e-6);
                COMPARE_NEAR(fit.stat, slow.stat, 1e-6, 1e-3);
                COMPARE_NEAR(fit.p.log(), slow.p.log(), 1e-6, 1e-3);
            };
            const PairScan pairs = scan(cohort, {});
            QCOMPARE(pairs.hits.size(), 21U);
            for (const PairHit& hit : pairs.hits) {
                compare(hit.fit, {hit.first, hit.second});
            }
            test::SerialRunner runner;
            const std::vector<SingleRow> rows = test_single_snps(cohort, runner);
            for (Index snp = 0; snp < rows.size(); ++snp) {
                compare(rows[snp], {snp});
            }
        }
    }

    /// The fits by cell have dense twins of their own.
    void under_a_background_whole_dosages_give_the_fits_of_calls() {
        for (const TraitKind kind : kinds) {
            Cohort cohort = test::family_cohort(
                {.snps = 90, .kind = kind, .genetic_variance = 3, .covariates = 2, .missing_rate = 0.02});
            add_background(cohort);
            const AdjustedModel model(cohort, usual_model(kind));
            QVERIFY(model.background() != nullptr);
            for (const std::vector<Index>& snps : {std::vector<Index>{5}, {3, 40}, {70, 71}}) {
                const SampleCells cells(cohort.genotypes, snps);
                const CellTerms& terms =
                    (snps.size() == 1 ? main_effect_terms : interaction_terms)(Coding::Additive);
                const DosageFit by_sample(cohort.genotypes, snps, model);
                const TermFit expected = model.test(cells, terms);
                COMPARE_NEAR(by_sample.test().beta, expected.beta, 1e-5, expected.se);
                COMPARE_NEAR(by_sample.test().se, expected.se, 1e-5);
                COMPARE_NEAR(by_sample.score_test().stat, model.score_test(cells, terms).stat, 1e-5, 1);
            }
        }
    }

    void dosages_that_barely_vary_are_fitted_and_constant_ones_are_not() {
        Cohort cohort = test::stratified_cohort({.snps = 3, .covariates = 0, .main_effect = 0});
        std::vector<std::int32_t> units(cohort.trait.values.size(), 3);
        cohort.genotypes.set_dosages(0, units, 10'000);
        std::ranges::copy(cohort.genotypes.unpack(1), units.begin());
        cohort.genotypes.set_dosages(2, units, 10'000);
        const AdjustedModel model(cohort, RegressionModel::Logistic);
        const auto fit = [&](Index snp) { return DosageFit(cohort.genotypes, {&snp, 1}, model).test(); };
        QCOMPARE(fit(0).failure, FitFailure::Collinear);
        COMPARE_NEAR(fit(2).beta, 10'000 * fit(1).beta, 1e-6);
    }

    void the_screen_loses_no_pair_of_awkward_studies() {
        std::size_t hits = 0;
        for (int seed = 1; seed <= seed_count(60); ++seed) {
            const PairScanSettings settings{
                .codings = {Coding::Additive, Coding::Genotypic},
                .p_max = std::array{0.02, 1e-3, 1e-4, 1e-5, 1e-7}.at(seed / 2 % 5)};
            try {
                Cohort cohort = test::awkward_cohort(seed, 16);
                QCOMPARE(screen_fault(imputed(std::move(cohort), seed), settings, seed, hits), "");
            } catch (const InputError& error) {
                VERIFY_CONTAINS(error.problem().cause, "predict the trait");
            }
        }
        QVERIFY(hits > 100);
    }

    /// Each is screened at its own P value, where a margin that is too narrow by any amount loses it.
    void no_strong_pair_is_cleared_at_its_own_p_value() {
        int tried = 0;
        for (int seed = 1; seed <= seed_count(120); ++seed) {
            const Cohort cohort = imputed(test::stratified_cohort({.snps = 6,
                                                                   .samples = 1500,
                                                                   .kind = kinds.at(seed % 2),
                                                                   .covariates = seed % 4 < 2 ? 0U : 4U,
                                                                   .missing_rate = seed % 11 < 4 ? 0.05 : 0,
                                                                   .lowest_frequency = 0.03,
                                                                   .baseline = seed % 13 < 4 ? -3.0 : -1.0,
                                                                   .main_effect = 0.2 * (seed % 3),
                                                                   .interaction = seed % 17 < 5 ? -0.8 : 0.8,
                                                                   .has_heavy_tails = seed % 19 < 4,
                                                                   .seed = static_cast<std::uint64_t>(seed)}),
                                          seed);
            for (const PairHit& hit : scan(cohort, {.p_max = 0.01, .use_screen = false}).hits) {
                const PairScanSettings settings{
                    .p_max = std::max(hit.fit.p.probability() * (1 + 1e-9), 1e-300),
                    .kernels = &choose_kernels("auto"),
                    .sets = PairSets{{hit.first}, {hit.second}}};
                QVERIFY2(lines_of(scan(cohort, settings).hits) == lines_of({hit}),
                         fmt::format("seed {}, {}", seed, lines_of({hit})[0]).c_str());
                ++tried;
            }
        }
        QVERIFY(tried > 60);
    }

    /// The sieve's margins are narrowest in a large study. This one is summed in two slices.
    void the_screen_loses_no_pair_of_many_samples() {
        std::size_t hits = 0;
        for (int seed = 1; seed <= seed_count(4); ++seed) {
            const Cohort cohort = imputed(test::stratified_cohort({.snps = 16,
                                                                   .samples = 7001,
                                                                   .kind = kinds.at(seed % 2),
                                                                   .covariates = seed % 4 < 2 ? 0U : 3U,
                                                                   .missing_rate = seed % 11 < 3 ? 0.05 : 0,
                                                                   .lowest_frequency = 0.03,
                                                                   .divergence = seed % 3 == 0 ? 0.2 : 0.02,
                                                                   .baseline = seed % 13 < 3 ? -3.0 : 0.0,
                                                                   .main_effect = seed % 17 < 3 ? 0.3 : 0.0,
                                                                   .seed = static_cast<std::uint64_t>(seed)}),
                                          seed);
            QCOMPARE(screen_fault(cohort, {.p_max = 0.1}, seed, hits), "");
        }
        QVERIFY(hits > 20);
    }

    void byte_products_equal_a_plain_sum() {
        std::vector<std::uint8_t> values(333, 254);
        std::vector<std::int8_t> scores(values.size(), largest_score);
        for (std::size_t sample = 40; sample < values.size(); ++sample) {
            values[sample] = static_cast<std::uint8_t>(sample * 7 % 255);
            scores[sample] = static_cast<std::int8_t>(static_cast<int>(sample * 11 % 127) - largest_score);
        }
        for (const std::size_t first : {0, 1}) {  // One of the two is not aligned.
            QCOMPARE(sum_byte_products(&values[first], &scores[first], values.size() - first, values.data()),
                     std::inner_product(values.begin() + first, values.end(), &scores[first], 0));
        }
    }

    void the_screen_loses_no_pair_in_ld_or_under_a_background() {
        std::size_t hits = 0;
        for (int seed = 1; seed <= seed_count(8); ++seed) {
            Cohort cohort = imputed_families(seed, 70);
            if (seed % 8 < 4) {
                add_background(cohort);
            }
            QCOMPARE(screen_fault(cohort, {.p_max = 0.01}, seed, hits), "");
        }
        QVERIFY(hits > 100);
    }

    void the_screen_loses_no_pair_of_traits_that_share_a_pass() {
        const Cohort cohort = imputed_families(3, 40);
        std::vector<Trait> traits(5, cohort.trait);
        for (std::size_t trait = 0; trait < traits.size(); ++trait) {
            std::ranges::rotate(traits[trait].values, traits[trait].values.begin() + 17 * trait);
        }
        const auto lines = [&](const PairScanSettings& settings) {
            test::SerialRunner runner;
            std::vector<PairResults> results =
                scan_traits({cohort.genotypes, cohort.variants, traits, cohort.covariates}, settings, runner);
            std::vector<PairHit> hits(results[0].hits.finish());
            std::ranges::generate(hits, [&] { return results[0].hits.next(); });
            return lines_of(hits);
        };
        const auto expected = lines({.p_max = 0.01, .use_screen = false});
        QVERIFY(expected.size() > 20);
        for (const KernelSet* kernels : reference::all_kernels()) {
            QVERIFY2(lines({.p_max = 0.01, .kernels = kernels}) == expected, kernels->name);
        }
    }

    void the_screen_loses_no_pair_across_blocks() {
        std::size_t hits = 0;
        for (const int seed : {1, 2, 7, 8}) {
            const PairScanSettings settings{.p_max = 0.01,
                                            .sets = PairSets{{1, 77, 300, 599}, first_indices(600)}};
            QCOMPARE(screen_fault(imputed_families(seed, 600), settings, seed, hits), "");
        }
        QVERIFY(hits > 50);
    }
};

QTEST_GUILESS_MAIN(DosageScanTest)
#include "dosage_scan_test.moc"
