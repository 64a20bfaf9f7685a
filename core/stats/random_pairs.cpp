#include "core/stats/random_pairs.h"

#include <algorithm>
#include <set>

#include "core/base/random.h"

namespace interloci {

std::vector<SnpPair> distinct_random_pairs(std::size_t snps, std::size_t draws, long seed) {
    Random random(seed);
    std::set<SnpPair> pairs;
    for (std::size_t draw = 0; draw < draws; ++draw) {
        const auto first = static_cast<Index>(random.below(snps));
        const auto second = static_cast<Index>(random.below(snps));
        if (first != second) {
            pairs.insert({std::min(first, second), std::max(first, second)});
        }
    }
    return {pairs.begin(), pairs.end()};
}

}  // namespace interloci
