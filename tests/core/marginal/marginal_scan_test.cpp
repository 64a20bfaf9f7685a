#include "core/marginal/marginal_scan.h"

#include <algorithm>
#include <numeric>

#include "core/background/fit_background.h"
#include "core/base/random.h"
#include "core/kernels/device.h"
#include "core/marginal/decorrelation.h"
#include "core/marginal/marginal_tests.h"
#include "core/stats/adjusted_model.h"
#include "core/work/thread_runner.h"
#include "tests/support/family_cohort.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;

namespace {

using Column = std::vector<double>;
using Columns = std::vector<Column>;
using Calls = std::span<const std::uint8_t>;

double dot(const Column& first, const Column& second) {
    return std::inner_product(first.begin(), first.end(), second.begin(), 0.0);
}

Column cleared(Column values, const Columns& basis) {
    for (const Column& unit : basis) {
        const double along = dot(values, unit);
        std::ranges::transform(values, unit, values.begin(),
                               [=](double value, double of_unit) { return value - along * of_unit; });
    }
    return values;
}

Column scaled(Column values, double squares) {
    const double factor = std::sqrt(squares / dot(values, values));
    std::ranges::transform(values, values.begin(), [=](double value) { return factor * value; });
    return values;
}

Column calls_of(const Cohort& cohort, Index snp) {
    const std::vector<std::uint8_t> calls = cohort.genotypes.unpack(snp);
    return {calls.begin(), calls.end()};
}

/// The test of one SNP, from the matrix of samples × samples. It takes a measurement, common alleles and no
/// missing call.
class DenseTest {
public:
    DenseTest(const Cohort& cohort, Index snp) {
        const std::size_t samples = cohort.trait.values.size();
        Columns basis{scaled(Column(samples, 1), 1)};
        for (const Covariate& covariate : cohort.covariates) {
            basis.push_back(scaled(cleared(covariate.values, basis), 1));
        }
        const Column calls = calls_of(cohort, snp);
        Columns genotypes;
        for (const double genotype : {0, 1, 2}) {
            Column has_it(samples);
            std::ranges::transform(calls, has_it.begin(),
                                   [=](double call) { return call == genotype ? 1 : 0; });
            genotypes.push_back(scaled(has_it, 1));
        }
        weights_ = cleared(cleared(cohort.trait.values, basis), genotypes);
        std::ranges::transform(weights_, cleared(calls, basis), weights_.begin(), std::multiplies());
        weights_ = cleared(weights_, basis);

        likeness_.assign(samples, Column(samples));
        for (Index other = 0; other < cohort.variants.size(); ++other) {
            if (cohort.variants[other].chrom != cohort.variants[snp].chrom) {
                const Column partner =
                    scaled(cleared(calls_of(cohort, other), basis), static_cast<double>(samples));
                for (std::size_t cell = 0; cell < samples * samples; ++cell) {
                    likeness_[cell / samples][cell % samples] +=
                        partner[cell / samples] * partner[cell % samples];
                }
                ++partners;
            }
        }
        double own = 0;
        for (std::size_t sample = 0; sample < samples; ++sample) {
            double leverage = 0;
            for (const Column& unit : basis) {
                leverage += unit[sample] * unit[sample];
            }
            own += weights_[sample] * weights_[sample] * likeness_[sample][sample] / (1 - leverage);
        }
        // A genotype's weights add up to 0, so two of them have a negative product.
        double of_centring = 0;
        for (const Column& genotype : genotypes) {
            double squares = 0;
            double pairs = 0;
            double sum = 0;
            for (std::size_t one = 0; one < samples; ++one) {
                squares += genotype[one] > 0 ? weights_[one] * weights_[one] : 0;
                for (std::size_t other = 0; other < one; ++other) {
                    if (genotype[one] > 0 && genotype[other] > 0) {
                        sum += likeness_[one][other] + static_cast<double>(partners) / samples;
                        ++pairs;
                    }
                }
            }
            of_centring -= squares * sum / pairs;
        }
        stat = static_cast<double>(partners) * (form(weights_) - of_centring) / own;
    }

