#pragma once

#include <filesystem>

#include "core/io/formats/fileset.h"
#include "core/io/stream/reading.h"

namespace interloci {

/// Adds the variants of a .pvar, or of a .bim in its place, with ALT as the counted allele. Throws
/// InputError.
void read_pvar(const std::filesystem::path& path, RawFileset& fileset, Reading& reading);

}  // namespace interloci
