#pragma once

#include <span>
#include <vector>

#include "core/background/weighted_relationships.h"
#include "core/base/random.h"

namespace interloci {

/// An orthonormal basis U in which K is a band matrix T, by block Lanczos (Golub and Underwood 1977) with
/// full reorthogonalisation. Its first vector is the response, and the next seven are random, so a short
/// basis already gives their quadratic forms in any smooth function of K (Golub and Meurant 2010). It soon
/// holds K's leading eigenvectors too.
class KrylovBasis {
public:
    /// `response` lies in the matrix's space. The matrix must outlive this.
    KrylovBasis(const WeightedRelationships& matrix, std::span<const double> response);

    /// Grows to at least this many vectors, unless it is complete sooner.
    void grow_to(std::size_t size);

    /// Whether it spans all of K.
    bool is_complete() const;

    const WeightedRelationships& matrix() const { return matrix_; }
    std::span<const VectorBlock> blocks() const { return blocks_; }
    const BandMatrix& band() const { return band_; }
    double response_squares() const { return response_squares_; }

    /// The mean eigenvalue of K outside the basis.
    double mean_of_rest() const;

    /// T times coordinates.
    std::vector<BlockRow> band_times(std::span<const BlockRow> coordinates) const;

    /// The coordinates of the first eight vectors.
    std::vector<BlockRow> starting_coordinates() const;
    std::vector<BlockRow> coordinates_of(const VectorBlock& block) const;
    void add_vectors(std::span<const BlockRow> coordinates, VectorBlock& block) const;

private:
    void add_block();
    void clean(VectorBlock& block) const;
    void fill_with_random(VectorBlock& block);

    const WeightedRelationships& matrix_;
    std::vector<VectorBlock> blocks_;
    BandMatrix band_;
    VectorBlock rest_;      ///< What the last block's image has outside the basis. It becomes the next block.
    std::size_t rank_ = 0;  ///< The vectors that are not 0.
    double trace_ = 0;
    double response_squares_ = 0;
    Random random_{1};
};

}  // namespace interloci
