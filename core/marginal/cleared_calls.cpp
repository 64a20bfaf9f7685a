#include "core/marginal/cleared_calls.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/stats/covariate_basis.h"
#include "core/work/for_each_unit.h"

namespace interloci {

FloatMatrix basis_of_covariates(std::span<const Covariate> covariates, std::span<const double> weights) {
    const CovariateBasis basis(covariates, weights);
    FloatMatrix rows(1 + basis.size(), weights.size());
    std::ranges::fill(rows[0], 1 / std::sqrt(std::accumulate(weights.begin(), weights.end(), 0.0)));
    for (std::size_t sample = 0; sample < weights.size(); ++sample) {
        for (std::size_t column = 0; column < basis.size(); ++column) {
            rows[1 + column][sample] = static_cast<float>(basis.row(sample)[column]);
        }
    }
    return rows;
}

CallRegression::CallRegression(const GenotypeMatrix& genotypes, std::vector<Index> fitted,
                               const FloatMatrix& basis, UnitRunner& runner)
    : snps(std::move(fitted)), loadings(basis.rows(), snps.size()), scales(snps.size()) {
    constexpr std::size_t snps_at_once = 64;
    constexpr double least_variance = 2 * 0.05 * 0.95;
    constexpr double rounding_squares = 0.01;
    const auto fit = [&](std::size_t place, std::span<float> calls) {
        filled_calls(genotypes, snps[place], calls);
        for (std::size_t column = 0; column < basis.rows(); ++column) {
            loadings[column][place] = static_cast<float>(dot_product(basis[column], calls));
            add_multiple(-loadings[column][place], basis[column], calls);
        }
        if (const double squares = dot_product(calls, calls); squares > rounding_squares) {
            scales[place] = static_cast<float>(
                1 / std::sqrt(std::max(squares / static_cast<double>(calls.size()), least_variance)));
        }
    };
    for_each_range(runner, CallSums::preparing_task(), snps.size(), snps_at_once,
                   [&](std::size_t begin, std::size_t end) {
                       std::vector<float> calls(genotypes.sample_count());
                       for (std::size_t place = begin; place < end; ++place) {
                           fit(place, calls);
                       }
                   });
}

ClearedCalls::ClearedCalls(const GenotypeMatrix& genotypes, std::vector<Index> snps, FloatMatrix basis,
                           FloatMatrix loadings, const KernelSet& kernels, UnitRunner& runner)
    : genotypes_(genotypes),
      snps_(std::move(snps)),
      basis_(std::move(basis)),
      loadings_(std::move(loadings)),
      sums_(genotypes, snps_, kernels, runner) {}

void ClearedCalls::row(std::size_t place, std::span<float> values) const {
    filled_calls(genotypes_, snps_[place], values);
    std::vector<float> own(basis_.rows());
    for (std::size_t column = 0; column < own.size(); ++column) {
        own[column] = loadings_[column][place];
    }
    subtract_rows(own, basis_, 0, values);
}

void ClearedCalls::for_each_tile(const FloatMatrix& rounded, std::size_t skipped_begin,
                                 std::size_t skipped_end, const TileVisitor& visit) const {
    const FloatMatrix along_basis = row_products(rounded, basis_);
    const std::vector<CallSums::Weights> weights = sums_.prepare(rounded);
    for (std::size_t tile = 0; tile < sums_.tile_count(); ++tile) {
        const std::size_t first = tile * CallSums::snps_per_tile;
        if (first >= skipped_begin &&
            std::min(first + CallSums::snps_per_tile, snps_.size()) <= skipped_end) {
            continue;
        }
        FloatMatrix scores = sums_.of_tile(tile, weights, rounded.rows());
        for (std::size_t row = 0; row < scores.rows(); ++row) {
            subtract_rows(along_basis[row], loadings_, first, scores[row]);
        }
        visit(first, scores);
    }
}

}  // namespace interloci
