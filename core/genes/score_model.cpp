#include "core/genes/score_model.h"

#include <algorithm>
#include <cmath>

namespace interloci::genes {
namespace {

/// Each rounding error is carried to the next sample, so that the sum stays 0 even with two distinct values.
std::vector<std::int32_t> rounded_residuals(std::span<const NullTerms> terms) {
    constexpr double steps_in_spread = 48;
    double sum = 0;
    double count = 0;
    for (const NullTerms& sample : terms) {
        sum += sample.residual;
        count += sample.weight > 0 ? 1 : 0;
    }
    const auto centred = [&](const NullTerms& sample) {
        return sample.weight > 0 ? sample.residual - sum / count : 0;
    };
    double squares = 0;
    for (const NullTerms& sample : terms) {
        squares += centred(sample) * centred(sample);
    }
    const double scale = squares > 0 ? steps_in_spread * std::sqrt(count / squares) : 0;
    std::vector<std::int32_t> rounded(terms.size());
    double carried = 0;
    for (std::size_t sample = 0; sample < terms.size(); ++sample) {
        if (terms[sample].weight > 0) {
            carried += scale * centred(terms[sample]);
            rounded[sample] = static_cast<std::int32_t>(std::lround(carried));
            carried -= rounded[sample];
        }
    }
    return rounded;
}

}  // namespace

ScoreModel::ScoreModel(const Cohort& cohort, std::span<const NullTerms> terms)
    : cohort_(cohort), null_weights_(terms.size()) {
    double total = 0;
    for (const NullTerms& sample : terms) {
        total += sample.weight;
    }
    std::ranges::transform(terms, null_weights_.begin(),
                           [=](const NullTerms& sample) { return sample.weight / total; });

    const CovariateBasis basis(cohort.covariates, null_weights_);
    for (std::size_t first = 0; first < terms.size(); first += samples_per_chunk) {
        DoubleMatrix& chunk =
            covariates_.emplace_back(std::min(samples_per_chunk, terms.size() - first), 1 + basis.size());
        for (std::size_t row = 0; row < chunk.rows(); ++row) {
            chunk[row][0] = 1;
            std::copy_n(basis.row(first + row), basis.size(), chunk[row].begin() + 1);
        }
    }

    const std::vector<std::int32_t> residuals = rounded_residuals(terms);
    std::vector<std::int32_t> ones(terms.size());
    double squares = 0;
    double count = 0;
    for (std::size_t sample = 0; sample < terms.size(); ++sample) {
        squares += 1.0 * residuals[sample] * residuals[sample];
        ones[sample] = terms[sample].weight > 0 ? 1 : 0;
        count += ones[sample];
    }
    layers_ = {weights_of(residuals, 1 / std::sqrt(std::max(squares, 1.0))), weights_of(ones, 1 / count)};
    for (const double residual : weights(Layer::Residuals).values) {
        fourth_powers_ += residual * residual * residual * residual;
    }
    tail_ = ScoreTail(weights(Layer::Residuals).values);
}

SampleWeights ScoreModel::weights_of(std::span<const std::int32_t> whole_numbers, double unit) const {
    SampleWeights weights{std::vector<double>(whole_numbers.size()), unit, RowList(whole_numbers),
                          DoubleMatrix(covariate_count(), covariate_count())};
    std::ranges::transform(whole_numbers, weights.values.begin(),
                           [=](std::int32_t number) { return number * unit; });
    for (std::size_t first = 0; first < sample_count(); first += samples_per_chunk) {
        add_cross_product(covariates(first).with_rows_times(&weights.values[first]), covariates(first),
                          weights.covariate_products);
    }
    return weights;
}

}  // namespace interloci::genes
