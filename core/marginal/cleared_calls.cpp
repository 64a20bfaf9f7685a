#include "core/marginal/cleared_calls.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/stats/covariate_basis.h"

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

ClearedCalls::ClearedCalls(const GenotypeMatrix& genotypes, std::vector<Index> snps, FloatMatrix basis,
                           FloatMatrix loadings, const KernelSet& kernels)
    : genotypes_(genotypes),
      snps_(std::move(snps)),
      basis_(std::move(basis)),
      loadings_(std::move(loadings)),
      sums_(genotypes, snps_, kernels) {}

ClearedCalls::ClearedCalls(const GenotypeMatrix& genotypes, std::vector<Index> snps, FloatMatrix basis,
                           const KernelSet& kernels)
    : ClearedCalls(genotypes, std::move(snps), std::move(basis), {}, kernels) {
    loadings_ = FloatMatrix(basis_.rows(), snps_.size());
    std::vector<float> calls(genotypes.sample_count());
    for (std::size_t place = 0; place < snps_.size(); ++place) {
        filled_calls(genotypes, snps_[place], calls);
        for (std::size_t column = 0; column < basis_.rows(); ++column) {
            loadings_[column][place] = static_cast<float>(dot_product(basis_[column], calls));
        }
    }
}

void ClearedCalls::row(std::size_t place, std::span<float> values) const {
    filled_calls(genotypes_, snps_[place], values);
    for (std::size_t column = 0; column < basis_.rows(); ++column) {
        add_multiple(-loadings_[column][place], basis_[column], values);
    }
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
            for (std::size_t column = 0; column < basis_.rows(); ++column) {
                add_multiple(-along_basis[row][column], loadings_[column].subspan(first, scores.columns()),
                             scores[row]);
            }
        }
        visit(first, scores);
    }
}

}  // namespace interloci
