#pragma once

#include <filesystem>
#include <span>
#include <vector>

#include "core/base/atomic_file.h"
#include "core/genotype/variant.h"

namespace interloci {

/// One variant for each row, as written. A SNP that the file marks for exclusion keeps its negative position.
/// Throws InputError for an empty or damaged file.
std::vector<Variant> read_bim(const std::filesystem::path& path);

void write_bim(std::span<const Variant> variants, AtomicFile& file);

}  // namespace interloci