    /// The share of random signs of the weights that give a larger sum.
    double p_by_signs(Random& random) const {
        constexpr int draws = 600;
        const double observed = form(weights_);
        double larger = 0;
        Column weights = weights_;
        for (int draw = 0; draw < draws; ++draw) {
            std::ranges::transform(weights, weights.begin(),
                                   [&](double weight) { return random.below(2) == 0 ? weight : -weight; });
            larger += form(weights) >= observed ? 1 : 0;
        }
        return larger / draws;
    }

    long partners = 0;
    double stat = 0;

private:
    double form(const Column& weights) const {
        double sum = 0;
        for (std::size_t sample = 0; sample < weights.size(); ++sample) {
            sum += weights[sample] * dot(likeness_[sample], weights);
        }
        return sum;
    }

    Column weights_;
    Columns likeness_;
};

MarginalSettings all_with_all(const Cohort& cohort) {
    const std::vector<Index> all = first_indices(cohort.variants.size());
    return {usual_model(cohort.trait.kind), &choose_kernels("auto"), all, all};
}

MarginalScan scan(const Cohort& cohort, std::span<const Sample> samples = {}) {
    test::SerialRunner runner;
    MarginalSettings settings = all_with_all(cohort);
    settings.samples = samples;
    return scan_marginal(cohort, settings, runner);
}

const MarginalRow& row_of(const MarginalScan& result, const std::string& snp) {
    return result.rows.at(std::ranges::find(result.rows, snp, &MarginalRow::snp) - result.rows.begin());
}

Cohort with_background(Cohort cohort) {
    test::SerialRunner runner;
    cohort.background = fit_background(cohort, usual_model(cohort.trait.kind), AdjustFor::Background, runner);
    return cohort;
}

/// rs0 interacts weakly with each of rs100 to rs139.
Cohort hub_cohort(TraitKind kind, double effect) {
    return test::random_cohort({.snps = 300,
                                .samples = 3000,
                                .kind = kind,
                                .missing_rate = 0.01,
                                .lowest_frequency = 0.3,
                                .highest_frequency = 0.3,
                                .chromosomes = 10,
                                .effect = [=](Calls calls) {
                                    return effect * (calls[0] - 0.6) *
                                           (std::accumulate(&calls[100], &calls[140], 0.0) - 24);
                                }});
}

/// Studies in which nothing interacts.
Cohort null_cohort(std::string_view design, std::uint64_t seed) {
    if (design == "siblings") {
        return with_background(
            test::family_cohort({.snps = 1500, .samples = 400, .covariates = 2, .seed = seed}));
    }
    test::CohortRecipe recipe{.snps = 1500,
                              .samples = 800,
                              .kind = TraitKind::Quantitative,
                              .missing_rate = 0.02,
                              .chromosomes = 5,
                              .seed = seed};
    if (design == "rare alleles") {
        recipe.lowest_frequency = 0.01;
        recipe.highest_frequency = 0.03;
    } else if (design == "one case in fifteen") {
        recipe.kind = TraitKind::CaseControl;
        recipe.effect = [](Calls calls) { return -3.0 + 0.6 * calls[5]; };
    }
    Cohort cohort = test::random_cohort(recipe);
    for (std::size_t sample = 0; design == "variance locus" && sample < recipe.samples; ++sample) {
        cohort.trait.values[sample] *= 1 + cohort.genotypes.call(7, sample) % 3;
    }
    return cohort;
}

}  // namespace

class MarginalScanTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void every_kernel_gives_the_plain_sums() {
        const Cohort cohort = test::random_cohort({.snps = 2060, .samples = 1101, .missing_rate = 0.05});
        Random random(1);
        FloatMatrix weights(35, 1101);
        for (std::size_t row = 0; row < weights.rows(); ++row) {
            std::ranges::generate(weights[row],
                                  [&] { return static_cast<float>(std::pow(random.normal(), 3)); });
            round_to_bytes(weights[row]);
        }
        std::ranges::fill(weights[34], 126);  // Its sums overflow 16 bits.
        std::vector<float> calls(weights.columns());
        test::SerialRunner runner;
        for (const KernelSet* kernels : usable_kernels()) {
            const CallSums sums(cohort.genotypes, first_indices(2060), *kernels, runner);
            const std::vector<CallSums::Weights> prepared = sums.prepare(weights);
            const std::array tiles{sums.of_tile(0, prepared, 35), sums.of_tile(1, prepared, 35)};
            for (Index snp = 0; snp < 2060; snp += 7) {
                filled_calls(cohort.genotypes, snp, calls);
                for (std::size_t row = 0; row < weights.rows(); ++row) {
                    QCOMPARE(
                        double{tiles.at(snp / CallSums::snps_per_tile)[row][snp % CallSums::snps_per_tile]},
                        std::inner_product(calls.begin(), calls.end(), weights[row].begin(), 0.0));
                }
            }
        }
    }

    void both_tests_agree_with_the_dense_one() {
        Cohort cohort = test::random_cohort({.snps = 75,
                                             .samples = 250,
                                             .kind = TraitKind::Quantitative,
                                             .lowest_frequency = 0.25,
                                             .chromosomes = 5});
        Random random(2);
        cohort.covariates.push_back({"age", cohort.trait.values});
        std::ranges::for_each(cohort.covariates[0].values, [&](double& age) { age += 2 * random.normal(); });
        const MarginalScan fast = scan(cohort);
        test::SerialRunner runner;
        const PartnerPanel panel(cohort, first_indices(75), 75, choose_kernels("auto"), runner);
        const FocalWeights weights(cohort, null_residuals(cohort, RegressionModel::Linear, nullptr));
        for (Index snp = 0; snp < 75; snp += 11) {
            const DenseTest dense(cohort, snp);
            const MarginalRow& row = row_of(fast, cohort.variants[snp].id);
            QCOMPARE(row.partners, dense.partners);
            COMPARE_NEAR(row.stat, dense.stat, 0.025);
            COMPARE_NEAR(row.p.probability(), dense.p_by_signs(random), 0.1, 1);
            const double slow =
                confirm_marginal(cohort, panel, weights, {&snp, 1}, runner.stop).scores[0].stat;
            QVERIFY2(slow < 1.005 * dense.stat && slow > 0.9 * dense.stat,
                     qPrintable(QString::number(slow / dense.stat)));
        }
    }

    void the_root_of_the_covariance_twice_gives_the_background_back() {
        const Cohort cohort = with_background(test::family_cohort({}));
        const AdjustedModel null(cohort, RegressionModel::Linear);
        Column residuals;
        for (const NullTerms& terms : null.samples()) {
            residuals.push_back(terms.residual);
        }
        const MixedCovariance& covariance = cohort.background->covariance;
        const Column twice = decorrelated(covariance, decorrelated(covariance, residuals, 0.5), 0.5);
        Columns basis{scaled(Column(twice.size(), 1), 1)};
        for (const Covariate& locus : cohort.background->loci) {
            basis.push_back(scaled(cleared(locus.values, basis), 1));
        }
        const Column trait = scaled(cleared(cohort.trait.values, basis), 1);
        QVERIFY(dot(scaled(residuals, 1), trait) < 0.98);
        COMPARE_NEAR(dot(scaled(twice, 1), trait), 1, 1e-6);
    }

    void p_values_are_uniform_when_nothing_interacts() {
        for (const char* design : {"siblings", "rare alleles", "one case in fifteen", "variance locus"}) {
            Column p_values;
            for (std::uint64_t seed = 1; seed <= 6; ++seed) {
                for (const MarginalRow& row : scan(null_cohort(design, seed)).rows) {
                    if (!row.p.is_missing()) {
                        p_values.push_back(row.p.probability());
                    }
                }
            }
            const auto excess_at = [&](double level) {
                return std::ranges::count_if(p_values, [=](double p) { return p < level; }) /
                       (level * p_values.size());
            };
            qInfo("%s: %.2f, %.2f and %.2f times the expected", design, excess_at(0.5), excess_at(0.05),
                  excess_at(0.002));
            QVERIFY2(std::abs(excess_at(0.5) - 1) < 0.15, design);
            QVERIFY2(excess_at(0.05) > 0.6 && excess_at(0.05) < 1.25, design);
            QVERIFY2(excess_at(0.002) < 2, design);
            QVERIFY2(std::ranges::min(p_values) > 0.001 / p_values.size(), design);
        }
    }

    void only_widely_related_samples_get_a_background_of_their_own() {
        test::SerialRunner runner;
        const auto scan_adding = [&](const Cohort& cohort) {
            MarginalSettings settings = all_with_all(cohort);
            settings.may_add_background = true;
            return scan_marginal(cohort, settings, runner);
        };
        const Cohort families = test::family_cohort({.snps = 600});
        const MarginalScan added = scan_adding(families);
        QVERIFY(added.summary.has_own_background);
        QCOMPARE(added.rows.front().stat, scan(with_background(families)).rows.front().stat);
        QVERIFY(!scan_adding(test::random_cohort({.snps = 600})).summary.has_own_background);
    }

    void relatives_are_found_however_few_the_partners() {
        const Cohort families = test::family_cohort({.snps = 600});
        MarginalSettings settings = all_with_all(families);
        settings.partners.resize(20);
        test::SerialRunner runner;
        const long pairs = scan_marginal(families, settings, runner).summary.related_pairs;
        QVERIFY(pairs > 100);
        QCOMPARE(pairs, scan(families).summary.related_pairs);
    }

    void a_hub_is_found_with_its_partners() {
        for (const auto& [kind, effect] :
             {std::pair(TraitKind::Quantitative, 0.13), {TraitKind::CaseControl, 0.3}}) {
            const MarginalScan result = scan(hub_cohort(kind, effect));
            const MarginalRow& hub = result.rows.front();
            QCOMPARE(hub.snp, "rs0");
            QCOMPARE(hub.grade, Grade::Significant);
            QCOMPARE(hub.partners, 270);
            COMPARE_NEAR(hub.p_adjusted.log(), hub.p.log() + std::log(300), 1e-9);
            double of_partners = 0;
            for (const PartnerRow& row : result.partners) {
                const int snp = std::stoi(row.snp.substr(2));
                QVERIFY(row.lead != "rs0" || row.chrom != hub.chrom);
                of_partners += row.lead == "rs0" && snp >= 100 && snp < 140 ? row.z / 40 : 0;
            }
            QVERIFY(of_partners > 2);
        }
    }

    void the_bits_depend_on_neither_kernels_nor_threads() {
        const Cohort cohort = with_background(test::family_cohort(
            {.snps = 600, .kind = TraitKind::CaseControl, .covariates = 1, .missing_rate = 0.02}));
        const MarginalScan first = scan(cohort);
        QVERIFY(first.summary.related_pairs > 0);
        const Cancellation never;
        ThreadRunner threads(3, never, [](const ProgressEvent&) {});
        MarginalSettings settings = all_with_all(cohort);
        for (const KernelSet* kernels : usable_kernels()) {
            settings.kernels = kernels;
            QVERIFY(std::ranges::equal(scan_marginal(cohort, settings, threads).rows, first.rows,
                                       [](const MarginalRow& one, const MarginalRow& other) {
                                           return one.snp == other.snp &&
                                                  (one.p.is_missing() ||
                                                   (one.stat == other.stat && one.p.log() == other.p.log()));
                                       }));
        }
    }

    void a_locus_whose_effect_multiplies_depends_on_the_scale() {
        Cohort cohort = test::random_cohort({.snps = 100,
                                             .samples = 3000,
                                             .kind = TraitKind::Quantitative,
                                             .lowest_frequency = 0.3,
                                             .chromosomes = 10,
                                             .effect = [](Calls calls) {
                                                 return 2.0 * calls[0] +
                                                        0.5 * std::accumulate(&calls[20], &calls[40], 0.0);
                                             }});
        std::ranges::for_each(cohort.trait.values, [](double& value) { value = std::exp(value / 5); });
        const MarginalRow best = scan(cohort).rows.front();
        QCOMPARE(best.snp, "rs0");
        QCOMPARE(best.grade, Grade::ScaleDependent);
        QVERIFY(best.p_other_scale.probability() > 1e-3);
    }

    void an_effect_that_differs_by_batch_is_no_hub() {
        Cohort cohort = test::random_cohort({.snps = 200,
                                             .samples = 2000,
                                             .kind = TraitKind::Quantitative,
                                             .lowest_frequency = 0.3,
                                             .chromosomes = 10});
        std::vector<Sample> samples(2000);
        for (std::size_t sample = 0; sample < samples.size(); sample += 2) {
            samples[sample].batch = "second";
            cohort.trait.values[sample] += cohort.genotypes.call(0, sample) - 0.8;
            for (Index snp = 100; snp < 130; ++snp) {
                if (cohort.genotypes.call(snp, sample) == 2) {
                    cohort.genotypes.set_call(snp, sample, 0);
                }
            }
        }
        const MarginalRow best = scan(cohort, samples).rows.front();
        QCOMPARE(best.snp, "rs0");
        QCOMPARE(best.grade, Grade::LikelyArtefact);
        QVERIFY(std::ranges::count(best.flags, Flag::Batch) == 1);
    }

    void an_effect_that_differs_by_ancestry_is_no_hub_but_one_that_follows_a_block_is() {
        // The groups differ at every other SNP, or only along the last chromosome.
        for (const Index first_different : {1, 540}) {
            Cohort cohort = test::random_cohort({.snps = 600,
                                                 .samples = 2000,
                                                 .kind = TraitKind::Quantitative,
                                                 .lowest_frequency = 0.3,
                                                 .chromosomes = 10});
            for (std::size_t sample = 0; sample < 2000; sample += 2) {
                cohort.trait.values[sample] += cohort.genotypes.call(0, sample) - 0.8;
                for (Index snp = first_different; snp < 600; snp += 2) {
                    if (cohort.genotypes.call(snp, sample) == 2) {
                        cohort.genotypes.set_call(snp, sample, 0);
                    }
                }
            }
            const MarginalRow best = scan(cohort).rows.front();
            QCOMPARE(best.snp, "rs0");
            QCOMPARE(best.grade, first_different == 1 ? Grade::LikelyArtefact : Grade::Significant);
            QCOMPARE(std::ranges::count(best.flags, Flag::Stratification), first_different == 1 ? 1 : 0);
        }
    }

    void a_haplotype_that_runs_in_families_is_no_hub() {
        Cohort cohort =
            test::random_cohort({.snps = 200,
                                 .samples = 2000,
                                 .kind = TraitKind::Quantitative,
                                 .lowest_frequency = 0.5,
                                 .chromosomes = 10,
                                 .effect = [](Calls calls) { return (calls[0] - 1) * (calls[2] - 1); }});
        Random random(3);
        for (Index snp = 60; snp < 200; ++snp) {
            for (std::size_t sample = 0; sample < 2000; ++sample) {
                if (random.uniform() < 0.08) {
                    cohort.genotypes.set_call(snp, sample, cohort.genotypes.call(2, sample));
                }
            }
        }
        const MarginalRow best = scan(cohort).rows.front();
        QCOMPARE(best.snp, "rs0");
        QCOMPARE(best.grade, Grade::LikelyArtefact);
        QVERIFY(best.flags == std::vector{Flag::NearbySnp});
    }

    void snps_that_cannot_be_tested_say_why() {
        Cohort cohort =
            test::random_cohort({.snps = 6, .samples = 100, .lowest_frequency = 0.3, .chromosomes = 2});
        for (std::size_t sample = 0; sample < 100; ++sample) {
            cohort.genotypes.set_call(0, sample, missing_call);
            cohort.genotypes.set_call(1, sample, 2);
            cohort.genotypes.set_call(2, sample, sample < 9 ? 1 : 0);
        }
        test::SerialRunner runner;
        MarginalSettings settings = all_with_all(cohort);
        settings.partners = {0, 1, 4};
        const MarginalScan result = scan_marginal(cohort, settings, runner);
        QCOMPARE(result.summary.tests, 0);
        QVERIFY(row_of(result, "rs0").flags == std::vector{Flag::NoCalls});
        QVERIFY(row_of(result, "rs1").flags == std::vector{Flag::Monomorphic});
        QVERIFY(row_of(result, "rs2").flags == std::vector{Flag::FewSamples});
        QVERIFY(row_of(result, "rs3").flags == std::vector{Flag::NoPairFitted});
    }
};

QTEST_GUILESS_MAIN(MarginalScanTest)
#include "marginal_scan_test.moc"
