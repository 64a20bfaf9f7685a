#include <numeric>

#include "core/base/random.h"
#include "core/evidence/checks/confounders.h"
#include "core/evidence/checks/scale_fits.h"
#include "core/evidence/effective_pairs.h"
#include "core/evidence/finding.h"
#include "core/stats/adjusted_model.h"
#include "core/stats/tails.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

/// Four groups of 2,000, by two factors.
std::vector<Covariate> two_factors() {
    std::vector<Covariate> factors(2);
    for (int sample = 0; sample < 8000; ++sample) {
        factors[0].values.push_back(sample % 2);
        factors[1].values.push_back(sample % 4 < 2 ? 0 : 1);
    }
    return factors;
}

/// The z of the residuals' interaction contrast.
double contrast_of(const std::vector<double>& residuals) {
    double sum = 0;
    for (std::size_t sample = 0; sample < residuals.size(); ++sample) {
        sum += (sample % 4 == 0 || sample % 4 == 3 ? 1 : -1) * residuals[sample];
    }
    return std::abs(sum) /
           std::sqrt(std::inner_product(residuals.begin(), residuals.end(), residuals.begin(), 0.0));
}

/// A backcross whose chromosomes have 20 markers, each of which differs from the last in this share of the
/// samples.
Cohort backcross(std::size_t chromosomes, double recombination) {
    Cohort cohort =
        test::random_cohort({.snps = 20 * chromosomes, .samples = 400, .chromosomes = chromosomes});
    Random random(2);
    for (std::size_t snp = 0; snp < 20 * chromosomes; ++snp) {
        for (std::size_t sample = 0; sample < 400; ++sample) {
            const bool is_switched = random.uniform() < (snp % 20 == 0 ? 0.5 : recombination);
            cohort.genotypes.set_call(
                snp, sample, (snp == 0 ? 0 : cohort.genotypes.call(snp - 1, sample)) ^ (is_switched ? 1 : 0));
        }
    }
    return cohort;
}

double share_of_pairs(const Cohort& cohort, PValue threshold) {
    return std::pow(effective_share_of_snps(cohort, first_indices(cohort.variants.size()), threshold), 2);
}

}  // namespace

class ScalesAndCorrectionTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void risks_that_add_on_one_scale_leave_no_contrast_there_and_one_elsewhere() {
        const AdditiveFits fits(two_factors(), first_indices(8000), 8000);
        for (const auto& [link, risks] : {std::pair(Link::Identity, std::array{0.05, 0.35, 0.45, 0.75}),
                                          {Link::Log, {0.1, 0.3, 0.3, 0.9}},
                                          {Link::Odds, {0.2, 0.6, 0.6, 11.0 / 15}},
                                          {Link::ComplementaryLog, {0, 0.5, 0.5, 0.75}}}) {
            std::vector<double> status(8000);
            for (std::size_t sample = 0; sample < 8000; ++sample) {
                status[sample] =
                    static_cast<double>(sample - sample % 4) < 8000 * risks.at(sample % 4) - 1 ? 1 : 0;
            }
            QVERIFY(contrast_of(fits.residuals(status, link)) < 0.1);
            QVERIFY(contrast_of(fits.residuals(status, Link::Logit)) > 5);
        }
    }

    void logit_residuals_are_those_of_the_null_model() {
        const Trait status = test::random_cohort({.snps = 1, .samples = 8000}).trait;
        const std::vector<double> residuals =
            AdditiveFits(two_factors(), first_indices(8000), 8000).residuals(status.values, Link::Logit);
        const AdjustedModel model(status, two_factors(), RegressionModel::Logistic);
        for (std::size_t sample = 0; sample < 8; ++sample) {
            COMPARE_NEAR(residuals[sample], model.samples()[sample].residual, 1e-3);
        }
    }

    void a_latent_scale_undoes_a_floor_but_not_both_or_nothing() {
        const AdditiveFits fits(two_factors(), first_indices(8000), 8000);
        std::vector<double> floored(8000);
        std::vector<double> both(8000);
        for (std::size_t sample = 0; sample < 8000; ++sample) {
            const double noise = normal_quantile((static_cast<double>(sample - sample % 4) + 2) / 8000);
            floored[sample] = std::max(std::array{0.0, 1.0, 1.2, 2.2}.at(sample % 4) + noise, 1.5);
            both[sample] = (sample % 4 == 3 ? 1 : 0) + noise;
        }
        QVERIFY(contrast_of(fits.residuals(floored, Link::Identity)) > 10);
        QVERIFY(contrast_of(fits.latent_residuals(floored)) < 0.3);
        QVERIFY(contrast_of(fits.latent_residuals(both)) >
                0.9 * contrast_of(fits.residuals(both, Link::Identity)));
    }

    void pairs_count_fully_without_ld_and_once_for_copies() {
        const PValue threshold = PValue::from_probability(1e-6);
        QCOMPARE(share_of_pairs(backcross(5, 0.5), threshold), 1);
        COMPARE_NEAR(share_of_pairs(backcross(5, 0), threshold), 1.0 / 400, 1e-9);
    }

    /// Against the best product of two chromosomes in simulated traits.
    void the_effective_pairs_give_the_error_rate_of_a_simulation() {
        constexpr int traits = 1500;
        const Cohort cohort = backcross(2, 0.03);
        const PValue threshold = PValue::from_probability(2e-3);
        const double critical = std::sqrt(400 * chi_square_critical(threshold, 1));
        std::vector<std::vector<double>> signs(40);
        for (Index snp = 0; snp < 40; ++snp) {
            std::ranges::transform(cohort.genotypes.unpack(snp), std::back_inserter(signs[snp]),
                                   [](int call) { return 2 * call - 1; });
        }
        Random random(3);
        int hits = 0;
        for (int trait = 0; trait < traits; ++trait) {
            std::vector<double> noise(400);
            std::ranges::generate(noise, [&] { return random.normal(); });
            double best = 0;
            std::vector<double> product(400);
            for (const std::vector<double>& one : std::span(signs).first(20)) {
                std::ranges::transform(noise, one, product.begin(), std::multiplies<>());
                for (const std::vector<double>& other : std::span(signs).last(20)) {
                    best = std::max(best, std::abs(std::inner_product(product.begin(), product.end(),
                                                                      other.begin(), 0.0)));
                }
            }
            hits += best > critical ? 1 : 0;
        }
        const double bound = traits * 400 * threshold.probability() * share_of_pairs(cohort, threshold);
        QVERIFY2(hits < 1.15 * bound && hits > 0.6 * bound,
                 qPrintable(QString("%1 against %2").arg(hits).arg(bound)));
    }

    void the_false_discovery_rate_is_benjamini_and_hochbergs_without_artefacts() {
        std::vector<Finding> findings(4);
        for (std::size_t place = 0; place < 4; ++place) {
            findings[place].snps = {"a", "b"};
            findings[place].p_interaction =
                PValue::from_probability(std::array{1e-5, 1e-6, 3e-4, 3.3e-4}.at(place));
        }
        findings[1].grade = Grade::LikelyArtefact;
        const std::array corrections{TestFamily{2, 1000, 5e-5}};
        set_false_discovery_rates(
            findings, [&](const Finding& /*finding*/) { return std::span<const TestFamily>(corrections); });
        COMPARE_NEAR(findings[0].false_discovery_rate, 0.01, 1e-9);
        QVERIFY(std::isnan(findings[1].false_discovery_rate));
        COMPARE_NEAR(findings[2].false_discovery_rate, 0.11, 1e-9);
        COMPARE_NEAR(findings[3].false_discovery_rate, 0.11, 1e-9);
    }

    void a_cross_takes_no_ancestry_from_the_members_own_chromosomes() {
        Cohort cohort = test::random_cohort({.snps = 400, .samples = 200, .chromosomes = 2});
        for (std::size_t snp = 0; snp < cohort.variants.size(); ++snp) {
            cohort.variants[snp].pos = static_cast<std::int64_t>(snp + 1) * 1'000'000;
        }
        const std::vector<Index> members{0, 399};
        QVERIFY(!ancestry_covariates(cohort, members, false, Cancellation()).empty());
        QVERIFY(ancestry_covariates(cohort, members, true, Cancellation()).empty());
    }
};

QTEST_GUILESS_MAIN(ScalesAndCorrectionTest)
#include "scales_and_correction_test.moc"
