#include "core/stats/cell_model.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace interloci {
namespace {

double mean_of(double sum, double weight) {
    return weight > 0 ? sum / weight : 0;
}

CellTerms centred_columns(const CellModel& model, std::span<const double> weights,
                          std::span<const double> stratum_weights) {
    const std::size_t count = model.columns.size();
    CellTerms terms{.count = count, .values = std::vector<double>(count * weights.size())};
    // Subtracting the value of one of the stratum's own cells makes a constant column exactly 0.
    std::vector<std::size_t> anchors(stratum_weights.size());
    for (std::size_t cell = 0; cell < weights.size(); ++cell) {
        if (weights[cell] > 0) {
            anchors[model.strata[cell]] = cell;
        }
    }
    std::vector<double> sums(stratum_weights.size());
    for (std::size_t term = 0; term < count; ++term) {
        const auto value = [&](std::size_t cell) {
            return model.columns[term][cell] - model.columns[term][anchors[model.strata[cell]]];
        };
        std::ranges::fill(sums, 0);
        for (std::size_t cell = 0; cell < weights.size(); ++cell) {
            sums[model.strata[cell]] += weights[cell] * value(cell);
        }
        for (std::size_t cell = 0; cell < weights.size(); ++cell) {
            const int stratum = model.strata[cell];
            terms.values[cell * count + term] =
                value(cell) - mean_of(sums[stratum], stratum_weights[stratum]);
        }
    }
    return terms;
}

/// Returns the covariates' means, a row a stratum.
std::vector<double> centre_covariates(CellMoments& moments, const CellModel& model,
                                      std::span<const double> stratum_weights,
                                      std::span<const double> stratum_residuals) {
    const std::size_t count = moments.covariates;
    std::vector<double> means(stratum_weights.size() * count);
    for (std::size_t cell = 0; cell < model.strata.size(); ++cell) {
        const int stratum = model.strata[cell];
        for (std::size_t each = 0; each < count; ++each) {
            means[stratum * count + each] +=
                mean_of(moments.covariate_sums[cell * moments.stride + each], stratum_weights[stratum]);
        }
    }
    for (std::size_t cell = 0; cell < model.strata.size(); ++cell) {
        for (std::size_t each = 0; each < count; ++each) {
            moments.covariate_sums[cell * moments.stride + each] -=
                moments.weights[cell] * means[model.strata[cell] * count + each];
        }
    }
    for (std::size_t stratum = 0; stratum < stratum_weights.size(); ++stratum) {
        const double* mean = means.data() + stratum * count;
        for (std::size_t each = 0; each < count; ++each) {
            moments.scores[each] -= mean[each] * stratum_residuals[stratum];
            for (std::size_t other = 0; other <= each; ++other) {
                moments.products[each * moments.stride + other] -=
                    stratum_weights[stratum] * mean[each] * mean[other];
            }
        }
    }
    return means;
}

}  // namespace

std::vector<double> sum_by_stratum(std::span<const double> values, const CellModel& model) {
    std::vector<double> sums(values.empty() ? 0 : std::ranges::max(model.strata) + 1);
    for (std::size_t cell = 0; cell < values.size(); ++cell) {
        sums[model.strata[cell]] += values[cell];
    }
    return sums;
}

CellSolution solve_cell_model(CellMoments moments, const CellModel& model) {
    const std::vector<double> weights = sum_by_stratum(moments.weights, model);
    const std::vector<double> residuals = sum_by_stratum(moments.residuals, model);
    const std::vector<double> covariate_means = centre_covariates(moments, model, weights, residuals);
    const CellTerms terms = centred_columns(model, moments.weights, weights);
    CellSolution solution;
    solution.shifts.reserve(model.strata.size());
    for (std::size_t cell = 0; cell < model.strata.size(); ++cell) {
        solution.shifts.push_back(mean_of(residuals[model.strata[cell]], weights[model.strata[cell]]));
        moments.residuals[cell] -= moments.weights[cell] * solution.shifts.back();
    }

    NormalEquations equations;
    equations.solve(moments, terms, terms.count);
    const std::span slopes = equations.coefficients().subspan(1, moments.covariates);
    const std::span coefficients = equations.coefficients().last(terms.count);
    const auto dot = [](std::span<const double> first, const double* second) {
        return std::inner_product(first.begin(), first.end(), second, 0.0);
    };
    for (std::size_t cell = 0; cell < model.strata.size(); ++cell) {
        solution.shifts[cell] += dot(coefficients, terms.values.data() + cell * terms.count) -
                                 dot(slopes, covariate_means.data() + model.strata[cell] * slopes.size());
    }
    solution.slopes.assign(slopes.begin(), slopes.end());
    solution.parameters = equations.rank(1);
    solution.explained = equations.explained(1);
    for (std::size_t stratum = 0; stratum < weights.size(); ++stratum) {
        solution.parameters += weights[stratum] > 0 ? 1 : 0;
        solution.explained += residuals[stratum] * mean_of(residuals[stratum], weights[stratum]);
    }
    solution.last_coefficient = equations.coefficients().back();
    solution.last_information = equations.information(equations.coefficients().size() - 1);
    return solution;
}

CellSolution solve_cell_model(std::span<const double> values, std::span<const double> weights,
                              const CellModel& model) {
    CellMoments moments;
    moments.weights.assign(weights.begin(), weights.end());
    moments.residuals.resize(values.size());
    std::ranges::transform(values, weights, moments.residuals.begin(), std::multiplies<>());
    return solve_cell_model(std::move(moments), model);
}

}  // namespace interloci
