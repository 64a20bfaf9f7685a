#include "core/pairs/pair_screen.h"

#include <fmt/core.h>

#include <cmath>

#include "core/background/fit_background.h"
#include "core/kernels/device.h"
#include "core/pairs/short_basis_screen.h"
#include "tests/core/pairs/hard/hard_cohorts.h"
#include "tests/reference/emulated_kernels.h"
#include "tests/support/family_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;
using test::lines_of;
using test::scan;

namespace {

constexpr std::array kinds{TraitKind::CaseControl, TraitKind::Quantitative};

std::vector<Coding> both_codings() {
    return {Coding::Additive, Coding::Genotypic};
}

/// The first line that a screened scan lacks or has too many, or nothing. `hits` grows by those compared.
std::string screen_fault(const Cohort& cohort, PairScanSettings settings, std::size_t& hits) {
    settings.use_screen = false;
    const PairScan expected = scan(cohort, settings);
    const auto expected_lines = lines_of(expected.hits);
    hits += expected.hits.size();
    settings.use_screen = true;
    for (const KernelSet* kernels : reference::all_kernels()) {
        settings.kernels = kernels;
        const PairScan result = scan(cohort, settings);
        const auto lines = lines_of(result.hits);
        if (const auto [lost, extra] = std::ranges::mismatch(expected_lines, lines);
            lines != expected_lines) {
            return fmt::format("{}: {}", kernels->name, lost != expected_lines.end() ? *lost : *extra);
        }
        // With covariates, a failure that the table does not show is counted only where the pair was fitted.
        if (cohort.is_adjusted() ? result.failed > expected.failed : result.failed != expected.failed) {
            return fmt::format("{}: {} failed, not {}", kernels->name, result.failed, expected.failed);
        }
    }
    return {};
}

}  // namespace

class PairScreenTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    /// INTERLOCI_TEST_SEEDS asks for more studies than the usual run has time for.
    void the_screen_loses_no_pair_of_awkward_studies() {
        const int seeds = std::max(qEnvironmentVariableIntValue("INTERLOCI_TEST_SEEDS"), 200);
        std::size_t hits = 0;
        for (int seed = 1; seed <= seeds; ++seed) {
            const Cohort cohort = test::awkward_cohort(seed, 22);
            const PairScanSettings settings{
                .model = seed % 14 == 0 ? RegressionModel::Linear : usual_model(cohort.trait.kind),
                .codings = both_codings(),
                .p_max = std::array{0.3, 0.02, 1e-3, 0.1, 1e-5}[seed % 5]};
            try {
                const std::string fault = screen_fault(cohort, settings, hits);
                QVERIFY2(fault.empty(), fmt::format("seed {}, {}", seed, fault).c_str());
            } catch (const InputError& error) {
                QVERIFY2(std::string(error.what()).find("predict the trait") != std::string::npos,
                         error.what());
            }
        }
        QVERIFY(hits > 5'000);
    }

    /// An outlier is among the few samples that tell a covariate from the genotypes, once those with no call
    /// are left out.
    void the_screen_loses_no_pair_whose_called_samples_confound_a_covariate() {
        for (const auto& [seed, p_max] : {std::pair{4'000'157, 1e-4}, std::pair{3'000'123, 0.1}}) {
            std::size_t hits = 0;
            QCOMPARE(screen_fault(test::awkward_cohort(seed, 24), {.codings = both_codings(), .p_max = p_max},
                                  hits),
                     "");
            QVERIFY(hits > 0);
        }
    }

    /// In these studies covariates separate the cases in some pairs whose tables look sound.
    void the_count_of_failed_fits_is_a_lower_bound() {
        for (const int seed : {2'000'098, 2'000'248, 2'000'340, 1'000'046, 1'000'142, 1'000'190, 3'000'056,
                               3'000'140, 3'000'206}) {
            std::size_t hits = 0;
            const PairScanSettings settings{.codings = both_codings(),
                                            .p_max = std::array{0.1, 0.01, 1e-4}[seed % 3]};
            QCOMPARE(screen_fault(test::awkward_cohort(seed, 24), settings, hits), "");
        }
    }

    /// Every kernel cuts these samples into several slices, and the SNPs fill more than one of some blocks.
    void the_screen_loses_no_pair_of_a_study_in_slices() {
        for (const TraitKind kind : kinds) {
            for (const std::size_t covariates : {0, 3}) {
                const Cohort cohort = test::stratified_cohort({.snps = 150,
                                                               .samples = 41'003,
                                                               .kind = kind,
                                                               .covariates = covariates,
                                                               .missing_rate = covariates > 0 ? 0.02 : 0,
                                                               .divergence = 0});
                std::size_t hits = 0;
                const PairSets sets{{2, 70, 149}, first_indices(150)};
                QCOMPARE(screen_fault(cohort, {.codings = both_codings(), .p_max = 0.02, .sets = sets}, hits),
                         "");
                QVERIFY(hits > 5);
            }
        }
    }

    /// Each pair is screened at its own P value, where a bound that is too low by any amount loses it.
    void no_pair_is_cleared_at_its_own_p_value() {
        const int seeds = std::max(qEnvironmentVariableIntValue("INTERLOCI_TEST_SEEDS"), 200);
        int tried = 0;
        for (int seed = 1; seed <= seeds; ++seed) {
            // Every twentieth study is large and mild, so that the tightest bounds decide.
            const Cohort cohort =
                seed % 20 == 0 ? test::stratified_cohort({.snps = 6,
                                                          .samples = 2500,
                                                          .covariates = seed % 40 == 0 ? 20U : 4U,
                                                          .missing_rate = 0.01,
                                                          .divergence = seed % 3 == 0 ? 0.1 : 0.03,
                                                          .baseline = seed % 7 < 2 ? -2.5 : 0,
                                                          .main_effect = 0.1 * std::floor(seed % 9 / 3.0),
                                                          .interaction = 0.5,
                                                          .covariate_effect = 0.3,
                                                          .seed = static_cast<std::uint64_t>(seed)})
                               : test::awkward_cohort(1'000'000 + seed, 10);
            try {
                for (const PairHit& hit :
                     scan(cohort, {.codings = both_codings(), .p_max = 0.05, .use_screen = false}).hits) {
                    const PairScanSettings settings{
                        .codings = {hit.coding},
                        .p_max = std::max(hit.fit.p.probability() * (1 + 1e-9), 1e-300),
                        .kernels = &choose_kernels("auto"),
                        .sets = PairSets{{hit.first}, {hit.second}}};
                    QVERIFY2(lines_of(scan(cohort, settings).hits) == lines_of({hit}),
                             fmt::format("seed {}, {}", seed, lines_of({hit})[0]).c_str());
                    ++tried;
                }
            } catch (const InputError& error) {
                QVERIFY2(std::string(error.what()).find("predict the trait") != std::string::npos,
                         error.what());
            }
        }
        QVERIFY(tried > 500);
    }

    void the_screen_loses_no_pair_across_blocks_or_among_many_samples() {
        for (const TraitKind kind : kinds) {
            for (const std::size_t covariates : {0, 3}) {
                std::size_t hits = 0;
                const Cohort wide = test::stratified_cohort({.snps = 600,
                                                             .samples = 200,
                                                             .kind = kind,
                                                             .covariates = covariates,
                                                             .missing_rate = 1e-4});
                QCOMPARE(screen_fault(wide,
                                      {.codings = both_codings(),
                                       .p_max = 0.02,
                                       .sets = PairSets{{1, 77, 300, 599}, first_indices(600)}},
                                      hits),
                         "");
                QVERIFY(std::exchange(hits, 0) > 50);
                const Cohort tall = test::stratified_cohort({.snps = 8,
                                                             .samples = 70'001,
                                                             .kind = kind,
                                                             .covariates = covariates,
                                                             .missing_rate = 0.01,
                                                             .main_effect = 0.3,
                                                             .interaction = 0.1});
                QCOMPARE(screen_fault(tall, {.codings = both_codings(), .p_max = 0.1}, hits), "");
                QVERIFY(hits > 2);
            }
        }
    }

    void the_screen_clears_nearly_all_pairs_of_an_ordinary_study() {
        for (const TraitKind kind : kinds) {
            for (const std::size_t covariates : {0, 10}) {
                const Cohort cohort = test::stratified_cohort({.snps = 120,
                                                               .samples = 3000,
                                                               .kind = kind,
                                                               .covariates = covariates,
                                                               .missing_rate = 0.01,
                                                               .divergence = covariates > 0 ? 0.05 : 0});
                const std::vector<Index> snps = first_indices(120);
                const AdjustedModel model(cohort.trait, cohort.covariates, usual_model(kind));
                test::SerialRunner runner;
                const ScreenPlan plan(cohort.genotypes, snps, {&model, 1}, {1e-4, true, false}, runner);
                const ScreenThresholds thresholds =
                    screen_thresholds(PValue::from_probability(1e-4), model.model(), 3000);
                const std::array<ScreenRequest, 2> requests{{{Coding::Additive, {thresholds, thresholds}},
                                                             {Coding::Genotypic, {thresholds, thresholds}}}};
                for (const KernelSet* kernels : reference::all_kernels()) {
                    const PairScreen screen(cohort.genotypes, snps, plan, *kernels);
                    PairScreen::Anchor anchor;
                    PairScreen::Workspace workspace;
                    std::array<int, 2> nominated{};
                    for (std::size_t place = 0; place + 1 < snps.size(); ++place) {
                        screen.prepare(place, anchor, workspace);
                        screen.screen({&anchor, 1}, place + 1, snps.size(), requests, workspace,
                                      [&](const Nominee& nominee, const PairTable& /*counts*/) {
                                          ++nominated.at(nominee.request);
                                      });
                    }
                    const double share = std::ranges::max(nominated) / 7140.0;
                    QVERIFY2(share < (covariates > 0 ? 0.02 : 0.005),
                             fmt::format("{} and {} by {}, {} covariates", nominated[0], nominated[1],
                                         kernels->name, covariates)
                                 .c_str());
                }
            }
        }
    }

    void the_screen_loses_no_pair_under_a_background() {
        const int seeds = std::max(qEnvironmentVariableIntValue("INTERLOCI_TEST_SEEDS") / 25, 8);
        std::size_t hits = 0;
        for (int seed = 1; seed <= seeds; ++seed) {
            Cohort cohort =
                test::family_cohort({.snps = 90,
                                     .samples = 240,
                                     .family_size = std::array<std::size_t, 3>{4, 20, 120}.at(seed % 3),
                                     .kind = kinds.at(seed % 2),
                                     .genetic_variance = 3,
                                     .baseline = seed % 4 == 0 ? -3.0 : 0,
                                     .covariates = seed % 4 < 2 ? 0U : 3U,
                                     .missing_rate = 0.02,
                                     .seed = static_cast<std::uint64_t>(seed)});
            test::SerialRunner runner;
            cohort.background =
                fit_background(cohort, usual_model(cohort.trait.kind), AdjustFor::Background, runner);
            const std::string fault = screen_fault(cohort, {.codings = both_codings(), .p_max = 0.01}, hits);
            QVERIFY2(fault.empty(), fmt::format("seed {}, {}", seed, fault).c_str());
        }
        QVERIFY(hits > 200);
    }

    void the_screen_loses_no_pair_where_a_short_basis_stands_in_for_a_long_one() {
        Cohort cohort = test::family_cohort(
            {.snps = 1000, .samples = 900, .family_size = 15, .genetic_variance = 2, .missing_rate = 0.01});
        test::SerialRunner runner;
        cohort.background = fit_background(cohort, RegressionModel::Linear, AdjustFor::Background, runner);
        QVERIFY(ShortBasisScreen::saves_time(AdjustedModel(cohort, RegressionModel::Linear)));
        std::size_t hits = 0;
        QCOMPARE(
            screen_fault(
                cohort,
                {.codings = both_codings(), .p_max = 0.02, .sets = PairSets{{3, 500}, first_indices(1000)}},
                hits),
            "");
        QVERIFY(hits > 30);
    }
};

QTEST_GUILESS_MAIN(PairScreenTest)
#include "pair_screen_test.moc"
