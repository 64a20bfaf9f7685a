#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/refine/search_plan.h"

// The small grammars of option values. Each parser returns nothing for a value that it does not take.
namespace interloci {

/// "3" or "2-4".
std::optional<OrderRange> parse_orders(std::string_view text);

/// "5%", "500" or "auto".
std::optional<ShortlistSize> parse_shortlist(std::string_view text);

/// Seconds from "90", "90s", "10m", "1.5h" or "2d".
std::optional<double> parse_duration(std::string_view text);

/// "A,B", with no name empty or given twice.
std::optional<std::vector<std::string>> parse_names(std::string_view text);

/// Canonical names from "1-5,X", in the human set.
std::optional<std::vector<std::string>> parse_chromosomes(std::string_view text);

/// A column's name.
std::optional<std::string> parse_column(std::string_view text);

}  // namespace interloci
