#pragma once

#include <optional>
#include <string_view>

namespace interloci {

/// The number in a table's cell, whose decimal mark is '.' or ','. The other mark, a space or an apostrophe
/// may part groups of three digits. Nothing if the cell holds no such number.
std::optional<double> parse_written_number(std::string_view text, char decimal_mark);

/// Whether the cell holds a number under either decimal mark.
bool is_written_number(std::string_view text);

}  // namespace interloci
