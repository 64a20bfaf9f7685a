#pragma once

#include <array>
#include <vector>

#include "core/guided/pattern.h"

namespace interloci::guided {

/// A pattern that the beam found, and what each of its members is worth.
struct WeighedPattern {
    Pattern pattern{Form::Table};
    double evidence = 0;
    double log_odds = 0;  ///< Its evidence less the cost of the search.
    /// For each member, the log odds of this pattern against the best account of the same signal without that
    /// member: no effect at all, the other members alone, or a rival pattern that shares one of them.
    std::array<double, most_members> member_log_odds{};
};

/// The patterns with the highest odds first. `snps` counts the study's SNPs.
std::vector<WeighedPattern> weigh_members(const std::vector<ScoredPattern>& found, const SnpPool& pool,
                                          std::size_t snps, UnitRunner& runner);

}  // namespace interloci::guided
