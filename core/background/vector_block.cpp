#include "core/background/vector_block.h"

#include <algorithm>
#include <cmath>

#include "core/base/cpu_clones.h"

namespace interloci {
namespace {

using HalfRow [[gnu::vector_size(32), gnu::may_alias]] = double;

[[gnu::always_inline]] inline const HalfRow* halves(const BlockRow& row) {
    return reinterpret_cast<const HalfRow*>(row.data());
}

[[gnu::always_inline]] inline HalfRow* halves(BlockRow& row) {
    return reinterpret_cast<HalfRow*>(row.data());
}

}  // namespace

INTERLOCI_AVX2_CLONES
BlockSquare products_of(const VectorBlock& rows, const VectorBlock& lanes) {
    // Four rows of the result at a time fit the registers.
    constexpr std::size_t at_once = 4;
    BlockSquare products{};
    for (std::size_t first = 0; first < band_width; first += at_once) {
        std::array<BlockRow, at_once> sums{};
        for (std::size_t sample = 0; sample < rows.size(); ++sample) {
#pragma GCC unroll 4
            for (std::size_t row = 0; row < at_once; ++row) {
                halves(sums[row])[0] += rows[sample][first + row] * halves(lanes[sample])[0];
                halves(sums[row])[1] += rows[sample][first + row] * halves(lanes[sample])[1];
            }
        }
        std::ranges::copy(sums, products.begin() + static_cast<std::ptrdiff_t>(first));
    }
    return products;
}

BlockRow lane_products(const VectorBlock& first, const VectorBlock& second) {
    BlockRow sums{};
    for (std::size_t sample = 0; sample < first.size(); ++sample) {
        for (std::size_t lane = 0; lane < band_width; ++lane) {
            sums[lane] += first[sample][lane] * second[sample][lane];
        }
    }
    return sums;
}

INTERLOCI_AVX2_CLONES
void add_combination(const VectorBlock& basis, const BlockSquare& coefficients, double sign,
                     VectorBlock& block) {
    const BlockSquare own = coefficients;
    for (std::size_t sample = 0; sample < block.size(); ++sample) {
        HalfRow low = basis[sample][0] * halves(own[0])[0];
        HalfRow high = basis[sample][0] * halves(own[0])[1];
#pragma GCC unroll 7
        for (std::size_t row = 1; row < band_width; ++row) {
            low += basis[sample][row] * halves(own[row])[0];
            high += basis[sample][row] * halves(own[row])[1];
        }
        halves(block[sample])[0] += sign * low;
        halves(block[sample])[1] += sign * high;
    }
}

void project_out(std::span<const VectorBlock> basis, VectorBlock& block) {
    for (const VectorBlock& known : basis) {
        add_combination(known, products_of(known, block), -1, block);
    }
}

BlockSquare orthonormalise(VectorBlock& block, double negligible) {
    BlockSquare triangle{};
    for (std::size_t lane = 0; lane < band_width; ++lane) {
        BlockRow& shares = triangle[lane];
        for (const BlockRow& row : block) {
            for (std::size_t other = lane; other < band_width; ++other) {
                shares[other] += row[lane] * row[other];
            }
        }
        const double length = std::sqrt(shares[lane]);
        const double inverse = length > negligible ? 1 / length : 0;
        for (double& share : shares) {
            share *= inverse;
        }
        for (BlockRow& row : block) {
            row[lane] *= inverse;
            for (std::size_t later = lane + 1; later < band_width; ++later) {
                row[later] -= shares[later] * row[lane];
            }
        }
    }
    return triangle;
}

std::vector<double> lane_of(const VectorBlock& block, std::size_t lane) {
    std::vector<double> values(block.size());
    std::ranges::transform(block, values.begin(), [=](const BlockRow& row) { return row[lane]; });
    return values;
}

void set_lane(VectorBlock& block, std::size_t lane, std::span<const double> values) {
    for (std::size_t sample = 0; sample < block.size(); ++sample) {
        block[sample][lane] = values[sample];
    }
}

}  // namespace interloci
