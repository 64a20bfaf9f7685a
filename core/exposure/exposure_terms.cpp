#include "core/exposure/exposure_terms.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <map>
#include <numeric>
#include <utility>

#include "core/stats/adjusted_model.h"

namespace interloci {
namespace {

/// The chi-square of P = 0.001.
constexpr double shown_chi_square = 10.83;

Covariate product_of(const Covariate& first, const Covariate& second) {
    Covariate product{first.name + " × " + second.name, about_mean(first.values)};
    std::ranges::transform(product.values, about_mean(second.values), product.values.begin(),
                           std::multiplies<>());
    return product;
}

/// The score test of one more covariate, with the larger of its model and its sandwich variance.
bool has_effect(const AdjustedModel& null, const std::vector<double>& column) {
    const CovariateBasis& basis = null.basis();
    std::vector<double> slopes(basis.size());
    NullTerms total;
    double mean = 0;
    double length = 0;
    for (std::size_t sample = 0; sample < column.size(); ++sample) {
        const NullTerms& terms = null.samples()[sample];
        total.weight += terms.weight;
        total.outcome += terms.residual * terms.residual;
        mean += terms.weight * column[sample];
        length += terms.weight * column[sample] * column[sample];
        for (std::size_t place = 0; place < slopes.size(); ++place) {
            slopes[place] += terms.weight * column[sample] * basis.row(sample)[place];
        }
    }
    double score = 0;
    double information = 0;
    double observed = 0;
    for (std::size_t sample = 0; sample < column.size(); ++sample) {
        const NullTerms& terms = null.samples()[sample];
        const double left = column[sample] - std::inner_product(slopes.begin(), slopes.end(),
                                                                basis.row(sample), mean / total.weight);
        score += left * terms.residual;
        information += left * left * terms.weight;
        observed += left * left * terms.residual * terms.residual;
    }
    return information > 1e-8 * length &&
           score * score > shown_chi_square * std::max(observed, information * total.outcome / total.weight);
}

double squared_correlation(const Covariate& first, const Covariate& second) {
    const std::vector<double> one = about_mean(first.values);
    const std::vector<double> other = about_mean(second.values);
    const auto dot = [](const std::vector<double>& left, const std::vector<double>& right) {
        return std::inner_product(left.begin(), left.end(), right.begin(), 0.0);
    };
    return std::pow(dot(one, other), 2) / (dot(one, one) * dot(other, other));
}

/// A covariate that is nearly the exposure itself, such as its square, would take the interaction away.
std::vector<Index> correlated_covariates(const Cohort& cohort, const Exposure& exposure,
                                         std::span<const Index> others) {
    constexpr std::size_t most_covariates = 10;
    constexpr double same_r2 = 0.8;
    std::multimap<double, Index, std::greater<>> by_r2;
    const std::vector<Covariate> columns = exposure.columns();
    for (const Index other : others) {
        double r2 = 0;
        for (const Covariate& column : columns) {
            r2 = std::max(r2, squared_correlation(column, cohort.covariates[other]));
        }
        if (r2 < same_r2 && r2 * static_cast<double>(exposure.values.size()) > shown_chi_square) {
            by_r2.emplace(r2, other);
        }
    }
    std::vector<Index> chosen;
    for (auto each = by_r2.begin(); each != by_r2.end() && chosen.size() < most_covariates; ++each) {
        chosen.push_back(each->second);
    }
    std::ranges::sort(chosen);
    return chosen;
}

}  // namespace

std::vector<double> about_mean(std::vector<double> values) {
    double sum = 0;
    double count = 0;
    for (const double value : values) {
        sum += std::isnan(value) ? 0 : value;
        count += std::isnan(value) ? 0 : 1;
    }
    for (double& value : values) {
        value = std::isnan(value) ? 0 : value - sum / count;
    }
    return values;
}

std::vector<Covariate> ExposureTerms::added_columns(const Cohort& cohort, const Exposure& exposure) const {
    std::vector<Covariate> added;
    for (const Covariate& column : exposure.columns()) {
        if (is_curved) {
            added.push_back(product_of(column, column));
        }
        for (const Index other : times_exposure) {
            added.push_back(product_of(cohort.covariates[other], column));
        }
    }
    return added;
}

ExposureTerms choose_exposure_terms(const Cohort& cohort, const Exposure& exposure, RegressionModel model,
                                    ConfounderProducts choice) {
    std::vector<Index> others = first_indices(cohort.covariates.size());
    std::erase_if(others, [&](Index other) {
        const std::string& name = cohort.covariates[other].name;
        return name == exposure.name || name.starts_with(exposure.name + '=');
    });
    if (choice != ConfounderProducts::WhatDataShow) {
        return {.times_snp = choice == ConfounderProducts::None ? std::vector<Index>() : others};
    }
    const std::vector<Covariate> columns = exposure.columns();
    std::vector<Covariate> covariates = cohort.covariates;
    covariates.insert(covariates.end(), columns.begin(), columns.end());
    const AdjustedModel null(cohort.trait, covariates, model, {}, cohort.background.get());
    ExposureTerms terms{.times_snp = correlated_covariates(cohort, exposure, others)};
    terms.is_curved = exposure.levels.empty() && has_effect(null, product_of(columns[0], columns[0]).values);
    std::ranges::copy_if(others, std::back_inserter(terms.times_exposure), [&](Index other) {
        return std::ranges::any_of(columns, [&](const Covariate& column) {
            return has_effect(null, product_of(cohort.covariates[other], column).values);
        });
    });
    return terms;
}

}  // namespace interloci
