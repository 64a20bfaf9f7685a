#include "tests/reference/dense_mixed_model.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>

#include "core/stats/tails.h"

namespace interloci::reference {
namespace {

using Eigen::MatrixXd;
using Eigen::VectorXd;

VectorXd as_vector(std::span<const double> values) {
    return Eigen::Map<const VectorXd>(values.data(), std::ssize(values));
}

/// Adds the column to an orthonormal basis, unless that spans it. Returns the length of what was new.
double extend(MatrixXd& basis, VectorXd column) {
    const double before = column.norm();
    for (int round = 0; round < 2; ++round) {
        column -= basis * (basis.transpose() * column);
    }
    if (column.norm() <= 1e-7 * before) {
        return 0;
    }
    basis.conservativeResize(Eigen::NoChange, basis.cols() + 1);
    basis.col(basis.cols() - 1) = column.normalized();
    return column.norm();
}

/// The residuals of heterozygosity on the allele count, over 2pq, if the minor allele's frequency is 0.1 or
/// more.
VectorXd dominance_deviations(const GenotypeMatrix& genotypes, Index snp) {
    const double frequency = counted_allele_frequency(genotypes.count_calls(snp));
    const std::vector<std::uint8_t> unpacked = genotypes.unpack(snp);
    const Eigen::ArrayXd calls = as_vector(std::vector<double>(unpacked.begin(), unpacked.end()));
    const Eigen::ArrayXd is_called = (calls != missing_call).cast<double>();
    MatrixXd basis(calls.size(), 0);
    extend(basis, is_called);
    extend(basis, is_called * calls);
    const double length = extend(basis, (calls == 1).cast<double>());
    return basis.rightCols(1) *
           (std::abs(frequency - 0.5) > 0.4 ? 0 : length / (2 * frequency * (1 - frequency)));
}

MatrixXd family_likeness(const GenotypeMatrix& genotypes, std::span<const Index> markers,
                         std::span<const Family> families) {
    const auto samples = static_cast<Eigen::Index>(genotypes.sample_count());
    const MatrixXd additive = as_vector(relationship_matrix(genotypes, markers)).reshaped(samples, samples);
    MatrixXd likeness = MatrixXd::Identity(samples, samples);
    for (const Family& family : families) {
        for (const Index one : family) {
            for (const Index other : family) {
                likeness(one, other) =
                    std::pow(additive(one, other), 2) / (additive(one, one) * additive(other, other));
            }
        }
    }
    return likeness;
}

}  // namespace

std::vector<double> relationship_matrix(const GenotypeMatrix& genotypes, std::span<const Index> markers,
                                        double dominance) {
    const auto samples = static_cast<Eigen::Index>(genotypes.sample_count());
    MatrixXd scaled(samples, std::ssize(markers));
    MatrixXd deviations(samples, std::ssize(markers));
    for (Eigen::Index column = 0; column < scaled.cols(); ++column) {
        const double frequency = counted_allele_frequency(genotypes.count_calls(markers[column]));
        deviations.col(column) = dominance_deviations(genotypes, markers[column]);
        for (Eigen::Index sample = 0; sample < samples; ++sample) {
            const std::uint8_t call = genotypes.call(markers[column], sample);
            scaled(sample, column) =
                call == missing_call ? 0
                                     : (call - 2 * frequency) / std::sqrt(2 * frequency * (1 - frequency));
        }
    }
    const MatrixXd matrix = (scaled * scaled.transpose() + dominance * deviations * deviations.transpose()) /
                            static_cast<double>(markers.size());
    return {matrix.data(), matrix.data() + matrix.size()};
}

struct DenseMixedModel::Matrices {
    MatrixXd relationships;
    MatrixXd fixed;
    VectorXd weights;
    Eigen::LLT<MatrixXd> covariance;

    MatrixXd covariance_at(double variance) const {
        return variance * relationships + MatrixXd(weights.cwiseInverse().asDiagonal());
    }

