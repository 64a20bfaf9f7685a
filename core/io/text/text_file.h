#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace interloci {

/// The file as valid UTF-8 whose only control characters are tabs and line feeds. It may have been saved as
/// UTF-8, UTF-16, UTF-32 or Windows-1252, with any line ends, and compressed. Invisible marks are dropped,
/// and typographic spaces, digits and minus signs become plain ones. Throws InputError for a file that is not
/// text.
std::string read_text(const std::filesystem::path& path);

/// For messages: a piece of such text in quotes, shortened if it is long.
std::string excerpt(std::string_view text);

}  // namespace interloci
