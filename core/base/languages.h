#pragma once

#include <array>

namespace interloci {

struct Language {
    const char* code;  ///< As in the name of its catalogue: "de", "zh_CN".
    const char* name;  ///< In the language itself.
};

/// The languages of the window and the report, English first.
inline constexpr std::array languages{Language{"en", "English"}, Language{"de", "Deutsch"},
                                      Language{"es", "Español"}, Language{"pt", "Português"},
                                      Language{"zh_CN", "简体中文"}};

}  // namespace interloci
