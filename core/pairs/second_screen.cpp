#include "core/pairs/second_screen.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace interloci {
namespace {

/// The roots of the score statistics of the tested terms, and of the other terms.
std::array<double, 2> score_roots(const CellMoments& moments, const CellTerms& terms) {
    NormalEquations equations;
    equations.solve(moments, terms, terms.count);
    const double tested = equations.explained(1 + moments.covariates + terms.count - terms.tested);
    return {std::sqrt(tested),
            std::sqrt(std::max(equations.explained(1 + moments.covariates) - tested, 0.0))};
}

}  // namespace

bool passes_second_screen(const AdjustedModel& model, const SampleCells& cells, const CellTerms& terms,
                          const ScreenThresholds& thresholds, double margin) {
    const std::vector<NullTerms> sums = sum_null_terms(cells, model.samples());
    std::array<Cell, 9> table;
    std::array<double, 9> offsets{};
    for (std::size_t cell = 0; cell < table.size(); ++cell) {
        const auto& [weight, residual, cases, count] = sums[cell];
        if (count > 0) {
            const double risk = (cases - residual) / count;
            const double scale = count * risk * (1 - risk) / weight;
            if (!(scale > 0 && std::isfinite(scale))) {
                return false;
            }
            table.at(cell) = {scale * count, scale * cases, scale * cases};
            offsets.at(cell) = std::log(risk / (1 - risk));
        }
    }
    const TermFit stand_in =
        test_table(table, terms, RegressionModel::Logistic, {.tolerance = 1e-4}, offsets);
    if (stand_in.failure != FitFailure::None) {
        return false;
    }
    CellMoments moments = model.moments(cells);
    const auto [adjusted, main] = score_roots(moments, terms);
    moments.covariates = 0;
    const double raised = std::max(adjusted - score_roots(moments, terms)[0], 0.0);
    // Main effects move the samples' risks, and with them the covariates' part.
    const double root = margin * (std::sqrt(stand_in.stat) + raised) + (margin - 1) * main / 2;
    TermFit bound{.stat = root * root, .p = {}, .df = stand_in.df};
    if (model.background() != nullptr) {
        bound = with_mixed_variance(bound, *model.background(), cells, terms);
    }
    // The covariates may take a degree of freedom away, which is why the threshold must hold with each.
    return bound.stat < thresholds.by_df[model.basis().size() == 0 || raised < 1 ? stand_in.df : 1];
}

}  // namespace interloci
