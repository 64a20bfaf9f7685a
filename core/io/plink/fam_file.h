#pragma once

#include <filesystem>

#include "core/base/atomic_file.h"
#include "core/io/samples/sample_sheet.h"

namespace interloci {

/// Also for a .tfam. Throws InputError for an empty or damaged file, and for duplicate samples.
SampleSheet read_fam(const std::filesystem::path& path, const Reading& reading);

/// With the dataset's first trait, if it has one.
void write_fam(const Dataset& dataset, AtomicFile& file);

}  // namespace interloci
