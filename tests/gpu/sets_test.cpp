#include <fmt/core.h>

#include "core/kernels/gpu/gpu_pool.h"
#include "core/refine/gpu/gpu_search.h"
#include "core/refine/gpu/prefix_runs.h"
#include "core/stats/tails.h"
#include "tests/core/refine/set_cases/set_cases.h"
#include "tests/gpu/posing/posing.h"
#include "tests/support/random_cohort.h"
#include "tests/support/test_support.h"

using namespace interloci;
using namespace interloci::set_cases;
using test::PosedGpus;

namespace {

/// Empty if the best sets are those of brute force, to the last bit.
std::string disagreement(PosedGpus& gpus, const Cohort& cohort, int order, TableScore score) {
    const std::vector<Combination> whole = brute_force(cohort, order, score);
    for (const std::size_t top : {std::size_t{1}, std::min<std::size_t>(whole.size() / 4, 300)}) {
        const ExhaustiveSettings settings{.order = order, .score = score, .top = top, .gpus = gpus.pool};
        if (exact_text(search_exhaustively(cohort, first_indices(cohort.variants.size()), settings,
                                           gpus.runner)) != exact_text(std::span(whole).first(top))) {
            return fmt::format("{}, order {}, {} samples, top {}", score_name(score), order,
                               cohort.trait.values.size(), top);
        }
    }
    return {};
}

/// The same, and no device may have been left out, since the CPU would then have given the answer.
std::string fault(PosedGpus& gpus, const Cohort& cohort, int order, TableScore score) {
    const std::string found = disagreement(gpus, cohort, order, score);
    return found + gpus.warnings + (gpus.pool->names_in_use().empty() ? "No GPU was used." : "");
}

CountingPlan plan_of(const GenotypeMatrix& genotypes, int order) {
    WeightRuns everyone;
    everyone.add_layer({{std::vector<std::int32_t>(genotypes.sample_count(), 1)}});
    return {genotypes, first_indices(genotypes.snp_count()), everyone, static_cast<std::uint32_t>(order - 2)};
}

double sets_in(const GpuBlock& block) {
    double sets = 0;
    for (const hip::Prefix& prefix : block.prefixes) {
        const double columns =
            std::clamp(prefix.limit, block.columns.first, block.columns.end) - block.columns.first;
        sets += block.is_diagonal() ? choose(columns, 2) : columns * block.rows.size();
    }
    return sets;
}

}  // namespace

class GpuSetsTest : public QObject {
    Q_OBJECT
private Q_SLOTS:
    void the_best_sets_are_those_of_brute_force_at_every_order() {
        PosedGpus gpus;
        for (const TableScore score : all_scores) {
            for (const auto& [order, snps] :
                 {std::pair(2, 150), {3, 22}, {4, 13}, {5, 11}, {6, 10}, {7, 10}, {8, 10}}) {
                for (const double missing_rate : {0.0, order == 2 ? 0.2 : 0.03}) {
                    QCOMPARE(fault(gpus, cohort_for(score, snps, missing_rate), order, score), "");
                }
            }
        }
    }

    void awkward_snps_and_traits_lose_no_set() {
        PosedGpus gpus;
        for (const TableScore score : all_scores) {
            for (const std::size_t samples : {3, 32, 257, 1024}) {
                QCOMPARE(fault(gpus, awkward_cohort(score, samples), samples < 100 ? 4 : 3, score), "");
            }
        }
        QCOMPARE(fault(gpus, cohort_for(TableScore::K2, 20, 0.02), 3, TableScore::Anova), "");
    }

    /// Whole stages, margins from several teams, and counts beyond the table in shared memory.
    void a_large_cohort_loses_no_set() {
        PosedGpus gpus;
        for (const TableScore score : all_scores) {
            const Cohort cohort =
                test::random_cohort({.snps = 8,
                                     .samples = score == TableScore::K2 ? 70'001U : 9001U,
                                     .kind = kind_for(score),
                                     .missing_rate = score == TableScore::ChiSquare ? 0.01 : 0});
            QCOMPARE(fault(gpus, cohort, score == TableScore::K2 ? 4 : 3, score), "");
        }
    }

