#include "core/pairs/risk_strata_screen.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

#include "core/stats/chord_evaluator.h"

namespace interloci {
namespace {

/// Samples of one genotype cell with nearly the same fitted risk.
struct RiskGroup {
    std::size_t cell;
    double count;
    double cases;
    double odds;
    double log_odds;
};

void sum_risk_groups(std::span<const RiskGroup> groups, std::span<const double> shifts,
                     CellMoments& moments) {
    std::array<double, 9> factors{};
    std::ranges::transform(shifts, factors.begin(), [](double shift) { return std::exp(shift); });
    moments.clear(factors.size(), 0, 0);
    for (const auto& [cell, count, cases, odds, log_odds] : groups) {
        const double shifted = odds * factors.at(cell);
        const double control_share = 1 / (1 + shifted);
        moments.weights[cell] += count * shifted * control_share * control_share;
        moments.residuals[cell] += (cases - (count - cases) * shifted) * control_share;
        moments.deviance += 2 * (count * std::log1p(shifted) - cases * (log_odds + shifts[cell]));
    }
}

/// The roots of the score statistics of the tested terms and of the others, from the columns' products.
std::array<double, 2> score_roots(ColumnProducts products, const ColumnProducts::Row& lengths,
                                  std::size_t first_tested) {
    ColumnProducts unused = products;
    products.orthogonalise(lengths, unused);
    std::array<double, 2> gains{};
    for (std::size_t column = 0; column < products.size; ++column) {
        gains.at(column < first_tested ? 1 : 0) += products.gain(column);
    }
    return {std::sqrt(gains[0]), std::sqrt(gains[1])};
}

}  // namespace

RiskStrataScreen::RiskStrataScreen(const AdjustedModel& model, const TraitConstants& constants)
    : model_(model),
      spread_(model),
      least_kept_{constants.allowances[0][1].kept, constants.allowances[1][1].kept},
      table_error_(constants.rounding_error),
      covariates_(MixedCovariance::of_independent(model.samples(), model.basis())) {
    // A stratum is this wide in log odds. The outermost ones take the rest.
    constexpr double width = 0.4;
    constexpr double farthest = 12;
    std::vector<long> steps;
    for (const double log_odds : model.log_odds()) {
        steps.push_back(std::lround(std::clamp(log_odds, -farthest, farthest) / width));
    }
    const auto [lowest, highest] = std::ranges::minmax(steps);
    stratum_count_ = highest - lowest + 1;
    for (const long step : steps) {
        // A sample whose status is settled gets a number beyond all cells.
        strata_.push_back(static_cast<std::uint16_t>(
            model.samples()[strata_.size()].weight > 0 ? step - lowest : SampleCells::left_out / 2));
    }
}

RiskStrataScreen::RoughTest RiskStrataScreen::test_by_strata(const SampleCells& cells,
                                                             const CellTerms& terms) const {
    const NewtonSettings newton{.tolerance = 1e-2, .limit_gain = 1e-2};
    SampleCells by_stratum(cells.count * stratum_count_, cells.numbers);
    const auto strata = static_cast<std::uint16_t>(stratum_count_);
    std::ranges::transform(
        by_stratum.numbers, strata_, by_stratum.numbers.begin(),
        [=](std::uint16_t cell, std::uint16_t stratum) {
            return static_cast<std::uint16_t>(std::min<std::uint16_t>(cell, 9) * strata + stratum);
        });
    RoughTest rough;
    NullTerms& missing = rough.by_cell.back();
    missing.weight = spread_.weight;
    std::vector<RiskGroup> groups;
    const std::vector<NullTerms> sums = sum_null_terms(by_stratum, model_.samples());
    for (std::size_t place = 0; place < sums.size(); ++place) {
        if (const auto& [weight, residual, cases, count] = sums[place]; count > 0) {
            const double odds = (cases - residual) / (count - cases + residual);
            groups.push_back({place / stratum_count_, count, cases, odds, std::log(odds)});
            rough.by_cell.at(groups.back().cell).weight += weight;
            rough.by_cell.at(groups.back().cell).residual += residual;
            missing.weight -= weight;
            missing.residual -= residual;
        }
    }
    // The whole model is fitted first, so the last shifts to be tried are those of the other.
    const LogisticEvaluator evaluate = [&](std::span<const double> shifts,
                                           std::span<const double> /*covariate_shifts*/,
                                           CellMoments& moments) {
        std::ranges::copy(shifts, rough.part_shifts.begin());
        sum_risk_groups(groups, shifts, moments);
    };
    CellMoments start;
    evaluate(rough.whole_shifts, {}, start);
    const auto fit_whole = [&] {
        const LogisticFit fit = fit_logistic(start, terms, terms.count, evaluate, newton);
        rough.whole_shifts = std::exchange(rough.part_shifts, {});
        return fit;
    };
    rough.fit = test_logistic(start, 0, terms, evaluate, fit_whole, newton);
    return rough;
}

double RiskStrataScreen::highest_statistic(const SampleCells& cells, const CellTerms& terms,
                                           const RoughTest& rough) const {
    const CellColumns columns = columns_with_missing(terms);
    MixedProducts products = covariates_.products(cells, columns);
    const ColumnProducts alone = products_about_means(columns, rough.by_cell);
    products.plain.scores = alone.scores;
    const auto [given_covariates, main] =
        score_roots(products.plain, products.lengths, columns.count - terms.tested);
    const double raised =
        given_covariates - score_roots(alone, products.lengths, columns.count - terms.tested)[0];
    // The score test misses two things. The exact fit leaves out the samples that lack a call, and effects
    // that are large in log odds change the covariates' own.
    const double missing = std::max(rough.by_cell.back().weight / spread_.weight, 0.0);
    const double crowding = static_cast<double>(model_.basis().size()) / spread_.weight;
    const double curvature = (rough.fit.stat * (0.15 * spread_.explained + 0.3 * crowding) +
                              main * main * (0.6 * std::sqrt(spread_.explained) + 0.3 * crowding)) /
                             std::sqrt(spread_.weight);
    return std::pow(1.01 * std::sqrt(rough.fit.stat) + std::max(1.5 * raised, 0.0) +
                        std::max(0.3 * std::sqrt(missing), 3 * missing) + curvature,
                    2);
}

/// From the rough fits, one step of the exact ones gives their deviances all but exactly.
bool RiskStrataScreen::is_under_after_a_step(const SampleCells& cells, const CellTerms& terms,
                                             const RoughTest& rough, double threshold) const {
    const auto step_from = [&](std::span<const double> shifts, std::size_t term_count) {
        CellMoments moments;
        sum_logistic(cells, model_.samples(), model_.basis(), model_.log_odds(), shifts, {}, moments);
        NormalEquations equations;
        equations.solve(moments, terms, term_count);
        return std::pair(moments.deviance - equations.explained(), equations.explained());
    };
    const auto [whole, whole_gain] = step_from(rough.whole_shifts, terms.count);
    const double margin = 0.1 + whole_gain * (0.1 + 3 * std::sqrt(whole_gain / spread_.weight));
    // A step of the smaller model can only lower the ratio, and is seldom needed.
    if (logistic_deviance(model_, cells, rough.part_shifts) - whole + margin + 0.3 * whole_gain < threshold) {
        return true;
    }
    const auto [part, part_gain] = step_from(rough.part_shifts, terms.count - terms.tested);
    return part - whole + margin + 0.3 * std::abs(whole_gain - part_gain) < threshold;
}

bool RiskStrataScreen::clears(const SampleCells& cells, const CellTerms& terms,
                              const ScreenThresholds& thresholds, const DoubleAllowance& allowance) const {
    // With fewer cases or controls than this, the covariates can do anything.
    constexpr double least_weight = 30;
    constexpr double least_weight_for_a_step = 80;
    if (spread_.weight < least_weight) {
        return false;
    }
    const RoughTest rough = test_by_strata(cells, terms);
    if (rough.fit.failure != FitFailure::None) {
        return false;
    }
    double threshold = thresholds.by_df[rough.fit.df];
    // The rough fit has neither of the table's errors, but keeps most of the room for them.
    if (1.01 * std::sqrt(rough.fit.stat) + 0.6 * table_error_ + allowance.shift <
        std::sqrt(allowance.kept * threshold)) {
        return true;
    }
    const double highest = highest_statistic(cells, terms, rough);
    if (model_.background() != nullptr && highest >= least_kept_.at(terms.is_saturated ? 1 : 0) * threshold) {
        threshold /=
            with_mixed_variance({.stat = 1, .p = {}, .df = 1}, *model_.background(), cells, terms).stat;
    }
    return highest < threshold ||
           (terms.is_saturated && spread_.weight >= least_weight_for_a_step && rough.fit.stat < threshold &&
            is_under_after_a_step(cells, terms, rough, threshold));
}

}  // namespace interloci
