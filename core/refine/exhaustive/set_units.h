#pragma once

#include <cstddef>
#include <optional>

namespace interloci::exhaustive {

/// The pairs of a block of places, the rows, with an earlier block, the lanes; or the pairs within one block.
struct PairTile {
    std::size_t first_row = 0;
    std::size_t rows = 0;
    std::size_t first_lane = 0;
    std::size_t edge = 0;

    bool is_diagonal() const { return first_lane == first_row; }
    /// A row pairs with the lanes before this.
    std::size_t end_lane(std::size_t row) const { return is_diagonal() ? row : edge; }
    std::size_t lanes() const { return rows == 0 ? 0 : end_lane(rows - 1); }
    std::size_t pair_count() const { return is_diagonal() ? rows * lanes() / 2 : rows * edge; }

    /// The part whose places all come before `place`.
    PairTile before(std::size_t place) const;
};

/// The sets whose first two places are a pair of the tile, and whose third lies in a range.
struct SetUnit {
    PairTile tile;
    std::size_t first_third = 0;
    std::size_t end_third = 0;
    std::optional<std::size_t> fourth;  ///< Where it is given, the fourth place.
};

/// Divides all sets of `order` places, 3 or more, into units, some of which are empty. Sets are never
/// numbered, so no index can overflow. The units are shuffled, so that any run of them is a fair sample of
/// the sets and the threshold rises early.
class SetUnits {
public:
    SetUnits(std::size_t places, std::size_t order, std::size_t edge);

    std::size_t count() const { return count_; }
    SetUnit operator[](std::size_t unit) const;
    double set_count(const SetUnit& unit) const;

private:
    PairTile tile_at(std::size_t number) const;

    std::size_t places_;
    std::size_t order_;
    std::size_t edge_;
    std::size_t paired_places_;  ///< The last places cannot be among a set's first two.
    std::size_t thirds_per_unit_;
    std::size_t third_ranges_ = 0;
    std::size_t fourths_ = 1;
    std::size_t count_ = 0;
    std::size_t shuffle_step_ = 1;
};

}  // namespace interloci::exhaustive