    /// The fixed effects, a column for the samples that lack a call, and the terms.
    MatrixXd design(const GenotypeMatrix& genotypes, std::span<const Index> snps,
                    const CellTerms& terms) const {
        MatrixXd columns =
            MatrixXd::Zero(fixed.rows(), fixed.cols() + 1 + static_cast<Eigen::Index>(terms.count));
        columns.leftCols(fixed.cols()) = fixed;
        const SampleCells cells(genotypes, snps);
        for (Eigen::Index sample = 0; sample < columns.rows(); ++sample) {
            if (const std::size_t cell = cells.numbers[sample]; cell < cells.count) {
                columns.row(sample).tail(terms.count) =
                    as_vector(std::span(terms.values).subspan(cell * terms.count, terms.count));
            } else {
                columns(sample, fixed.cols()) = 1;
            }
        }
        return columns;
    }
};

DenseMixedModel::DenseMixedModel(const Cohort& cohort, std::span<const Covariate> loci,
                                 std::span<const Index> markers, std::vector<double> weights)
    : cohort_(cohort), matrices_(std::make_unique<Matrices>()) {
    const Eigen::Index samples = std::ssize(cohort.trait.values);
    weights.resize(samples, 1);
    matrices_->weights = as_vector(weights);
    matrices_->relationships =
        as_vector(relationship_matrix(cohort.genotypes, markers,
                                      cohort.background ? cohort.background->dominance : 0))
            .reshaped(samples, samples);
    if (cohort.background && cohort.background->family_weight > 0) {
        matrices_->relationships += cohort.background->family_weight *
                                    family_likeness(cohort.genotypes, markers, cohort.background->families);
    }
    matrices_->fixed.resize(samples, 0);
    extend(matrices_->fixed, VectorXd::Ones(samples));
    for (const std::span<const Covariate> columns : {std::span<const Covariate>(cohort.covariates), loci}) {
        for (const Covariate& column : columns) {
            extend(matrices_->fixed, as_vector(column.values));
        }
    }
}

DenseMixedModel::~DenseMixedModel() = default;

double DenseMixedModel::estimate_variance() const {
    const auto deviance = [&](double log_variance) {
        const Eigen::LLT<MatrixXd> factor(matrices_->covariance_at(std::exp(log_variance)));
        const MatrixXd fixed = factor.matrixL().solve(matrices_->fixed);
        const MatrixXd trait = factor.matrixL().solve(MatrixXd(as_vector(cohort_.trait.values)));
        const Eigen::LLT<MatrixXd> normal(fixed.transpose() * fixed);
        const double squares = (trait - fixed * normal.solve(fixed.transpose() * trait)).squaredNorm();
        return 2 * (factor.matrixLLT().diagonal().array().log().sum() +
                    normal.matrixLLT().diagonal().array().log().sum()) +
               static_cast<double>(fixed.rows() - fixed.cols()) * std::log(squares);
    };
    double low = -8;
    double high = 5;
    while (high - low > 1e-7) {
        const double middle = (low + high) / 2;
        (deviance(middle + 1e-3) < deviance(middle - 1e-3) ? low : high) = middle;
    }
    return std::exp(low);
}

void DenseMixedModel::set_variance(double variance) {
    matrices_->covariance.compute(matrices_->covariance_at(variance));
}

TermFit DenseMixedModel::test(std::span<const Index> snps, const CellTerms& terms) const {
    const MatrixXd design =
        matrices_->covariance.matrixL().solve(matrices_->design(cohort_.genotypes, snps, terms));
    const VectorXd trait = matrices_->covariance.matrixL().solve(MatrixXd(as_vector(cohort_.trait.values)));
    MatrixXd basis(design.rows(), 0);
    TermFit fit;
    double length = 0;
    for (Eigen::Index column = 0; column < design.cols(); ++column) {
        length = extend(basis, design.col(column));
        fit.df += length > 0 && column >= design.cols() - static_cast<Eigen::Index>(terms.tested) ? 1 : 0;
    }
    const VectorXd scores = basis.transpose() * trait;
    const auto residual_df = static_cast<double>(basis.rows() - basis.cols());
    const double variance = (trait - basis * scores).squaredNorm() / residual_df;
    fit.stat = scores.tail(fit.df).squaredNorm() / fit.df / variance;
    fit.p = f_tail(fit.stat, fit.df, residual_df);
    fit.beta = scores[scores.size() - 1] / length;
    fit.se = std::sqrt(variance) / length;
    return fit;
}

double DenseMixedModel::variance_ratio(std::span<const Index> snps, const CellTerms& terms) const {
    const MatrixXd design = matrices_->design(cohort_.genotypes, snps, terms);
    const VectorXd roots = matrices_->weights.cwiseSqrt();
    MatrixXd basis(design.rows(), 0);
    for (Eigen::Index column = 0; column < design.cols(); ++column) {
        extend(basis, design.col(column).cwiseProduct(roots));
    }
    MatrixXd columns = matrices_->fixed;
    columns.conservativeResize(Eigen::NoChange, columns.cols() + 1);
    columns.col(columns.cols() - 1) = basis.col(basis.cols() - 1).cwiseQuotient(roots);
    columns = matrices_->covariance.matrixL().solve(columns);
    MatrixXd whitened(design.rows(), 0);
    double length = 0;
    for (Eigen::Index column = 0; column < columns.cols(); ++column) {
        length = extend(whitened, columns.col(column));
    }
    return length * length;
}

std::vector<double> DenseMixedModel::relationships_times(std::span<const double> values) const {
    const VectorXd image = matrices_->relationships * as_vector(values);
    return {image.begin(), image.end()};
}

}  // namespace interloci::reference
