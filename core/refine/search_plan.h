#pragma once

#include <cstddef>
#include <vector>

#include "core/refine/ld_thinning.h"
#include "core/refine/search_cost.h"
#include "core/stats/highest_order.h"

namespace interloci {

struct OrderRange {
    int first = 2;
    int last = 2;
};

struct ShortlistSize {
    enum class Kind { Automatic, Percent, Count };
    Kind kind = Kind::Automatic;
    double value = 0;
};

/// The orders, shortlist and time that the user asks of the search.
struct SearchScope {
    OrderRange orders;
    ShortlistSize shortlist;
    double budget_seconds = 0;  ///< Sizes an automatic shortlist.
    double limit_seconds = 0;   ///< Any other search is refused above it.
};

/// The search at each order, when `ranked_snps` of the SNPs of `all` are ranked. Orders above the shortlist's
/// size are left out. Throws UsageError, with the largest shortlist that fits, for a search beyond the limit.
std::vector<ExhaustiveSize> plan_search(const SearchScope& scope, std::size_t ranked_snps,
                                        const ExhaustiveSize& all);

}  // namespace interloci
