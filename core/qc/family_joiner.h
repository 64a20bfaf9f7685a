#pragma once

#include <span>
#include <vector>

#include "core/genotype/genotype_matrix.h"

namespace interloci {

/// Disjoint sets of samples, of a limited size.
class FamilyJoiner {
public:
    FamilyJoiner(std::size_t samples, std::size_t largest);

    /// Does nothing if the two families together would be too large.
    void join(Index one, Index other);

    /// For each sample, the first sample of its family.
    std::vector<Index> labels();

private:
    Index first_of(Index sample);

    std::vector<Index> earlier_;
    std::vector<std::size_t> sizes_;
    std::size_t largest_;
};

/// The places in `families` of each label, in the order of the labels.
std::vector<std::vector<Index>> members_by_family(std::span<const Index> families);

}  // namespace interloci
