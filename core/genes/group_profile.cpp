#include "core/genes/group_profile.h"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>

namespace interloci::genes {
namespace {

/// Largest first.
std::vector<double> largest_eigenvalues(const DoubleMatrix& symmetric) {
    constexpr std::size_t most = 12;
    const auto size = static_cast<Eigen::Index>(symmetric.rows());
    const Eigen::MatrixXd copy = Eigen::Map<const Eigen::MatrixXd, 0, Eigen::OuterStride<>>(
        symmetric[0].data(), size, size, Eigen::OuterStride<>(static_cast<Eigen::Index>(symmetric.stride())));
    const Eigen::SelfAdjointEigenSolver<Eigen::MatrixXd> solver(copy, Eigen::EigenvaluesOnly);
    std::vector<double> values(solver.eigenvalues().begin(), solver.eigenvalues().end());
    std::ranges::reverse(values);
    values.resize(std::min(values.size(), most));
    return values;
}

void scale_columns(DoubleMatrix& matrix, std::span<const double> scales) {
    for (std::size_t row = 0; row < matrix.rows(); ++row) {
        std::ranges::transform(scales, matrix[row], matrix[row].begin(), std::multiplies<>());
    }
}

/// The variance of a SNP's score. What its samples show is trusted where that is above the model's. Below it,
/// it is drawn towards the model's as far as it is uncertain: a rare allele with no case would seem to have
/// next to none.
double score_variance(double observed, double of_model, double squared_relative_error) {
    constexpr double usual_squared_difference = 0.04;
    return observed + std::max(of_model - observed, 0.0) * squared_relative_error /
                          (squared_relative_error + usual_squared_difference);
}

}  // namespace

GroupProfile::GroupProfile(const ScoreModel& model, std::vector<Index> snps)
    : snps_(std::move(snps)), mean_squares_(size()) {
    for (const Index snp : snps_) {
        const double mean = 2 * counted_allele_frequency(model.cohort().genotypes.count_calls(snp));
        call_values_.push_back({0, 1, 2, mean});
    }
    find_clearing(model);

    DoubleMatrix correlations(size(), size());  // Σ r² x₁ x₂
    DoubleMatrix own_parts(size(), size());     // Σ (r² x₁ x₂)², which each sample adds to the square of that
    const double fourth_powers = model.fourth_powers();
    std::vector<double> model_variances(size());
    std::vector<double> mean_fourth_powers(size());
    covariate_sums_.fill(DoubleMatrix(model.covariate_count(), size()));
    for (std::size_t first = 0; first < model.sample_count(); first += samples_per_chunk) {
        const DoubleMatrix chunk = columns(model, first);
        const double* residuals = &model.weights(Layer::Residuals).values[first];
        const double* ones = &model.weights(Layer::Ones).values[first];
        const DoubleMatrix weighted = chunk.with_rows_times(residuals);
        const DoubleMatrix squares = weighted.squared();
        add_cross_product(weighted, weighted, correlations);
        add_cross_product(squares, squares, own_parts);
        add_cross_product(model.covariates(first), weighted, covariate_sums_[0]);
        add_cross_product(model.covariates(first).with_rows_times(ones), chunk, covariate_sums_[1]);
        for (std::size_t row = 0; row < chunk.rows(); ++row) {
            for (std::size_t snp = 0; snp < size(); ++snp) {
                const double square = chunk[row][snp] * chunk[row][snp];
                mean_squares_[snp] += ones[row] * square;
                mean_fourth_powers[snp] += ones[row] * square * square;
                model_variances[snp] += model.null_weights()[first + row] * square;
            }
        }
    }

    // A SNP that varies only among samples of no weight gets a column of zeros.
    constexpr double least_variance = 1e-12;
    std::vector<double> scales(size());
    std::vector<double> squared_scales(size());
    for (std::size_t snp = 0; snp < size(); ++snp) {
        if (model_variances[snp] > least_variance) {
            const double kurtosis = mean_fourth_powers[snp] / (mean_squares_[snp] * mean_squares_[snp]);
            squared_scales[snp] =
                1 / score_variance(correlations[snp][snp], model_variances[snp], fourth_powers * kurtosis);
        }
        variances_.push_back(correlations[snp][snp] * squared_scales[snp]);
        variance_total_ += variances_.back();
        scales[snp] = std::sqrt(squared_scales[snp]);
        mean_squares_[snp] *= squared_scales[snp];
        for (double& value : call_values_[snp]) {
            value *= scales[snp];
        }
    }
    for (DoubleMatrix* matrix :
         {&clearing_, &covariate_sums_.front(), &covariate_sums_.back(), &correlations}) {
        scale_columns(*matrix, scales);
    }
    scale_columns(own_parts, squared_scales);
    describe_linkage(correlations.with_rows_times(scales.data()),
                     own_parts.with_rows_times(squared_scales.data()), fourth_powers);
}

DoubleMatrix GroupProfile::call_columns(const ScoreModel& model, std::size_t first_sample) const {
    constexpr std::size_t per_word = GenotypeMatrix::calls_per_word;
    DoubleMatrix chunk(model.covariates(first_sample).rows(), size());
    for (std::size_t snp = 0; snp < size(); ++snp) {
        const auto words = model.cohort().genotypes.row(snps_[snp]).subspan(first_sample / per_word);
        const std::array<double, 4> values = call_values_[snp];
        for (std::size_t row = 0; row < chunk.rows(); ++row) {
            chunk[row][snp] = values[words[row / per_word] >> (2 * (row % per_word)) & 3];
        }
    }
    return chunk;
}

DoubleMatrix GroupProfile::columns(const ScoreModel& model, std::size_t first_sample) const {
    DoubleMatrix chunk = call_columns(model, first_sample);
    const DoubleMatrix fitted = matrix_product(model.covariates(first_sample), clearing_);
    for (std::size_t row = 0; row < chunk.rows(); ++row) {
        for (std::size_t snp = 0; snp < size(); ++snp) {
            chunk[row][snp] -= fitted[row][snp];
        }
    }
    return chunk;
}

/// A SNP that the covariates nearly repeat, as with --condition, is only centred. Nothing would be left of
/// it.
void GroupProfile::find_clearing(const ScoreModel& model) {
    constexpr double most_explained = 0.8;
    clearing_.reset(model.covariate_count(), size());
    std::vector<double> squares(size());
    for (std::size_t first = 0; first < model.sample_count(); first += samples_per_chunk) {
        const DoubleMatrix chunk = call_columns(model, first);
        const double* weights = &model.null_weights()[first];
        add_cross_product(model.covariates(first).with_rows_times(weights), chunk, clearing_);
        for (std::size_t row = 0; row < chunk.rows(); ++row) {
            for (std::size_t snp = 0; snp < size(); ++snp) {
                squares[snp] += weights[row] * chunk[row][snp] * chunk[row][snp];
            }
        }
    }
    for (std::size_t snp = 0; snp < size(); ++snp) {
        double explained = 0;
        for (std::size_t covariate = 1; covariate < clearing_.rows(); ++covariate) {
            explained += clearing_[covariate][snp] * clearing_[covariate][snp];
        }
        if (explained > most_explained * (squares[snp] - clearing_[0][snp] * clearing_[0][snp])) {
            for (std::size_t covariate = 1; covariate < clearing_.rows(); ++covariate) {
                clearing_[covariate][snp] = 0;
            }
        }
    }
}

/// A sample's r² exceeds the population's by about one over the samples. In a large group, or with few cases,
/// that would outweigh the real LD.
void GroupProfile::describe_linkage(const DoubleMatrix& correlations, const DoubleMatrix& own_parts,
                                    double fourth_powers) {
    const double of_distinct_samples = std::max(1 - fourth_powers, 0.5);
    double seen_total = 0;
    for (std::size_t snp = 0; snp < size(); ++snp) {
        double score = 0;
        double closest = 0;
        for (std::size_t other = 0; other < size(); ++other) {
            const double correlation = other == snp ? 0 : std::min(std::abs(correlations[snp][other]), 1.0);
            seen_total += correlation * correlation;
            score += other == snp ? 0 : correlation * correlation - own_parts[snp][other];
            closest = other < snp ? std::max(closest, correlation) : closest;
        }
        ld_scores_.push_back(1 + std::max(score / of_distinct_samples, 0.0));
        ld_total_ += ld_scores_.back();
        if (snp > 0) {
            closest_correlations_.push_back(closest);
        }
    }
    const auto count = static_cast<double>(size());
    ld_kept_share_ = std::min(ld_total_ / (count + seen_total), 1.0);
    const double shrinkage = seen_total > 0 ? std::sqrt(std::min((ld_total_ - count) / seen_total, 1.0)) : 0;
    for (const double value : largest_eigenvalues(correlations)) {
        eigenvalues_.push_back(std::max(1 + shrinkage * (value - 1), 0.0));
    }
}

double GroupProfile::effective_snps(double z) const {
    // The mean of a score that passes z is about this, which keeps the bound above the truth at a low z.
    const double typical = std::sqrt(z * z + 2);
    double count = 1;
    for (const double correlation : closest_correlations_) {
        count += std::erf(typical * std::sqrt((1 - correlation) / (1 + correlation) / 2));
    }
    return count;
}

}  // namespace interloci::genes
