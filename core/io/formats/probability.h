#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "core/base/text.h"

namespace interloci {

/// For what parse_probability does not read itself: the number, 0 for NA or NaN, or else -1.
[[gnu::cold]] inline double parse_unusual_probability(std::string_view text) {
    return text == "NA" || to_lower(text) == "nan" ? 0 : parse_number(text).value_or(-1);
}

/// A number from 0 to 1, or a little over from rounding; 0 for NA or NaN. Nothing for any other text.
[[gnu::always_inline]] inline std::optional<double> parse_probability(std::string_view text) {
    // Billions are read, and nearly all are a digit and a few decimals, for which one division is exact.
    static constexpr std::array<double, 10> divisors{1, 1, 1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7};
    constexpr double largest_probability = 1.001;
    const auto digit_at = [&](std::size_t place) { return static_cast<std::uint32_t>(text[place] - '0'); };
    bool is_plain = !text.empty() && text.size() < divisors.size() && (text.size() == 1 || text[1] == '.') &&
                    digit_at(0) <= 9;
    std::uint32_t digits = is_plain ? digit_at(0) : 0;
    for (std::size_t place = 2; place < text.size(); ++place) {
        is_plain &= digit_at(place) <= 9;
        digits = 10 * digits + digit_at(place);
    }
    const double value = is_plain ? digits / divisors[text.size()] : parse_unusual_probability(text);
    return value >= 0 && value <= largest_probability ? std::optional(value) : std::nullopt;
}

}  // namespace interloci
