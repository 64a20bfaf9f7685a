#include "core/stats/dosage_fit.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <utility>

#include "core/base/cpu_clones.h"
#include "core/stats/background.h"
#include "core/stats/column_model.h"
#include "core/stats/four_doubles.h"
#include "core/stats/regression.h"
#include "core/stats/tails.h"

namespace interloci {

namespace {

/// Divides by the largest magnitude, and returns that. Newton's limit on a step and its test for separation
/// then mean what they do for calls, however little the dosages vary.
INTERLOCI_AVX2_CLONES
double scale_to_one(std::vector<double>& values) {
    const std::size_t whole = values.size() / 4 * 4;
    Four by_lane{};
    for (std::size_t place = 0; place < whole; place += 4) {
        const Four magnitudes =
            four_at(&values[place]) < 0 ? -four_at(&values[place]) : four_at(&values[place]);
        by_lane = magnitudes > by_lane ? magnitudes : by_lane;
    }
    double largest = std::max({by_lane[0], by_lane[1], by_lane[2], by_lane[3]});
    for (const double value : std::span(values).subspan(whole)) {
        largest = std::max(largest, std::abs(value));
    }
    const double factor = largest > 0 ? 1 / largest : 1;
    std::ranges::transform(values, values.begin(), [=](double value) { return value * factor; });
    return 1 / factor;
}

/// Sets the values to 0 where `is_left_out` is 1, after taking `origin` off, and returns their sum.
INTERLOCI_AVX2_CLONES
double centre_and_sum(std::vector<double>& values, double origin, std::span<const double> is_left_out) {
    const std::size_t whole = values.size() / 4 * 4;
    Four sums{};
    for (std::size_t place = 0; place < whole; place += 4) {
        sums += four_at(&values[place]) =
            four_at(&is_left_out[place]) > 0 ? Four{} : four_at(&values[place]) - origin;
    }
    double sum = sum_of_lanes(sums);
    for (std::size_t place = whole; place < values.size(); ++place) {
        sum += values[place] = is_left_out[place] > 0 ? 0 : values[place] - origin;
    }
    return sum;
}

/// One less the size of a residual is the chance of the sample's status.
double deviance_at_null(std::span<const NullTerms> samples, const SampleCells& cell) {
    constexpr std::size_t in_product = 16;  // So many cannot underflow.
    double deviance = 0;
    for (std::size_t first = 0; first < samples.size(); first += in_product) {
        double likelihood = 1;
        for (std::size_t sample = first; sample < std::min(first + in_product, samples.size()); ++sample) {
            likelihood *= cell.numbers[sample] == 0 ? 1 - std::abs(samples[sample].residual) : 1;
        }
        deviance -= 2 * std::log(likelihood);
    }
    return deviance;
}

/// A bound on the root of Wald's statistic for the last column, from its estimate after one step and the
/// equations there. What is left to gain moves the weights of samples, and so the information, by a share of
/// about √(gain / information), as the column's values are at most 1. It is infinite if that is not slight.
double highest_root_after(double estimate, const NormalEquations& equations, std::size_t last) {
    constexpr double most_change = 0.1;
    const double gain = equations.explained();
    const double information = equations.information(last);
    const double change = std::sqrt(gain / information);
    if (!(change < most_change) || !(gain < 1)) {
        return std::numeric_limits<double>::infinity();
    }
    return std::abs(estimate + equations.coefficients().back()) * std::sqrt(information) * (1.001 + change) +
           (0.1 + 3 * change) * std::sqrt(gain);
}

}  // namespace

DosageFit::DosageFit(const GenotypeMatrix& genotypes, std::span<const Index> snps, const AdjustedModel& model)
    : model_(model), called_(genotypes, snps), columns_(1, std::vector<double>(genotypes.sample_count())) {
    std::size_t tested = 0;
    for (std::size_t sample = 0; sample < called_.numbers.size(); ++sample) {
        const bool is_tested = called_.numbers[sample] < called_.count && model.samples()[sample].count > 0;
        called_.numbers[sample] = is_tested ? 0 : SampleCells::left_out;
        columns_[0][sample] = is_tested ? 0 : 1;
        tested += is_tested ? 1 : 0;
    }
    n_ = static_cast<double>(tested);
    called_.count = 1;
    for (const Index snp : snps) {
        add_snp(genotypes.dosages(snp));
    }
    if (snps.size() == 2) {
        std::vector<double> product(genotypes.sample_count());
        std::ranges::transform(columns_[1], columns_[2], product.begin(), std::multiplies<>());
        last_unit_ *= scale_to_one(product);
        columns_.push_back(std::move(product));
    }
    terms_.by_sample = columns_.size() - 1;
}

/// Taking a constant off a SNP changes neither its own coefficient nor that of its product with another.
void DosageFit::add_snp(std::vector<double> dosages) {
    const double mean = centre_and_sum(dosages, 0, columns_[0]) / n_;
    frequency_ = mean / 2;
    centre_and_sum(dosages, std::round(mean), columns_[0]);
    last_unit_ *= scale_to_one(dosages);
    columns_.push_back(std::move(dosages));
}

std::optional<TermFit> DosageFit::test_unless_under(const Cutoff* cutoff) const {
    std::optional<TermFit> fit =
        model_.model() == RegressionModel::Linear ? test_linear_as_scaled() : test_logistic_as_scaled(cutoff);
    if (fit) {
        fit->beta /= last_unit_;
        fit->se /= last_unit_;
    }
    return fit;
}

TermFit DosageFit::test_linear_as_scaled() const {
    if (model_.background() != nullptr) {
        MixedProducts products = model_.background()->covariance.products(columns_);
        for (std::size_t column = 0; column < columns_.size(); ++column) {
            // All residuals add up to 0, so the samples that are left out hold the negative of the others'.
            double score = 0;
            for (std::size_t sample = 0; sample < called_.numbers.size(); ++sample) {
                score +=
                    (columns_[column][sample] - (column == 0 ? 1 : 0)) * model_.samples()[sample].residual;
            }
            products.mixed.scores[column] = score;
        }
        return test_by_generalised_squares(*model_.background(), products, n_, terms_, model_.unit());
    }
    return test_linear(moments_at_null(), n_, terms_, 0);
}

std::optional<TermFit> DosageFit::test_logistic_as_scaled(const Cutoff* cutoff) const {
    CellMoments start = moments_at_null();
    NormalEquations equations;
    equations.solve(start, terms_, 0);
    const std::size_t last = start.covariates;
    const bool may_give_up = cutoff != nullptr && equations.rank(last) > 0;
    if (may_give_up) {
        const double gain = equations.explained(last);
        const double others = std::max(equations.explained() - gain, 0.0);
        if (cutoff->highest_root(std::sqrt(gain), std::sqrt(others), start.weights[0]) <
            std::sqrt(cutoff->threshold)) {
            return std::nullopt;
        }
    }
    ColumnModel evaluate(model_, called_, std::span(columns_).subspan(1));
    const std::vector<double> step(equations.coefficients().begin(), equations.coefficients().end());
    const std::span step_slopes = std::span(step).subspan(1);
    std::optional<CellMoments> after_step;
    if (may_give_up) {
        evaluate(std::span(step).first(1), step_slopes, after_step.emplace());
        equations.solve(*after_step, terms_, 0);
        if (highest_root_after(step.back(), equations, last) < std::sqrt(cutoff->threshold)) {
            return std::nullopt;
        }
    }
    // The fit takes the same first step, unless that is too long.
    const auto evaluate_once = [&](std::span<const double> shift, std::span<const double> slopes,
                                   CellMoments& moments) {
        if (after_step && shift[0] == step[0] && std::ranges::equal(slopes, step_slopes)) {
            moments = *after_step;
        } else {
            evaluate(shift, slopes, moments);
        }
    };
    start.deviance = deviance_at_null(model_.samples(), called_);
    return allowing_for_background(test_logistic(start, n_, terms_, evaluate_once, {}, model_.newton()));
}

TermFit DosageFit::score_test() const {
    if (model_.model() == RegressionModel::Linear) {
        return test();
    }
    const CellMoments moments = moments_at_null();
    NormalEquations equations;
    equations.solve(moments, terms_, 0);
    const double stat = equations.explained(moments.covariates);
    return equations.rank(moments.covariates) == 0
               ? TermFit::failed(n_, FitFailure::Collinear)
               : allowing_for_background({.n = n_, .stat = stat, .p = chi_square_tail(stat, 1), .df = 1});
}

CellMoments DosageFit::moments_at_null() const {
    return ColumnModel(model_, called_, std::span(columns_).subspan(1)).at_null();
}

TermFit DosageFit::allowing_for_background(const TermFit& fit) const {
    if (model_.background() == nullptr || fit.failure != FitFailure::None) {
        return fit;
    }
    return with_variance_ratio(
        fit, variance_ratio(model_.background()->covariance.products(columns_), columns_.size() - 1));
}

}  // namespace interloci
