#pragma once

#include <ATen/TensorOperators.h>
#include <ATen/core/Tensor.h>

#include <algorithm>
#include <cmath>

namespace interloci {

/// Magnitude pruning: sets the smallest share `sparsity` of each matrix's weights to zero, keeping at least
/// one. The gradient passes straight through to all weights (Bengio et al. 2013), so a pruned one can come
/// back.
inline at::Tensor keep_largest(const at::Tensor& matrices, double sparsity) {
    const at::Tensor flat = matrices.detach().flatten(1);
    const long kept = std::max(1L, std::lround((1 - sparsity) * static_cast<double>(flat.size(1))));
    const at::Tensor dropped = flat.scatter(1, std::get<1>(flat.abs().topk(kept, 1)), 0);
    return matrices - dropped.view_as(matrices);
}

}  // namespace interloci
