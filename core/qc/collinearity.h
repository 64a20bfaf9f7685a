#pragma once

#include <span>
#include <vector>

#include "core/genotype/genotype_matrix.h"

namespace interloci {

/// A column with less than this share of its variance unexplained is a linear combination of others.
inline constexpr double collinear_share = 1e-8;

/// For each column, the share of its variance among `samples` that the columns before it leave unexplained:
/// 1 − R² of the linear regression, by modified Gram-Schmidt. It is 0 for a column that is constant or
/// collinear.
std::vector<double> unexplained_shares(std::span<const std::span<const double>> columns,
                                       std::span<const Index> samples);

}  // namespace interloci
