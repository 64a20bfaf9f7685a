#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "core/base/progress.h"
#include "core/genotype/variant.h"

namespace interloci {

/// Gives each SNP an ID that result tables can hold, with a warning for each kind of change: "." becomes
/// chromosome:position, commas and spaces become underscores, and repeats of an ID get ~2, ~3 and so on.
void make_ids_unique(std::span<Variant> variants, const ProgressSink& notices);

/// The ID with underscores for its commas and spaces.
std::string without_separators(std::string_view id);

/// The ID less the ending that marks it as a repeat.
std::string_view without_repeat_mark(std::string_view id);

/// Whether a header cell names the column of SNP IDs.
bool names_snp_id(std::string_view cell);

}  // namespace interloci