    /// The list of nominees overflows too, since it is sized by the memory.
    void a_study_larger_than_the_device_goes_in_parts() {
        const Cohort cohort = test::random_cohort({.snps = 1100, .samples = 901});
        const ExhaustiveSettings on_cpu{.order = 2, .top = 3000};
        PosedGpus gpus("memory=450000");
        ExhaustiveSettings on_gpu = on_cpu;
        on_gpu.gpus = gpus.pool;
        QCOMPARE(exact_text(search_exhaustively(cohort, first_indices(1100), on_gpu, gpus.runner)),
                 exact_text(search_exhaustively(cohort, first_indices(1100), on_cpu, gpus.runner)));
        QCOMPARE(gpus.warnings, "");
        QCOMPARE(fault(gpus, test::random_cohort({.snps = 50, .samples = 901}), 3, TableScore::K2), "");
    }

    void memory_that_another_program_holds_is_done_without() {
        PosedGpus gpus("free=100000");
        QCOMPARE(fault(gpus, cohort_for(TableScore::K2, 40, 0.01), 3, TableScore::K2), "");
    }

    void several_devices_share_a_search() {
        PosedGpus gpus("devices=3", 5);
        QCOMPARE(fault(gpus, cohort_for(TableScore::K2, 24, 0.01), 4, TableScore::K2), "");
        QCOMPARE(gpus.pool->names_in_use(), "hip-host:0,hip-host:1,hip-host:2");
    }

    void a_lost_device_hands_its_units_back() {
        // The self-test's queue has fewer launches than this, and the search's have more.
        PosedGpus gpus("devices=2 faulty=1 launches=90 memory=500000", 1);
        QCOMPARE(disagreement(gpus, cohort_for(TableScore::K2, 24, 0.01), 4, TableScore::K2), "");
        QCOMPARE(gpus.warnings,
                 "The GPU hip-host:1 (the CPU posing as a GPU) is left out: a launch failed. No result is "
                 "affected.\n");
        QCOMPARE(gpus.pool->names_in_use(), "hip-host:0");
        QVERIFY(gpus.remarks.find("No GPU is left") == std::string::npos);
    }

    void the_cpu_takes_over_from_the_last_device() {
        for (const auto& [pose, warning] :
             {std::pair("launches=90 memory=500000", "left out: a launch failed"),
              {"launches=0", "self-test (a launch failed)"},
              {"free=100", "self-test (out of memory)"},
              {"memory=30000", "self-test (it has too little memory"},
              {"garble=1", "failed its self-test"}}) {
            PosedGpus gpus(pose, 3);
            QCOMPARE(disagreement(gpus, cohort_for(TableScore::K2, 24, 0.01), 4, TableScore::K2), "");
            VERIFY_CONTAINS(gpus.warnings, warning);
            QCOMPARE(std::ranges::count(gpus.warnings, '\n'), 1);
            VERIFY_CONTAINS(gpus.remarks, "No GPU is left");
        }
    }

    void an_interrupted_search_does_not_blame_the_device() {
        PosedGpus gpus;
        gpus.stop.request();
        const auto problem = test::problem_of(
            [&] { disagreement(gpus, cohort_for(TableScore::K2, 12, 0), 3, TableScore::K2); });
        QVERIFY(problem && problem->status == ExitStatus::Interrupted);
        QCOMPARE(gpus.warnings, "");
    }

    void the_units_and_their_parts_hold_every_set_once() {
        for (const auto& [order, snps] :
             {std::pair(2, 20'000), {3, 8300}, {4, 90}, {6, 25}, {8, 8}, {8, 19}}) {
            const GenotypeMatrix genotypes(snps, 1);
            const CountingPlan plan = plan_of(genotypes, order);
            double sets = 0;
            for (const PrefixRun& unit : prefix_runs(plan)) {
                for_each_block(unit, plan, [&](const GpuBlock& block) {
                    const std::vector<GpuBlock> parts = block.parts();
                    for (const GpuBlock& part : parts.empty() ? std::vector{block} : parts) {
                        sets += sets_in(part);
                    }
                });
            }
            COMPARE_NEAR(sets, choose(snps, order), 1e-13);
        }
    }

    /// 2.4e19 sets, more than 64 bits can number.
    void a_vast_search_has_few_units() {
        const GenotypeMatrix genotypes(1000, 1);
        const std::vector<PrefixRun> units = prefix_runs(plan_of(genotypes, 8));
        QVERIFY(units.size() > 10'000 && units.size() <= 20'001);
        QVERIFY(std::ranges::equal(units.front().first.members, std::array{2U, 3U, 4U, 5U, 6U, 7U}));
        QVERIFY(
            std::ranges::equal(units.back().last.members, std::array{994U, 995U, 996U, 997U, 998U, 999U}));
    }
};

QTEST_GUILESS_MAIN(GpuSetsTest)
#include "sets_test.moc"
