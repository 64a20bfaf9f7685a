#include "core/io/text/folded_text.h"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "core/base/text.h"

namespace interloci {

std::string folded(std::string_view text) {
    if (std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; })) {
        return to_lower(text);
    }
    constexpr auto options =
        static_cast<utf8proc_option_t>(UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD);
    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t size = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                               std::ssize(text), &bytes, options);
    const std::unique_ptr<void, void (*)(void*)> owner(bytes, std::free);
    // An option's value need not be valid UTF-8.
    return size < 0 ? to_lower(text) : std::string(bytes, bytes + size);
}

}  // namespace interloci
