#pragma once

#include <filesystem>

#include "core/io/samples/sample_sheet.h"

namespace interloci {

/// A .psam, an Oxford .sample, a .fam in the place of either, or a plain list of IDs. Throws InputError.
SampleSheet read_sample_file(const std::filesystem::path& path, const Reading& reading);

}  // namespace interloci
