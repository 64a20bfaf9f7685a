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
#include "core/stats/padded_matrix.h"
#include "core/stats/regression.h"
#include "core/stats/tails.h"

namespace interloci {

namespace {

/// Of the values that are not left out.
struct ValueRange {
    double sum = 0;
    double lowest = std::numeric_limits<double>::infinity();
    double highest = -std::numeric_limits<double>::infinity();
};

INTERLOCI_AVX2_CLONES
ValueRange range_of(std::span<const double> values, std::span<const double> left_out) {
    ValueRange range;
    Four sums{};
    Four lowest = Four{} + range.lowest;
    Four highest = Four{} + range.highest;
    const std::size_t whole = values.size() / 4 * 4;
    for (std::size_t place = 0; place < whole; place += 4) {
        const auto is_out = four_at(&left_out[place]) > 0;
        sums += is_out ? Four{} : four_at(&values[place]);
        const Four own = is_out ? Four{} + not_a_number : four_at(&values[place]);
        lowest = own < lowest ? own : lowest;
        highest = own > highest ? own : highest;
    }
    range = {sum_of_lanes(sums), std::min({lowest[0], lowest[1], lowest[2], lowest[3]}),
             std::max({highest[0], highest[1], highest[2], highest[3]})};
    for (std::size_t place = whole; place < values.size(); ++place) {
        if (left_out[place] == 0) {
            range = {range.sum + values[place], std::min(range.lowest, values[place]),
                     std::max(range.highest, values[place])};
        }
    }
    return range;
}

/// Takes `origin` off, divides by the largest magnitude, and returns that. Newton's limit on a step and its
/// test for separation then mean what they do for calls, however little the dosages vary. What is left out
/// becomes 0.
INTERLOCI_AVX2_CLONES
double scale_to_one(std::span<double> values, const ValueRange& range, double origin,
                    std::span<const double> left_out) {
    const double largest = std::max(range.highest - origin, origin - range.lowest);
    const double factor = largest > 0 ? 1 / largest : 1;
    const std::size_t whole = values.size() / 4 * 4;
    for (std::size_t place = 0; place < whole; place += 4) {
        four_at(&values[place]) =
            four_at(&left_out[place]) > 0 ? Four{} : (four_at(&values[place]) - origin) * factor;
    }
    for (std::size_t place = whole; place < values.size(); ++place) {
        values[place] = left_out[place] > 0 ? 0 : (values[place] - origin) * factor;
    }
    return 1 / factor;
}

/// 1 for each sample that lacks the trait or either dosage, and else 0.
INTERLOCI_AVX2_CLONES
std::vector<double> left_out_of(std::span<const NullTerms> samples, std::span<const double> one,
                                std::span<const double> other) {
    std::vector<double> left_out(samples.size());
    for (std::size_t sample = 0; sample < samples.size(); ++sample) {
        const double lacks_trait = 1 - samples[sample].count;
        left_out[sample] = std::isunordered(one[sample], other[sample]) ? 1 : lacks_trait;
    }
    return left_out;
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
    : model_(model) {
    std::vector<std::vector<double>> dosages(snps.size());
    std::ranges::transform(snps, dosages.begin(), [&](Index snp) { return genotypes.dosages(snp); });
    columns_.push_back(left_out_of(model.samples(), dosages.front(), dosages.back()));
    n_ = static_cast<double>(genotypes.sample_count()) - dot_product(columns_[0], columns_[0]);
    for (std::vector<double>& of_snp : dosages) {
        add_snp(std::move(of_snp));
    }
    if (snps.size() == 2) {
        std::vector<double> product(genotypes.sample_count());
        std::ranges::transform(columns_[1], columns_[2], product.begin(), std::multiplies<>());
        last_unit_ *= scale_to_one(product, range_of(product, columns_[0]), 0, columns_[0]);
        columns_.push_back(std::move(product));
    }
    terms_.by_sample = columns_.size() - 1;
}

/// Taking a constant off a SNP changes neither its own coefficient nor that of its product with another.
void DosageFit::add_snp(std::vector<double> dosages) {
    const ValueRange range = range_of(dosages, columns_[0]);
    frequency_ = range.sum / n_ / 2;
    last_unit_ *= scale_to_one(dosages, range, std::round(range.sum / n_), columns_[0]);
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
            for (std::size_t sample = 0; sample < columns_[0].size(); ++sample) {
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
    const CellMoments start = moments_at_null();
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
    const ColumnModel columns(model_, columns_);
    const std::vector<double> step(equations.coefficients().begin(), equations.coefficients().end());
    const std::span step_slopes = std::span(step).subspan(1);
    // Larger products of the covariates can only raise the last term's information. The weights grow by less
    // than the log odds move, and this allows three times their usual move.
    const double growth = 1 + 3 * std::sqrt(equations.explained() / start.weights[0]);
    const bool has_covariates = model_.basis().size() > 0;
    std::optional<CellMoments> after_step;
    if (may_give_up && (!has_covariates || growth < 2)) {
        after_step = columns.roughly_at(step[0], step_slopes, start, growth);
        equations.solve(*after_step, terms_, 0);
        if (highest_root_after(step.back(), equations, last) < std::sqrt(cutoff->threshold)) {
            return std::nullopt;
        }
    }
    // The fit takes the same first step, unless that is too long.
    const auto evaluate_once = [&](std::span<const double> shift, std::span<const double> slopes,
                                   CellMoments& moments) {
        const bool is_known =
            after_step && !has_covariates && shift[0] == step[0] && std::ranges::equal(slopes, step_slopes);
        moments = is_known ? *after_step : columns.at(shift[0], slopes);
    };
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
    return ColumnModel(model_, columns_).at_null();
}

TermFit DosageFit::allowing_for_background(const TermFit& fit) const {
    if (model_.background() == nullptr || fit.failure != FitFailure::None) {
        return fit;
    }
    return with_variance_ratio(
        fit, variance_ratio(model_.background()->covariance.products(columns_), columns_.size() - 1));
}

}  // namespace interloci
