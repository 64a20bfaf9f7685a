#pragma once

#include <filesystem>

#include "core/loading/input_loading.h"

namespace interloci {

/// Writes those of `qc_detail_tables` that apply to this input.
void write_qc_detail_tables(const std::filesystem::path& folder, const LoadedInput& input);

/// Writes `ancestry_tables`, if principal components were computed.
void write_ancestry_tables(const std::filesystem::path& folder, const LoadedInput& input);

}  // namespace interloci
