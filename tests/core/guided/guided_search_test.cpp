#include "core/guided/guided_search.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <thread>

#include "core/base/random.h"
#include "core/guided/extension.h"
#include "core/guided/marginal_effects.h"
#include "core/guided/search_size.h"
#include "core/guided/tile_kernels.h"
#include "core/simulate/simulation.h"
#include "tests/support/random_cohort.h"
#include "tests/support/stratified_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace interloci::guided;

namespace {

constexpr std::array forms{Form::Table, Form::AllOf, Form::Parity};
constexpr double ample_seconds = 100;

/// A pool of all the SNPs of a random cohort, in file order.
struct Fixture {
    explicit Fixture(const test::CohortRecipe& recipe)
        : cohort(test::random_cohort(recipe)),
          trait(cohort.trait),
          pool(cohort.genotypes, first_indices(recipe.snps), trait, runner) {}

    test::SerialRunner runner;
    Cohort cohort;
    TraitScores trait;
    SnpPool pool;
};

/// The pattern's cells, a sample at a time. A rule holds in cell 1.
std::map<int, Tally> naive_cells(const Pattern& pattern, const SnpPool& pool) {
    std::map<int, Tally> cells;
    for (std::size_t sample = 0; sample < pool.genotypes().sample_count(); ++sample) {
        int combination = 0;
        std::size_t holding = 0;
        for (const Term term : pattern.terms()) {
            combination = 3 * combination + pool.genotypes().call(term.snp, sample);
            holding += term.genotypes >> pool.genotypes().call(term.snp, sample) & 1;
        }
        const bool holds = pattern.form() == Form::AllOf ? holding == pattern.order() : holding % 2 == 1;
        Tally& cell = cells[pattern.form() == Form::Table ? combination : holds];
        cell = cell + Tally{1, pool.trait().scores()[sample]};
    }
    return cells;
}

double naive_evidence(const Pattern& pattern, const SnpPool& pool) {
    std::map<int, Tally> cells = naive_cells(pattern, pool);
    if (pattern.form() != Form::Table) {
        return pool.trait().split_evidence(cells[1]);
    }
    std::vector<Tally> tallies;
    tallies.reserve(cells.size());
    for (const auto& [combination, tally] : cells) {
        tallies.push_back(tally);
    }
    return pool.trait().table_evidence(tallies);
}

/// What the kernels compute: a rule's chi-square, or a table's shrunken one.
double naive_screen(const Pattern& pattern, const SnpPool& pool) {
    const TraitScores& trait = pool.trait();
    double score = 0;
    for (const auto& [combination, cell] : naive_cells(pattern, pool)) {
        const double square = std::pow(cell.sum - cell.samples * trait.mean(), 2) / trait.variance();
        score += pattern.form() == Form::Table ? (square - 1.5 * cell.samples) / (cell.samples + 12)
                                               : square / cell.samples;
    }
    return score;
}

double best_screen_with(const Pattern& parent, Index snp, const SnpPool& pool) {
    double best = -1e9;
    for (const std::uint32_t genotypes : genotype_choices(parent.form())) {
        best = std::max(best, naive_screen(parent.with({snp, genotypes}), pool));
    }
    return best;
}

/// A pattern of the first SNPs that goes through the form's terms.
Pattern some_pattern(Form form, Index order) {
    Pattern pattern(form);
    const auto choices = genotype_choices(form);
    for (Index snp = 0; snp < order; ++snp) {
        pattern = pattern.with({snp, choices[(snp + order + 2) % choices.size()]});
    }
    return pattern;
}

struct Outcome {
    std::vector<Index> causal;
    GuidedSearch search;
};

Outcome search_simulated(const Interaction& interaction, const StudyDesign& design) {
    test::SerialRunner runner;
    SimulatedStudy study = simulate_study(interaction, design, runner);
    std::ranges::sort(study.causal);
    return {study.causal, guided_search(make_cohort(std::move(study.dataset), 0), ample_seconds, runner)};
}

std::vector<Index> promoted(const GuidedSearch& search, double log_odds = 3) {
    std::vector<Index> snps = first_indices(search.log_odds_in_set.size());
    std::erase_if(snps, [&](Index snp) { return search.log_odds_in_set[snp] < log_odds; });
    return snps;
}

bool reports(const GuidedSearch& search, const std::vector<Index>& snps) {
    return std::ranges::count(search.sets, snps, &GuidedSet::snps) == 1;
}

/// The log odds of rs0, whose minor allele raises the trait, beside six SNPs that act as strongly.
double odds_beside(bool do_they_raise, bool are_one_locus) {
    Cohort cohort = test::random_cohort(
        {.snps = 300, .samples = 2000, .lowest_frequency = 0.2, .highest_frequency = 0.4});
    for (std::size_t snp = 0; snp < 7; ++snp) {
        Random random(snp == 0 ? 0 : are_one_locus ? 1 : snp);
        const double favoured = snp == 0 || do_they_raise ? 1 : 0;
        for (std::size_t sample = 0; sample < 2000; ++sample) {
            const double share = cohort.trait.values[sample] == favoured ? 0.4 : 0.3;
            cohort.genotypes.set_call(snp, sample, random.uniform() < share ? 1 : 0);
        }
    }
    test::SerialRunner runner;
    return marginal_log_odds(cohort.genotypes, TraitScores(cohort.trait), runner)[0];
}

/// Deals the units to two threads, first first.
class TwoThreads final : public UnitRunner {
public:
    void run(const Message&, UnitWork& work) override {
        const auto run_share = [&](std::size_t worker) {
            for (std::size_t unit = worker; unit < work.unit_count(); unit += 2) {
                work.run_unit(unit, worker);
            }
        };
        const std::jthread second(run_share, 1);
        run_share(0);
    }
    std::size_t worker_count() const override { return 2; }
    const Cancellation& cancellation() const override { return never_; }
    void report(const ProgressEvent&) override {}

private:
    Cancellation never_;
};

}  // namespace

class GuidedSearchTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void table_evidence_is_the_beta_binomial_bayes_factor() {
        std::vector<double> status(100);
        std::fill_n(status.begin(), 30, 1);
        const TraitScores trait({"t", TraitKind::CaseControl, status, {}, {}});
        const std::vector<Tally> cells{{20, 15}, {0, 0}, {80, 15}};
        const auto log_beta = [](double a, double b) {
            return std::lgamma(a) + std::lgamma(b) - std::lgamma(a + b);
        };
        double factor = 0;
        for (const double worth : {2, 12, 72}) {
            const double cases = 0.3 * worth;
            const double controls = 0.7 * worth;
            factor += std::exp(log_beta(cases + 15, controls + 5) + log_beta(cases + 15, controls + 65) -
                               2 * log_beta(cases, controls) - 30 * std::log(0.3) - 70 * std::log(0.7));
        }
        COMPARE_NEAR(trait.table_evidence(cells), std::log(factor / 3), 1e-10);
    }

    void an_outlier_weighs_no_more_than_its_rank() {
        std::vector<double> values(1000);
        std::iota(values.begin(), values.end(), 0);
        const TraitScores plain({"t", TraitKind::Quantitative, values, {}, {}});
        values.back() = 1e12;
        const TraitScores wild({"t", TraitKind::Quantitative, values, {}, {}});
        QVERIFY(std::ranges::equal(plain.scores(), wild.scores()));
        COMPARE_NEAR(wild.mean(), 6, 1e-12);
        COMPARE_NEAR(wild.variance(), 4, 0.03);
    }

    void tail_factors_turn_the_normal_likelihood_into_the_binomial() {
        // Scores of 2 and 6, and one sample in twenty has the latter.
        const TailFactors factors(std::vector<double>{0, 0, 950, 0, 0, 0, 50});
        for (const double share : {0.06, 0.3, 0.9}) {
            const double binomial =
                share * std::log(share / 0.05) + (1 - share) * std::log((1 - share) / 0.95);
            COMPARE_NEAR(factors.at(2 + 4 * share) * std::pow(share - 0.05, 2) / (2 * 0.05 * 0.95), binomial,
                         1e-3);
        }
        QCOMPARE(factors.at(2), 1);
        COMPARE_NEAR(factors.at(6) * 0.95 / (2 * 0.05), -std::log(0.05), 1e-6);
    }

    void a_faint_snp_gains_from_loci_that_act_like_it_and_each_locus_counts_once() {
        const double among_unlike = odds_beside(false, false);
        QVERIFY(odds_beside(true, false) > odds_beside(true, true) + 0.2);
        QVERIFY(odds_beside(true, true) > odds_beside(false, true) + 0.2);
        QVERIFY(odds_beside(false, true) > among_unlike + 0.2);
    }

    void the_counted_allele_does_not_change_a_snps_odds() {
        Cohort cohort =
            test::random_cohort({.snps = 30,
                                 .samples = 501,
                                 .missing_rate = 0.05,
                                 .highest_frequency = 0.4,
                                 .effect = [](auto calls) { return calls[0] + calls[1] + calls[2] - 1.5; }});
        test::SerialRunner runner;
        const TraitScores trait(cohort.trait);
        const std::vector<double> before = marginal_log_odds(cohort.genotypes, trait, runner);
        cohort.genotypes.swap_alleles(1);
        QCOMPARE(marginal_log_odds(cohort.genotypes, trait, runner), before);
    }

    void covariates_take_away_their_markers_and_leave_an_interaction() {
        for (const TraitKind kind : {TraitKind::CaseControl, TraitKind::Quantitative}) {
            Cohort cohort = test::stratified_cohort({.kind = kind, .epistasis = 1.2});
            test::SerialRunner runner;
            const GuidedSearch search = guided_search(cohort, 0.3, runner);
            QCOMPARE(promoted(search), (std::vector<Index>{101, 102}));
            QVERIFY(std::ranges::max(search.log_odds_alone) < 3);
            cohort.covariates.clear();
            QVERIFY(guided_search(cohort, 0, runner).log_odds_alone[0] > 20);
        }
    }

    void a_rare_disease_with_covariates_promotes_nothing() {
        for (std::uint64_t seed = 1; seed <= 3; ++seed) {
            test::SerialRunner runner;
            const Cohort cohort =
                test::stratified_cohort({.samples = 2000, .baseline = -1.5 * seed, .seed = seed});
            QCOMPARE(promoted(guided_search(cohort, 0.3, runner)), std::vector<Index>{});
        }
    }

    void evidence_and_kernels_equal_a_loop_over_samples() {
        for (const TraitKind kind : {TraitKind::CaseControl, TraitKind::Quantitative}) {
            for (const std::size_t samples : {31, 64, 1333}) {
                const Fixture data({.snps = 70, .samples = samples, .kind = kind, .missing_rate = 0.05});
                std::vector<TileRow> rows(samples);
                data.pool.unpack_tile(1, rows);
                const Tile tile{rows, data.pool.totals(1)};
                for (const Form form : forms) {
                    for (Index order = 1; order < most_members; ++order) {
                        const Pattern parent = some_pattern(form, order);
                        COMPARE_NEAR(evidence_of(parent, data.pool), naive_evidence(parent, data.pool), 1e-9,
                                     1);
                        TileTallies held;
                        TileTallies::Lanes scores;
                        double base = 0;
                        if (form == Form::Table) {
                            screen_table(CellLists(parent, data.pool), tile, data.trait, scores);
                            base = naive_screen(parent, data.pool);
                        } else {
                            screen_rule(form, CellLists(parent, data.pool), tile, data.trait, held, scores);
                        }
                        for (Index snp = tile_width; snp < 70; ++snp) {
                            COMPARE_NEAR(base + scores[snp - tile_width],
                                         best_screen_with(parent, snp, data.pool), 5e-3, 1);
                        }
                    }
                }
            }
        }
    }

    void the_best_extension_is_that_of_trying_every_term() {
        for (const TraitKind kind : {TraitKind::CaseControl, TraitKind::Quantitative}) {
            const auto effect = [](std::span<const std::uint8_t> calls) {
                return 1.5 * calls[100] * calls[1];
            };
            const Fixture data(
                {.snps = 130, .samples = 700, .kind = kind, .lowest_frequency = 0.3, .effect = effect});
            for (const Form form : forms) {
                const Pattern parent = some_pattern(form, 2);
                const std::vector<ScoredPattern> parents{{parent, evidence_of(parent, data.pool)}};
                const std::vector<Extension> found = best_extensions(parents, data.pool, 3).at(0);
                QVERIFY(!found.empty() && found.size() <= 3);
                double best = -1e9;
                for (Index snp = 2; snp < 130; ++snp) {
                    best = std::max(best, best_screen_with(parent, snp, data.pool));
                }
                COMPARE_NEAR(naive_screen(parent.with(found[0].term), data.pool), best, 1e-9);
                for (const Extension& extension : found) {
                    COMPARE_NEAR(extension.evidence, naive_evidence(parent.with(extension.term), data.pool),
                                 1e-9, 1);
                }
            }
        }
    }

    void interactions_with_little_or_no_single_effect_are_found() {
        using enum InteractionModel;
        const std::vector<Interaction> interactions{{Xor, {0.5, 0.5}, 0.05},
                                                    {Xor, {0.1, 0.15, 0.1, 0.05, 0.2, 0.1}, 0.1},
                                                    {Threshold, {0.5, 0.4, 0.5, 0.45, 0.4}, 0.15},
                                                    {Pure, {0.3, 0.4}, 0.1},
                                                    {Random, {0.4, 0.3, 0.45}, 0.2, {}, 0.02}};
        for (const TraitKind kind : {TraitKind::CaseControl, TraitKind::Quantitative}) {
            for (const Interaction& interaction : interactions) {
                const auto [causal, search] =
                    search_simulated(interaction, {.kind = kind, .snps = 60, .missing_rate = 0.01});
                QCOMPARE(promoted(search), causal);
                QVERIFY(reports(search, causal));
            }
        }
    }

    void strong_snps_carry_no_passengers_and_hide_no_weaker_set() {
        const auto effect = [](std::span<const std::uint8_t> calls) {
            const int odd = (calls[10] == 1) ^ (calls[11] == 1) ^ (calls[12] == 1);
            return 1.0 * (calls[0] + calls[1] + calls[2]) + 1.0 * odd;
        };
        test::SerialRunner runner;
        const GuidedSearch search = guided_search(test::random_cohort({.snps = 80,
                                                                       .samples = 1500,
                                                                       .kind = TraitKind::Quantitative,
                                                                       .lowest_frequency = 0.2,
                                                                       .highest_frequency = 0.35,
                                                                       .effect = effect}),
                                                  ample_seconds, runner);
        QCOMPARE(promoted(search), (std::vector<Index>{0, 1, 2, 10, 11, 12}));
        QVERIFY(reports(search, {10, 11, 12}));
    }

    void noise_promotes_nothing_even_with_few_cases_whose_calls_fail_more_often() {
        for (std::uint64_t seed = 1; seed <= 4; ++seed) {
            Cohort cohort = test::random_cohort(
                {.snps = 60, .samples = 800, .seed = seed, .effect = [](auto) { return -2.5; }});
            for (std::size_t sample = 0; sample < 800; sample += 2) {
                for (std::size_t snp = 0; snp < 20 && cohort.trait.values[sample] == 1; ++snp) {
                    cohort.genotypes.set_call(snp, sample, missing_call);
                }
            }
            test::SerialRunner runner;
            QCOMPARE(promoted(guided_search(cohort, ample_seconds, runner)), std::vector<Index>{});
        }
    }

    void the_result_does_not_depend_on_the_threads() {
        const auto effect = [](std::span<const std::uint8_t> calls) {
            return calls[3] * calls[4] * calls[5];
        };
        const Cohort cohort = test::random_cohort({.snps = 100,
                                                   .samples = 400,
                                                   .kind = TraitKind::Quantitative,
                                                   .missing_rate = 0.1,
                                                   .lowest_frequency = 0.3,
                                                   .effect = effect});
        test::SerialRunner serial;
        TwoThreads threads;
        const GuidedSearch expected = guided_search(cohort, ample_seconds, serial);
        QVERIFY(!promoted(expected, -5).empty());
        QVERIFY(guided_search(cohort, ample_seconds, threads).log_odds_in_set == expected.log_odds_in_set);
    }

    void the_search_is_sized_to_its_budget() {
        const StudyShape genome{500000, 3500, TraitKind::CaseControl};
        for (const double seconds : {0.5, 10.0, 300.0, 1e4}) {
            const double estimate = estimated_seconds(size_search(genome, seconds), genome);
            QVERIFY(estimate <= seconds && estimate > 0.6 * seconds);
        }
        QCOMPARE(size_search(genome, 300).pool, 500000U);
        QCOMPARE(size_search({1000, 1600, TraitKind::CaseControl}, 300).breadth, 1.0);
    }

    void tiny_studies_and_no_budget_give_odds_for_every_snp() {
        test::SerialRunner runner;
        for (const std::size_t snps : {0, 1, 2, 3}) {
            for (const double seconds : {0.0, ample_seconds}) {
                Cohort cohort = test::random_cohort({.snps = snps, .samples = 12});
                for (std::size_t sample = 0; snps > 0 && sample < 12; ++sample) {
                    cohort.genotypes.set_call(0, sample, missing_call);
                }
                const GuidedSearch search = guided_search(cohort, seconds, runner);
                QCOMPARE(search.log_odds_alone.size(), snps);
                QVERIFY(std::ranges::all_of(search.log_odds_alone,
                                            [](double odds) { return std::isfinite(odds); }));
                QCOMPARE(search.snps_searched, snps > 1 && seconds > 0 ? snps : 0);
            }
        }
    }
};

QTEST_GUILESS_MAIN(GuidedSearchTest)
#include "guided_search_test.moc"
