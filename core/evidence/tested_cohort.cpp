#include "core/evidence/tested_cohort.h"

namespace interloci {

TestedCohort::TestedCohort(const Cohort& cohort, RegressionModel model, long seed,
                           std::span<const std::vector<Index>> candidates, UnitRunner& runner)
    : cohort_(cohort), trait_(cohort, model) {
    const PairTester robust = [&](std::span<const Index> pair) {
        const SetTable cells =
            table(pair, cohort.background ? Adjustment::QuickWithOwnVariance : Adjustment::Quick);
        const NullModel null(cells, cells.main_effects());
        const RobustTest whole = null.test_table();
        return std::array{ChiSquareTest{null.test_column(cells.column({Term::Form::Product})).robust},
                          ChiSquareTest{whole.robust, whole.df}};
    };
    inflation_ = measure_inflation(cohort.genotypes, seed, robust, candidates, runner);
}

}  // namespace interloci
