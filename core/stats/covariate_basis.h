#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/genotype/dataset.h"

namespace interloci {

/// An orthonormal basis of the covariates: columns q with Σ w q = 0 and Σ w q qᵀ = I over the samples. It is
/// the Q of a weighted QR decomposition without its intercept, made by modified Gram-Schmidt with
/// reorthogonalisation. Constant and collinear covariates add no column.
class CovariateBasis {
public:
    /// One weight a sample. A sample of weight 0 may lack covariates, and its row is 0.
    CovariateBasis(std::span<const Covariate> covariates, std::span<const double> weights);

    std::size_t size() const { return size_; }

    /// Rows are padded with zeros to a multiple of four values.
    std::size_t stride() const { return (size_ + 3) / 4 * 4; }
    const double* row(std::size_t sample) const { return rows_.data() + sample * stride(); }

private:
    std::size_t size_ = 0;
    std::vector<double> rows_;
};

}  // namespace interloci
