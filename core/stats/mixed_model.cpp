#include "core/stats/mixed_model.h"

#include <Eigen/Core>
#include <Eigen/Householder>
#include <algorithm>
#include <array>
#include <boost/math/tools/minima.hpp>
#include <utility>

#include "core/base/cpu_clones.h"
#include "core/stats/normal_equations.h"
#include "core/stats/tails.h"

namespace interloci {
namespace {

using Eigen::Map;
using Eigen::MatrixXd;
using Eigen::MatrixXf;

/// Reduction to tridiagonal form (Householder 1958). Eigen's own cannot be interrupted, and would need a
/// second copy of the matrix.
void tridiagonalise(RelationshipBlock& block, double* scales, double* diagonal, double* below_diagonal,
                    const Cancellation& cancellation) {
    const Eigen::Index size = std::ssize(block.samples);
    Map<MatrixXf> matrix(block.relationships.data(), size, size);
    Eigen::VectorXf image;
    for (Eigen::Index column = 0; column < size; ++column) {
        cancellation.throw_if_requested();
        diagonal[column] = matrix(column, column);
        if (const Eigen::Index rest = size - column - 1; rest > 0) {
            float scale = 0;
            float below = 0;
            auto normal = matrix.col(column).tail(rest);
            normal.makeHouseholderInPlace(scale, below);
            normal[0] = 1;
            auto corner = matrix.bottomRightCorner(rest, rest).selfadjointView<Eigen::Lower>();
            image.noalias() = corner * (scale * normal);
            image -= scale / 2 * image.dot(normal) * normal;
            corner.rankUpdate(normal, image, -1);
            scales[column] = scale;
            below_diagonal[column] = below;
        }
    }
}

/// One sample's values in several columns, which are reflected side by side.
struct alignas(32) Lanes : std::array<double, 12> {};

INTERLOCI_AVX2_CLONES
void reflect(const float* normal, double scale, std::span<Lanes> rows) {
    Lanes lengths{};
    for (std::size_t row = 0; row < rows.size(); ++row) {
#pragma GCC unroll 12
        for (std::size_t lane = 0; lane < lengths.size(); ++lane) {
            lengths[lane] += normal[row] * rows[row][lane];
        }
    }
    for (std::size_t row = 0; row < rows.size(); ++row) {
        const double factor = scale * normal[row];
#pragma GCC unroll 12
        for (std::size_t lane = 0; lane < lengths.size(); ++lane) {
            rows[row][lane] -= factor * lengths[lane];
        }
    }
}

/// Ordinary least squares of the last column on the others, with no intercept.
struct LeastSquares {
    LeastSquares(std::span<const double> columns, Eigen::Index samples) {
        const Map<const MatrixXd> matrix(columns.data(), samples, std::ssize(columns) / samples);
        const Eigen::Index count = matrix.cols() - 1;
        CellMoments moments;
        moments.clear(0, count, count);
        // The equations expect columns of length 1.
        const Eigen::VectorXd lengths = matrix.leftCols(count).colwise().norm().cwiseMax(1e-300);
        const MatrixXd design = matrix.leftCols(count) * lengths.cwiseInverse().asDiagonal();
        for (Eigen::Index column = 0; column < count; ++column) {
            moments.scores[column] = design.col(column).dot(matrix.col(count));
            for (Eigen::Index other = 0; other <= column; ++other) {
                moments.products[column * count + other] = design.col(column).dot(design.col(other));
            }
        }
        equations.solve(moments, {}, 0);
        residual = matrix.col(count).squaredNorm() - equations.explained();
        residual_df = static_cast<double>(samples - equations.rank());
        for (Eigen::Index column = 0; column < count; ++column) {
            if (const double information = equations.information(1 + column); information > 0) {
                log_determinant += std::log(information) + 2 * std::log(lengths[column]);
            }
        }
    }

