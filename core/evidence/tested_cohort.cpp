#include "core/evidence/tested_cohort.h"

#include <numeric>
#include <utility>

#include "core/evidence/relationship_blocks.h"
#include "core/stats/logistic.h"

namespace interloci {
namespace {

/// The working linear model of a fit, as in penalised quasi-likelihood (Breslow and Clayton 1993). A logistic
/// fit's rows are scaled by the root of their weight, which gives Pearson residuals and keeps the test on the
/// scale of log odds.
struct WorkingModel {
    /// `places` gives each sample's cell in `solution`. One with no cell keeps the fit of the covariates.
    WorkingModel(const AdjustedModel& trait, std::span<const std::uint16_t> places,
                 const CellSolution& solution)
        : residuals(trait.samples().size()), scales(residuals.size(), 1) {
        constexpr double least_weight = 1e-6;
        for (std::size_t sample = 0; sample < residuals.size(); ++sample) {
            const NullTerms& terms = trait.samples()[sample];
            residuals[sample] = terms.residual;
            if (trait.model() == RegressionModel::Linear) {
                continue;
            }
            double log_odds = trait.log_odds()[sample];
            if (sample < places.size() && places[sample] < solution.shifts.size()) {
                log_odds += std::inner_product(solution.slopes.begin(), solution.slopes.end(),
                                               trait.basis().row(sample), solution.shifts[places[sample]]);
            }
            const LogisticTerms fitted({1, terms.outcome, 0}, log_odds);
            scales[sample] = std::sqrt(std::max(fitted.weight, least_weight));
            residuals[sample] = terms.weight > 0 ? fitted.residual / scales[sample] : 0;
        }
        fixed.push_back(scales);
        for (std::size_t covariate = 0; covariate < trait.basis().size(); ++covariate) {
            fixed.push_back(column([&](std::size_t sample) { return trait.basis().row(sample)[covariate]; }));
        }
    }

    template <class Value>
    std::vector<double> column(const Value& value_of) const {
        std::vector<double> values = scales;
        for (std::size_t sample = 0; sample < values.size(); ++sample) {
            values[sample] *= value_of(sample);
        }
        return values;
    }

    std::vector<double> residuals;
    std::vector<double> scales;
    MixedModel::Design fixed;
};

/// The product term, and three more that with it and the main effects give each cell of a pair its own mean.
std::vector<std::vector<double>> pair_interactions(const SetTable& table) {
    return {table.column({Term::Form::Product}), table.column({Term::Form::AllOf, {0b110, 0b110}}),
            table.column({Term::Form::AllOf, {0b110, 0b100}}),
            table.column({Term::Form::AllOf, {0b100, 0b110}})};
}

}  // namespace

TestedCohort::TestedCohort(const Cohort& cohort, RegressionModel model, long seed, bool seems_related,
                           UnitRunner& runner)
    : cohort_(cohort),
      seed_(seed),
      trait_(cohort.trait, cohort.covariates, model),
      seems_related_(seems_related) {
    constexpr std::size_t pairs_drawn = 4000;
    const PairTester robust = [&](std::span<const Index> pair) {
        const SetTable cells = table(pair, Adjustment::Quick);
        const NullModel null(cells, cells.main_effects());
        const RobustTest whole = null.test_table();
        return std::array{ChiSquareTest{null.test_column(cells.column({Term::Form::Product})).robust},
                          ChiSquareTest{whole.robust, whole.df}};
    };
    const Inflation found = measure_inflation(cohort.variants.size(), pairs_drawn, seed, robust, runner);
    inflation_ = found.is_beyond_chance ? found.estimate : 1;
}

void TestedCohort::allow_for_relatives(UnitRunner& runner) {
    if (relatives_ || !seems_related()) {
        return;
    }
    std::vector<RelationshipBlock> blocks = find_relationship_blocks(cohort_, runner);
    runner.report(TaskProgress{"evidence", Message::tr("Fitting the mixed model"), 0, std::nullopt});
    const WorkingModel working(trait_, {}, {});
    relatives_.emplace(std::move(blocks), working.residuals, working.fixed, runner.cancellation());

    constexpr std::size_t pairs_drawn = 1000;
    const PairTester mixed = [&](std::span<const Index> pair) {
        const SetTable cells = table(pair);
        const MixedModel::Tests tests =
            mixed_tests(NullModel(cells, cells.main_effects()), pair_interactions(cells));
        return std::array{ChiSquareTest{tests.first}, ChiSquareTest{tests.all, tests.df}};
    };
    // Relatives are known to be there, so whatever excess is seen counts.
    mixed_inflation_ = measure_inflation(cohort_.variants.size(), pairs_drawn, seed_, mixed, runner).estimate;
}

PValue TestedCohort::mixed_p(const NullModel& null, std::span<const std::vector<double>> columns) const {
    const MixedModel::Tests tests = mixed_tests(null, columns);
    return ChiSquareTest{tests.all, tests.df}.deflated(mixed_inflation_);
}

MixedModel::Tests TestedCohort::mixed_tests(const NullModel& null,
                                            std::span<const std::vector<double>> columns) const {
    const std::span places = null.table().places();
    WorkingModel working(trait_, places, null.fit().solution);
    const auto by_sample = [&](const std::vector<double>& by_cell) {
        return working.column([&](std::size_t sample) {
            return places[sample] < by_cell.size() ? by_cell[places[sample]] : 0;
        });
    };
    // The samples that lack a call stay in the matrix, with a mean of their own.
    working.fixed.push_back(by_sample(std::vector<double>(null.table().cells().size(), 1)));
    std::ranges::transform(null.model().columns, std::back_inserter(working.fixed), by_sample);
    MixedModel::Design tested;
    std::ranges::transform(columns, std::back_inserter(tested), by_sample);
    return relatives_.value().test(working.residuals, working.fixed, tested);
}

}  // namespace interloci
