#pragma once

#include <span>
#include <vector>

#include "core/background/vector_block.h"
#include "core/qc/relatedness.h"
#include "core/stats/background.h"
#include "core/stats/padded_matrix.h"

// Close relatives are more alike than additive effects make them: they share a home or a cage, and whole
// combinations of genes. Both fall off much faster with distance than the relationship does.
namespace interloci {

/// The pairs of the first degree or closer. They are sought within stretches of up to 20,000 samples, so that
/// the time grows only as their number, and come with each stretch's closest first. A cross has too few SNPs
/// that are not in LD, and gets none.
std::vector<RelatedPair> close_pairs(const GenotypeMatrix& genotypes, std::span<const Variant> variants,
                                     UnitRunner& runner);

/// Families of up to 64 samples that those pairs join. There are none unless there is a pair for every four
/// samples.
std::vector<Family> close_families(const GenotypeMatrix& genotypes, std::span<const Variant> variants,
                                   UnitRunner& runner);

/// A matrix of samples × samples. Within a family it has the squares of the samples' genetic correlations, on
/// the diagonal 1, and elsewhere 0. Keeping whole families keeps it a covariance.
class FamilyLikeness {
public:
    /// The correlations come from at most so many of the markers, evenly spaced.
    static constexpr std::size_t most_markers = 4096;

    FamilyLikeness() = default;
    FamilyLikeness(const GenotypeMatrix& genotypes, std::span<const Index> markers,
                   std::vector<Family> families, UnitRunner& runner);

    const std::vector<Family>& families() const { return families_; }

    /// Adds `weight` times its product with the block to `sums`.
    void add_product(double weight, const VectorBlock& block, VectorBlock& sums) const;

private:
    std::vector<Family> families_;
    std::vector<FloatMatrix> squares_;  ///< By family. Only what lies below the diagonal counts.
};

}  // namespace interloci
