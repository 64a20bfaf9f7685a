#pragma once

#include <span>
#include <vector>

#include "core/qc/relatedness.h"
#include "core/stats/mixed_model.h"

namespace interloci {

/// Whether a study is too large for the relationship matrix of all its samples.
inline bool needs_sparse_relationships(std::size_t samples) {
    return samples > MixedModel::largest_block;
}

/// One block of all samples with their genomic relationships, or in a large study its families.
std::vector<RelationshipBlock> find_relationship_blocks(const Cohort& cohort, UnitRunner& runner);

/// The groups that the pairs join, taken closest first and up to `largest` samples. A relationship is twice
/// the kinship, and 0 between samples that are no pair.
std::vector<RelationshipBlock> families_of(std::span<const RelatedPair> pairs, std::size_t samples,
                                           std::size_t largest);

}  // namespace interloci
