#pragma once

// The loops of the screens of dosages. They only nominate, so they add in any order. Only plain pointers and
// numbers cross this interface, as in core/kernels/kernel_set.h.

#include <cstddef>
#include <cstdint>

#include "core/kernels/kernel_set.h"

namespace interloci {

/// Over the samples, with weights w, residuals r and the product p of two SNPs' values a and b.
struct ProductSums {
    double product = 0;  ///< Σ w p.
    double with_a = 0;   ///< Σ w p a.
    double with_b = 0;   ///< Σ w p b.
    double squares = 0;  ///< Σ w p².
    double score = 0;    ///< Σ r p.
};

/// All four are padded with zeros to a multiple of eight.
ProductSums sum_products(const std::uint8_t* a, const std::uint8_t* b, const float* weights,
                         const float* residuals, std::size_t samples);

/// Rounds dosages, or 2 less each with `is_reversed`, to steps of 1 / 127. A NaN becomes 0.
void round_dosages(const double* dosages, bool is_reversed, std::size_t samples, std::uint8_t* values);

/// A SNP's part in the score of a product: each sample's residual times its value less the mean.
struct ScoreRounding {
    float unit = 0;           ///< What a rounded score of 1 stands for.
    float sum = 0;            ///< Of the rounded scores, in that unit.
    float squared_error = 0;  ///< Their errors' sum of squares, likewise.
};

/// The largest rounded score. Two of its products with a byte fit 16 bits.
inline constexpr int largest_score = 63;

/// `chances` are uniform in [0, 1), and round each score up or down without bias.
ScoreRounding round_scores(const std::uint8_t* values, float mean, const float* residuals,
                           const float* chances, std::size_t samples, std::int8_t* scores);

/// Σ value × score, of up to 100,000 samples. Meanwhile as many `upcoming` values are fetched from memory.
std::int32_t sum_byte_products(const std::uint8_t* values, const std::int8_t* scores, std::size_t samples,
                               const std::uint8_t* upcoming);

/// Finds the partners of an anchor whose calls are correlated with its own.
struct LinkageJob {
    const LayerSums* layers;  ///< Together they count each sample once.
    std::size_t layer_count;  ///< 1 or 2.
    std::size_t lanes;
    std::size_t first_lane;
    std::size_t end_lane;
    /// The mean call, and two measures of the SNP. A covariance beyond the product of either for the two SNPs
    /// shows linkage.
    const float* anchor[3];
    const float* partners[3];  ///< From lane 0.
    std::uint8_t* is_linked;
};

void mark_linked_lanes(const LinkageJob& job);

}  // namespace interloci
