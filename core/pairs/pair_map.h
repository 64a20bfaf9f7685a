#pragma once

#include <map>
#include <span>
#include <utility>
#include <vector>

#include "core/pairs/pair_hit.h"

namespace interloci {

/// The best pair between every two of about 200 stretches of the genome. A stretch lies within one
/// chromosome.
class PairMap {
public:
    /// Only pairs with P up to threshold() are mapped. It is at most `p_max`, and just high enough that
    /// nearly every two stretches have such a pair by chance.
    PairMap(std::span<const Variant> variants, std::size_t traits, double p_max);

    PValue threshold() const { return threshold_; }
    void add(const PairHit& hit);

    /// Best first.
    std::vector<PairMapRow> rows() const;

private:
    struct Stretch {
        Index first_snp;
        Index last_snp;
    };

    std::span<const Variant> variants_;
    PValue threshold_;
    std::vector<Stretch> stretches_;
    std::vector<Index> stretch_of_snp_;
    std::map<std::pair<Index, Index>, PairHit> best_;
};

}  // namespace interloci
