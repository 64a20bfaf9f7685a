#include "core/refine/exhaustive_search.h"

#include <fmt/core.h>

#include "core/genotype/variation.h"
#include "core/refine/exhaustive/cpu_search.h"
#include "core/refine/exhaustive/set_units.h"
#include "core/stats/tails.h"
#include "tests/core/refine/set_cases/set_cases.h"
#include "tests/reference/emulated_kernels.h"
#include "tests/reference/set_scores.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace interloci::set_cases;
using namespace interloci::exhaustive;

namespace {

std::vector<Combination> search(const Cohort& cohort, const std::vector<Index>& shortlist,
                                const ExhaustiveSettings& settings) {
    test::SerialRunner runner;
    return search_exhaustively(cohort, shortlist, settings, runner);
}

std::vector<std::string> lines_of(std::span<const Combination> sets) {
    std::vector<std::string> lines;
    for (const Combination& set : sets) {
        lines.push_back(fmt::format("{} {}", set.n, set.score));
        for (const Index snp : set.snps()) {
            lines.back() += fmt::format(" {}", snp);
        }
    }
    return lines;
}

/// Every way to search at an order.
std::vector<CpuSearch> all_searches(int order, TableScore score) {
    std::vector<CpuSearch> searches;
    for (const SetKernels* kernels : reference::all_set_kernels()) {
        if (order > 2) {
            searches.push_back({order, score, CountingMethod::Words, kernels});
            searches.push_back({order, score, CountingMethod::Carriers, kernels});
            continue;
        }
        for (const KernelSet* row_kernels : reference::all_kernels()) {
            searches.push_back({order, score, CountingMethod::Rows, kernels, row_kernels});
        }
    }
    return searches;
}

/// The first search whose best sets are not those of brute force, to the last bit; or nothing.
std::string disagreement(const Cohort& cohort, int order, TableScore score) {
    const std::vector<Combination> whole = brute_force(cohort, order, score);
    for (const std::size_t top : {std::size_t{1}, std::min<std::size_t>(whole.size() / 4, 300)}) {
        const std::vector<std::string> expected = lines_of(std::span(whole).first(top));
        for (const CpuSearch& search : all_searches(order, score)) {
            test::SerialRunner runner;
            BestSets best(cohort, score, top);
            search_on_cpu(cohort, first_indices(cohort.variants.size()), search, {}, best, runner);
            if (lines_of(best.take(runner)) != expected) {
                return fmt::format("{}, order {}, {} samples, top {}, {} with {}, method {}",
                                   score_name(score), order, cohort.trait.values.size(), top,
                                   search.kernels->name, search.row_kernels->name,
                                   static_cast<int>(search.method));
            }
        }
    }
    return {};
}

SearchScope scope_of(ShortlistSize::Kind kind, double value, double seconds) {
    return {{2, 4}, {kind, value}, seconds, seconds};
}

std::vector<ExhaustiveSize> plan_of(const SearchScope& scope, std::size_t snps, std::size_t samples) {
    return plan_search(scope, snps, {.snps = snps, .samples = samples});
}

}  // namespace

class ExhaustiveSearchTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void every_set_is_scored_as_defined() {
        const std::vector<Index> shortlist{0, 1, 2, 4, 5, 6, 8, 9, 10, 11};
        for (const TableScore score : all_scores) {
            const Cohort cohort = cohort_for(score, 12, 0.04);
            for (int order = 2; order <= highest_order; ++order) {
                std::vector<Combination> found =
                    search(cohort, {shortlist.rbegin(), shortlist.rend()}, {order, score, 1000});
                QVERIFY(std::is_sorted(found.begin(), found.end()));
                std::ranges::sort(found, {}, &Combination::members);
                const auto sets = reference::all_sets(shortlist, order);
                QCOMPARE(found.size(), sets.size());
                for (std::size_t place = 0; place < sets.size(); ++place) {
                    const reference::SetScore expected = reference::score_set(cohort, sets[place], score);
                    QVERIFY(std::ranges::equal(found[place].snps(), sets[place]));
                    QCOMPARE(found[place].n, expected.n);
                    COMPARE_NEAR(found[place].score, expected.score, 1e-9, 1e-2);
                }
            }
        }
    }

    void the_best_sets_are_those_of_brute_force_at_every_order() {
        for (const TableScore score : all_scores) {
            for (const auto& [order, snps] :
                 {std::pair(2, 100), {3, 30}, {4, 17}, {5, 13}, {6, 12}, {7, 12}, {8, 12}}) {
                for (const double missing_rate : {0.0, order == 2 ? 0.2 : 0.03}) {
                    QCOMPARE(disagreement(cohort_for(score, snps, missing_rate), order, score), "");
                }
            }
        }
    }

    /// Only a few of the SNPs lack calls, so the tiles differ in their planes.
    void sets_that_span_tiles_are_all_found() {
        Cohort cohort = test::random_cohort({.snps = 135, .samples = 37});
        cohort.genotypes.set_call(3, 36, missing_call);
        QCOMPARE(disagreement(cohort, 3, TableScore::ChiSquare), "");
        cohort = test::random_cohort({.snps = 530, .samples = 75, .kind = TraitKind::Quantitative});
        cohort.genotypes.set_call(3, 74, missing_call);
        QCOMPARE(disagreement(cohort, 2, TableScore::Anova), "");
    }

    void awkward_snps_and_traits_lose_no_set() {
        for (const TableScore score : all_scores) {
            for (const std::size_t samples : {3, 32, 65, 400}) {
                for (const int order : {2, 3, 5}) {
                    QCOMPARE(disagreement(awkward_cohort(score, samples), order, score), "");
                }
            }
        }
    }

    /// More than 16 bits can count, and more than one run can hold.
    void a_large_cohort_loses_no_set() {
        for (const TableScore score : {TableScore::K2, TableScore::Anova}) {
            const Cohort cohort = test::random_cohort({.snps = 13,
                                                       .samples = 70'001,
                                                       .kind = kind_for(score),
                                                       .missing_rate = 0.01,
                                                       .lowest_frequency = 0.001});
            QCOMPARE(disagreement(cohort, 2, score), "");
            QCOMPARE(disagreement(cohort, 3, score), "");
        }
    }

    void anova_takes_cases_and_controls() {
        QCOMPARE(disagreement(cohort_for(TableScore::K2, 20, 0.02), 3, TableScore::Anova), "");
    }

    void the_units_hold_every_set_once_however_many() {
        for (int order = 3; order <= highest_order; ++order) {
            for (const auto& [places, edge] : {std::pair(7, 64), {8, 4}, {45, 10}, {300, 64}}) {
                const SetUnits units(places, order, edge);
                double sets = 0;
                for (std::size_t unit = 0; unit < units.count(); ++unit) {
                    sets += units.set_count(units[unit]);
                }
                COMPARE_NEAR(sets, choose(places, order), 1e-13);
            }
        }
        // 2.5e51 sets.
        const SetUnits units(10'000'000, 8, 64);
        QCOMPARE(units.count(), std::size_t{156'250} * 156'251 / 2);
        const SetUnit first = units[0];
        QVERIFY(first.tile.is_diagonal() && first.tile.first_row == 0);
        COMPARE_NEAR(units.set_count(first), choose(64, 2) * choose(1e7, 6), 1e-4);
    }

    void nominees_that_are_sure_to_lose_are_never_scored() {
        const Cohort cohort = cohort_for(TableScore::K2, 12, 0);
        BestSets best(cohort, TableScore::K2, 1);
        best.offer(std::vector<Index>{4, 1}, {-2000, -1500});  // Untrue: it is the strong pair.
        best.offer(std::vector<Index>{3, 0}, {-1000, 1000});
        QCOMPARE(best.threshold(), -1000);
        test::SerialRunner runner;
        const std::vector<Combination> kept = best.take(runner);
        QCOMPARE(kept.size(), 1U);
        QCOMPARE(kept.front().members, (std::array<Index, highest_order>{0, 3}));
    }

    void equal_tables_tie_and_come_in_file_order() {
        const std::vector<Combination> best =
            search(cohort_for(TableScore::K2, 12, 0), {1, 4, 6}, {2, TableScore::K2, 3});
        const auto first =
            std::ranges::find(best, std::array<Index, highest_order>{1, 4}, &Combination::members);
        QVERIFY(first + 1 < best.end());
        QVERIFY(first[0].score == first[1].score);
        QCOMPARE(first[1].members, (std::array<Index, highest_order>{4, 6}));
    }

    void an_automatic_shortlist_fits_the_budget() {
        const auto plan = plan_of(scope_of(ShortlistSize::Kind::Automatic, 0, 600), 500'000, 3500);
        QCOMPARE(plan.size(), 3U);
        QCOMPARE(plan[0].snps, 25'000U);
        QVERIFY(plan[1].snps > plan[2].snps);
        double seconds = 0;
        for (const ExhaustiveSize& planned : plan) {
            seconds += modelled_seconds(planned);
        }
        QVERIFY(seconds > 570 && seconds <= 600);
        QCOMPARE(plan_of(scope_of(ShortlistSize::Kind::Automatic, 0, 600), 51, 1500)[2].snps, 51U);
        QCOMPARE(plan_of(scope_of(ShortlistSize::Kind::Percent, 5, 600), 1000, 1600)[0].snps, 50U);
        QCOMPARE(plan_of(scope_of(ShortlistSize::Kind::Count, 3, 600), 1000, 1600).size(), 2U);
    }

    void a_search_of_years_is_refused_with_one_that_fits() {
        const auto problem =
            test::problem_of([] { plan_of(scope_of(ShortlistSize::Kind::Percent, 5, 600), 500'000, 3500); });
        QVERIFY(problem && problem->status == ExitStatus::Usage);
        VERIFY_CONTAINS(problem->cause, "years");
        VERIFY_CONTAINS(problem->remedy, "years against searching all 500,000 SNPs");
        const double fitting =
            std::stod(problem->remedy.english().substr(std::string_view("A shortlist of ").size()));
        QVERIFY(!test::problem_of(
            [&] { plan_of(scope_of(ShortlistSize::Kind::Count, fitting, 600), 500'000, 3500); }));
        QVERIFY(test::problem_of(
            [&] { plan_of(scope_of(ShortlistSize::Kind::Count, fitting + 1, 600), 500'000, 3500); }));
    }

    void thinning_passes_over_copies_and_constant_snps() {
        Cohort cohort = cohort_for(TableScore::K2, 12, 0);
        std::ranges::fill(cohort.genotypes.row(3), 0);
        cohort.genotypes.set_call(3, 0, missing_call);
        QVERIFY(snp_varies(cohort.genotypes, 2) && !snp_varies(cohort.genotypes, 3));
        QCOMPARE(thin_by_ld(cohort, std::vector<Index>{6, 3, 9, 1, 0, 2}, 3), (std::vector<Index>{6, 9, 0}));
    }
};

QTEST_GUILESS_MAIN(ExhaustiveSearchTest)
#include "exhaustive_search_test.moc"