    NormalEquations equations;  ///< Its column 0, the intercept, is empty.
    double residual;
    double residual_df;
    double log_determinant = 0;
};

}  // namespace

MixedModel::MixedModel(std::vector<RelationshipBlock> blocks, std::span<const double> values,
                       const Design& fixed, const Cancellation& cancellation)
    : blocks_(std::move(blocks)),
      reflection_scales_(values.size()),
      diagonal_(values.size(), 1),
      below_diagonal_(values.size()) {
    std::vector<bool> is_placed(values.size());
    for (RelationshipBlock& block : blocks_) {
        const std::size_t first = order_.size();
        tridiagonalise(block, &reflection_scales_[first], &diagonal_[first], &below_diagonal_[first],
                       cancellation);
        for (const Index sample : block.samples) {
            order_.push_back(sample);
            is_placed[sample] = true;
        }
    }
    for (Index sample = 0; sample < values.size(); ++sample) {
        if (!is_placed[sample]) {
            order_.push_back(sample);
        }
    }

    constexpr int bits_wanted = 10;
    constexpr double highest_heritability = 0.98;
    const std::vector<double> columns = rotated(values, fixed, {});
    const auto restricted_deviance = [&](double heritability) {
        constexpr double impossible = 1e30;
        std::vector<double> whitened = columns;
        const double log_determinant = whiten(whitened, heritability);
        if (std::isnan(log_determinant)) {
            return impossible * (1 + heritability);
        }
        const LeastSquares fit(whitened, std::ssize(values));
        return log_determinant + fit.log_determinant + fit.residual_df * std::log(fit.residual);
    };
    heritability_ =
        boost::math::tools::brent_find_minima(restricted_deviance, 0.0, highest_heritability, bits_wanted)
            .first;
}

std::vector<double> MixedModel::rotated(std::span<const double> values, const Design& fixed,
                                        const Design& tested) const {
    std::vector<std::span<const double>> sources(fixed.begin(), fixed.end());
    sources.insert(sources.end(), tested.begin(), tested.end());
    sources.push_back(values);
    std::vector<double> columns;
    std::vector<Lanes> rows(order_.size());
    for (std::span rest(sources); !rest.empty();) {
        const std::size_t lanes = std::min(Lanes().size(), rest.size());
        for (std::size_t row = 0; row < rows.size(); ++row) {
            std::ranges::transform(rest.first(lanes), rows[row].begin(),
                                   [&](std::span<const double> source) { return source[order_[row]]; });
        }
        std::size_t first = 0;
        for (const RelationshipBlock& block : blocks_) {
            const std::size_t size = block.samples.size();
            for (std::size_t step = 0; step + 1 < size; ++step) {
                reflect(&block.relationships[step * size + step + 1], reflection_scales_[first + step],
                        std::span(rows).subspan(first + step + 1, size - step - 1));
            }
            first += size;
        }
        for (std::size_t lane = 0; lane < lanes; ++lane) {
            std::ranges::transform(rows, std::back_inserter(columns),
                                   [=](const Lanes& row) { return row[lane]; });
        }
        rest = rest.subspan(lanes);
    }
    return columns;
}

/// The Cholesky factor of a tridiagonal matrix has one entry beside each pivot.
double MixedModel::whiten(std::span<double> columns, double heritability) const {
    const std::size_t samples = order_.size();
    double log_determinant = 0;
    double beside = 0;
    for (std::size_t row = 0; row < samples; ++row) {
        const double pivot = std::sqrt(heritability * diagonal_[row] + 1 - heritability - beside * beside);
        for (std::size_t place = row; place < columns.size(); place += samples) {
            columns[place] = (columns[place] - (row > 0 ? beside * columns[place - 1] : 0)) / pivot;
        }
        beside = heritability * below_diagonal_[row] / pivot;
        log_determinant += 2 * std::log(pivot);
    }
    return log_determinant;
}

MixedModel::Tests MixedModel::test(std::span<const double> values, const Design& fixed,
                                   const Design& tested) const {
    std::vector<double> columns = rotated(values, fixed, tested);
    whiten(columns, heritability_);
    const LeastSquares fit(columns, std::ssize(values));
    const std::size_t first = 1 + fixed.size();
    const int df = fit.equations.rank(first);
    const int later_df = fit.equations.rank(first + 1);
    const double gain = fit.equations.explained(first);
    const double later_gain = fit.equations.explained(first + 1);
    const double first_residual_df = fit.residual_df + later_df;
    return {f_tail((gain - later_gain) / ((fit.residual + later_gain) / first_residual_df), df - later_df,
                   first_residual_df),
            f_tail(gain / df / (fit.residual / fit.residual_df), df, fit.residual_df), df};
}

}  // namespace interloci
