#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace interloci {

/// Joins the words into a command line, quoted so that a POSIX shell reads each unchanged.
std::string shell_words(const std::vector<std::string>& words);

/// Splits a command line at spaces outside quotes, and expands nothing. Returns nothing if a quote is left
/// open or there is no word.
std::optional<std::vector<std::string>> parse_words(std::string_view text);

}  // namespace interloci
