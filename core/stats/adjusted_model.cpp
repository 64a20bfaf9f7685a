#include "core/stats/adjusted_model.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "core/base/error.h"
#include "core/stats/chord_evaluator.h"
#include "core/stats/logistic.h"
#include "core/stats/tails.h"

namespace interloci {
namespace {

SampleCells one_cell(std::size_t samples) {
    return {1, std::vector<std::uint16_t>(samples)};
}

double total(std::span<const NullTerms> terms, double NullTerms::* part) {
    double sum = 0;
    for (const NullTerms& each : terms) {
        sum += each.*part;
    }
    return sum;
}

/// The intercept and the covariates' coefficients, applied to one sample.
double predicted(const CovariateBasis& basis, std::size_t sample, std::span<const double> coefficients) {
    return std::inner_product(coefficients.begin() + 1, coefficients.end(), basis.row(sample),
                              coefficients[0]);
}

}  // namespace

AdjustedModel::AdjustedModel(const Trait& trait, std::span<const Covariate> covariates, RegressionModel model,
                             const NewtonSettings& newton, const Background* background,
                             const AdjustedModel* same_samples)
    : model_(model), newton_(newton), background_(background), samples_(trait.values.size()) {
    std::vector<Covariate> with_loci;
    if (background != nullptr) {
        with_loci.assign(covariates.begin(), covariates.end());
        with_loci.insert(with_loci.end(), background->loci.begin(), background->loci.end());
        covariates = with_loci;
    }
    const Response response(trait);
    unit_ = response.unit;
    for (const Index sample : complete_samples(trait, covariates)) {
        samples_[sample] = {1, response.values[sample], response.values[sample], 1};
    }
    if (same_samples != nullptr && same_samples->model_ == RegressionModel::Linear) {
        basis_ = same_samples->basis_;
    } else {
        rebuild_basis(covariates);
    }
    is_adjusted_ = basis_->size() > 0 || background != nullptr;
    if (model == RegressionModel::Linear) {
        fit_linear_null();
        measure_shape();
    } else {
        fit_logistic_null(covariates);
    }
    const bool is_explained = model == RegressionModel::Linear
                                  ? total(samples_, &NullTerms::outcome) <= rounding_squares_
                                  : total(samples_, &NullTerms::weight) == 0;
    if (is_explained && !covariates.empty()) {
        throw InputError(
            trait.source,
            Message::tr(
                "The covariates predict the trait '%1' exactly, and leave nothing for a SNP to explain.")
                .arg(trait.name),
            Message::tr("Leave out the covariate that repeats the trait (--covar-name), or use fewer."));
    }
}

void AdjustedModel::rebuild_basis(std::span<const Covariate> covariates) {
    std::vector<double> weights(samples_.size());
    std::ranges::transform(samples_, weights.begin(), &NullTerms::weight);
    basis_ = std::make_shared<const CovariateBasis>(covariates, weights);
}

void AdjustedModel::fit_linear_null() {
    // Taking the covariates out leaves each residual an error of a few parts in 1e16 of the response.
    for (const NullTerms& sample : samples_) {
        rounding_squares_ += 1e-26 * sample.residual * sample.residual;
    }
    // Without covariates the response stays centred on its median, so that an outlier costs no precision in
    // the pairs that leave it out. With them, a second pass removes the rounding error of the first.
    const double n = total(samples_, &NullTerms::count);
    for (std::size_t sample = 0; background_ != nullptr && sample < samples_.size(); ++sample) {
        samples_[sample].residual -= samples_[sample].count * background_->prediction[sample] / unit_;
    }
    for (int pass = 0; pass < (is_adjusted_ ? 2 : 0); ++pass) {
        std::vector<double> coefficients(1 + basis_->size());
        for (std::size_t sample = 0; sample < samples_.size(); ++sample) {
            coefficients[0] += samples_[sample].residual / n;
            for (std::size_t column = 0; column < basis_->size(); ++column) {
                coefficients[1 + column] += samples_[sample].residual * basis_->row(sample)[column];
            }
        }
        for (std::size_t sample = 0; sample < samples_.size(); ++sample) {
            samples_[sample].residual -= samples_[sample].count * predicted(*basis_, sample, coefficients);
        }
    }
    for (NullTerms& sample : samples_) {
        sample.outcome = sample.residual * sample.residual;
    }
    if (background_ != nullptr && background_->residual_squares > 0) {
        // A check may leave out some of the samples that the background was fitted to.
        const double share = n / static_cast<double>(background_->covariance.samples.size());
        dispersion_ =
            share * background_->residual_squares / (unit_ * unit_) / total(samples_, &NullTerms::outcome);
    }
}

void AdjustedModel::measure_shape() {
    const double n = total(samples_, &NullTerms::count);
    const double mean = total(samples_, &NullTerms::residual) / n;
    std::array<double, 3> moments{};
    for (const NullTerms& sample : samples_) {
        const double deviation = sample.residual - mean;
        const double share = sample.count * deviation * deviation / n;
        moments = {moments[0] + share, moments[1] + share * deviation,
                   moments[2] + share * deviation * deviation};
    }
    skewness_ = moments[1] / std::pow(moments[0], 1.5);
    kurtosis_ = moments[2] / (moments[0] * moments[0]) - 3;
}

/// Where covariates separate some samples, their weights tend to 0 and the basis becomes ill-conditioned.
/// Rebuilding it for the new weights lets the next round converge.
void AdjustedModel::fit_logistic_null(std::span<const Covariate> covariates) {
    constexpr int rounds = 3;
    constexpr double settled_residual = 1e-12;
    constexpr double least_weight = 1e-300;
    const SampleCells everyone = one_cell(samples_.size());
    log_odds_ = background_ != nullptr ? background_->prediction : std::vector<double>(samples_.size());
    for (int round = 0; round < rounds && total(samples_, &NullTerms::weight) > 0; ++round) {
        const LogisticFit null = fit_logistic(logistic_start(everyone), {}, 0, evaluator(everyone), {});
        for (std::size_t place = 0; place < samples_.size(); ++place) {
            if (NullTerms& sample = samples_[place]; sample.weight > 0) {
                log_odds_[place] += predicted(*basis_, place, null.coefficients);
                const LogisticTerms terms({1, sample.outcome, 0}, log_odds_[place]);
                const bool is_settled = std::abs(terms.residual) < settled_residual;
                sample.weight = is_settled ? 0 : std::max(terms.weight, least_weight);
                sample.residual = is_settled ? 0 : terms.residual;
            }
        }
        rebuild_basis(covariates);
    }
}

CellTable AdjustedModel::table(const SampleCells& cells) const {
    CellTable table;
    for (const NullTerms& sums : sum_null_terms(cells, samples_)) {
        table.push_back(
            {sums.count, model_ == RegressionModel::Linear ? sums.residual : sums.outcome, sums.outcome});
    }
    return table;
}

CellMoments AdjustedModel::moments(const SampleCells& cells) const {
    return moments(cells, sum_null_terms(cells, samples_));
}

CellMoments AdjustedModel::moments(const SampleCells& cells, std::span<const NullTerms> sums) const {
    CellMoments moments;
    moments.clear(cells.count, basis_->size(), basis_->stride());
    std::ranges::transform(sums, moments.weights.begin(), &NullTerms::weight);
    std::ranges::transform(sums, moments.residuals.begin(), &NullTerms::residual);
    moments.deviance = model_ == RegressionModel::Linear ? total(sums, &NullTerms::outcome) : 0;
    if (basis_->size() > 0) {
        sum_covariates(cells, samples_, *basis_, moments);
    }
    return moments;
}

LogisticEvaluator AdjustedModel::evaluator(const SampleCells& cells) const {
    return [this, &cells](std::span<const double> cell_shifts, std::span<const double> covariate_shifts,
                          CellMoments& moments) {
        sum_logistic(cells, samples_, *basis_, log_odds_, cell_shifts, covariate_shifts, moments);
    };
}

CellMoments AdjustedModel::logistic_start(const SampleCells& cells) const {
    CellMoments start;
    evaluator(cells)(std::vector<double>(cells.count), {}, start);
    return start;
}

LogisticFit AdjustedModel::fit(const SampleCells& cells, const CellTerms& terms,
                               std::size_t term_count) const {
    const CellMoments start = logistic_moments_at_null(*this, cells);
    return fit_logistic(start, terms, term_count, ChordEvaluator(*this, cells, start), newton_);
}

TermFit AdjustedModel::test(const SampleCells& cells, const CellTerms& terms) const {
    const std::vector<NullTerms> sums = sum_null_terms(cells, samples_);
    const double n = total(sums, &NullTerms::count);
    if (model_ == RegressionModel::Linear) {
        return background_ != nullptr ? test_by_generalised_squares(*background_, cells, sums, terms, unit_)
                                      : test_linear(moments(cells, sums), n, terms, rounding_squares_);
    }
    const CellMoments start = logistic_moments_at_null(*this, cells);
    // A saturated model fits a cell of cases alone, or of controls alone, perfectly in the limit.
    const auto is_pure = [](const NullTerms& cell) {
        return cell.count > 0 && (cell.outcome == 0 || cell.outcome == cell.count);
    };
    const auto fit_saturated = [&] {
        if (std::ranges::none_of(sums, is_pure)) {
            return fit_logistic(start, terms, terms.count, ChordEvaluator(*this, cells, start), newton_);
        }
        SampleCells mixed = cells;
        for (std::uint16_t& cell : mixed.numbers) {
            if (cell < cells.count && is_pure(sums[cell])) {
                cell = SampleCells::left_out;
            }
        }
        return fit(mixed, terms, terms.count);
    };
    const LogisticEvaluator evaluate =
        terms.test == CellTerms::Test::Wald ? evaluator(cells) : ChordEvaluator(*this, cells, start);
    return allowing_for_background(test_logistic(start, n, terms, evaluate, fit_saturated, newton_), cells,
                                   terms);
}

TermFit AdjustedModel::allowing_for_background(const TermFit& fit, const SampleCells& cells,
                                               const CellTerms& terms) const {
    return background_ != nullptr ? with_mixed_variance(fit, *background_, cells, terms) : fit;
}

TermFit AdjustedModel::score_test(const SampleCells& cells, const CellTerms& terms) const {
    if (model_ == RegressionModel::Linear) {
        return test(cells, terms);
    }
    const std::vector<NullTerms> sums = sum_null_terms(cells, samples_);
    const double n = total(sums, &NullTerms::count);
    NormalEquations equations;
    equations.solve(moments(cells, sums), terms, terms.count);
    const std::size_t first = 1 + basis_->size() + terms.count - terms.tested;
    const int df = equations.rank(first);
    const double stat = equations.explained(first);
    return df == 0 ? TermFit::failed(n, FitFailure::Collinear)
                   : allowing_for_background({.n = n, .stat = stat, .p = chi_square_tail(stat, df), .df = df},
                                             cells, terms);
}

Trait adjusted_trait(const Cohort& cohort) {
    const AdjustedModel model(cohort, usual_model(cohort.trait.kind));
    Trait adjusted = cohort.trait;
    adjusted.kind = TraitKind::Quantitative;
    for (std::size_t sample = 0; sample < adjusted.values.size(); ++sample) {
        adjusted.values[sample] = model.samples()[sample].residual * model.unit();
    }
    return adjusted;
}

}  // namespace interloci
