#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// None of these depends on the locale.
namespace interloci {

/// The finite number that the whole of `text` spells, if any.
std::optional<double> parse_number(std::string_view text);
std::optional<std::int64_t> parse_integer(std::string_view text);

/// Keeps empty fields. The views point into `text`.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> parts, std::string_view separator);
std::string_view trim(std::string_view text);
/// Changes ASCII letters only.
std::string to_lower(std::string_view text);

/// For sentences: "2,985,346", or "1.6e+16" where the digits would not help.
std::string readable_count(double count);

}  // namespace interloci
