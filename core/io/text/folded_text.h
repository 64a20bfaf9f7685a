#pragma once

#include <string>
#include <string_view>

namespace interloci {

/// The form in which to compare what people type: in lower case in any script, and with one spelling for
/// letters that Unicode can write in several ways, such as accented and full-width ones.
std::string folded(std::string_view text);

}  // namespace interloci
