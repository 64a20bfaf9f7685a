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

/// One block of all samples with their genomic relationship matrix or, in a large study, a block for each
/// family.
std::vector<RelationshipBlock> find_relationship_blocks(const Cohort& cohort, UnitRunner& runner);

/// The families that the related pairs connect, joining the closest pairs first, with at most `largest`
/// samples each. A relationship is twice the kinship coefficient, and 0 for samples that are not a listed
/// pair.
std::vector<RelationshipBlock> families_of(std::span<const RelatedPair> pairs, std::size_t samples,
                                           std::size_t largest);

}  // namespace interloci
