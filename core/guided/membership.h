#pragma once

#include <array>
#include <limits>
#include <vector>

#include "core/guided/pattern.h"

namespace interloci::guided {

/// A pattern that the beam search found, and the support for each of its members.
struct WeighedPattern {
    Pattern pattern{Form::Table};
    double evidence = 0;
    double log_odds = 0;  ///< Its evidence plus its log prior odds.
    /// For each member, the log odds of this pattern against the best explanation without that member: no
    /// effect at all, the other members alone, or another pattern that shares one of them.
    std::array<double, most_members> member_log_odds{};
};

/// The patterns with the highest odds first. `snps` counts the study's SNPs.
std::vector<WeighedPattern> weigh_members(const std::vector<ScoredPattern>& found, const SnpPool& pool,
                                          std::size_t snps, UnitRunner& runner);

/// What all patterns together say of one SNP.
struct SetSupport {
    double log_odds = -std::numeric_limits<double>::infinity();  ///< That it belongs to a set with an effect.
    const Pattern* best = nullptr;                               ///< The pattern that gives most of them.
};

/// For each of the pool's `snps` SNPs. It points into `patterns`.
std::vector<SetSupport> support_by_snp(const std::vector<WeighedPattern>& patterns, std::size_t snps);

}  // namespace interloci::guided
