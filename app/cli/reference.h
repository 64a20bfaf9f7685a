#pragma once

#include <CLI/App.hpp>
#include <string>

#include "core/plan/options.h"

namespace interloci {

/// Every command's options: as docs/options.md, as the man page, or as completion for bash.
std::string reference_text(const CLI::App& program, ReferenceFormat format);

}  // namespace interloci
