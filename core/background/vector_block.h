#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/qc/relationship_product.h"
#include "core/stats/band_matrix.h"

// Eight vectors over the samples, side by side. Sums are taken in one order on every CPU, so results do not
// depend on the instruction set.
namespace interloci {

using BlockRow = VectorEntries<double>;
using VectorBlock = std::vector<BlockRow>;
static_assert(BlockRow().size() == band_width);

/// A row for each vector of one block, and a lane for each of another.
using BlockSquare = std::array<BlockRow, band_width>;

BlockSquare products_of(const VectorBlock& rows, const VectorBlock& lanes);

/// The inner product of each vector with the same one of the other block.
BlockRow lane_products(const VectorBlock& first, const VectorBlock& second);

/// Adds `sign` × `basis` × `coefficients` to `block`.
void add_combination(const VectorBlock& basis, const BlockSquare& coefficients, double sign,
                     VectorBlock& block);

/// Makes the block orthogonal to these orthonormal ones.
void project_out(std::span<const VectorBlock> basis, VectorBlock& block);

/// Gram-Schmidt within a block. Returns the upper triangle R, with the old block = the new one × R. A vector
/// that is left no longer than `negligible` becomes 0.
BlockSquare orthonormalise(VectorBlock& block, double negligible);

std::vector<double> lane_of(const VectorBlock& block, std::size_t lane);
void set_lane(VectorBlock& block, std::size_t lane, std::span<const double> values);

}  // namespace interloci
