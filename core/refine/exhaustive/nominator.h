#pragma once

#include <span>
#include <vector>

#include "core/kernels/set_kernels.h"
#include "core/refine/exhaustive/search_panel.h"
#include "core/refine/exhaustive/set_units.h"
#include "core/refine/set_search_work.h"

namespace interloci::exhaustive {

/// Screens a tile's sets by their summed terms, and passes on those that may be among the best. One for each
/// thread.
class Nominator {
public:
    Nominator(const SearchPanel& panel, SetScore score, const SetKernels& kernels, SetOffers& best);

    /// Offers those of the tile's sets that may reach the threshold. `others` are the places that complete
    /// them.
    void nominate(const PairTile& tile, std::span<const std::size_t> others, const TileTerms& terms);

private:
    SetScreenJob screen_job(const PairTile& tile, std::span<const std::size_t> others);
    ScoreRange anova_range(std::span<const std::size_t> places, const SetNominee& nominee,
                           double groups) const;

    const SearchPanel& panel_;
    SetScore score_;
    const SetKernels& kernels_;
    SetOffers& best_;
    std::vector<SetNominee> nominees_;
};

}  // namespace interloci::exhaustive
