#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace interloci::ui {

/// What follows "interloci" in the command that finishes the study's last run. It reads the study, and throws
/// InputError if there is nothing to finish or an input has changed.
std::vector<std::string> resumption_arguments(const std::filesystem::path& study);

}  // namespace interloci::ui
