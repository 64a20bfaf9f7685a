#pragma once

#include <compare>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "core/work/work_units.h"

namespace interloci {

inline constexpr int most_shards = 100'000;

struct Shard {
    int number = 1;  ///< From 1.
    int count = 1;

    auto operator<=>(const Shard&) const = default;
};

/// "2/8".
std::optional<Shard> parse_shard(std::string_view text);

/// For each unit, the number of its shard. Each unit in turn goes to the shard with the least cost so far, so
/// every shard holds a fair sample of the work, and errors in the costs cancel.
std::vector<int> shards_of_units(const UnitWork& work, int shards);

}  // namespace interloci
