#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <string_view>

#include "core/genotype/dataset.h"
#include "core/io/samples/column_cells.h"

namespace interloci {

/// Whether the text is a number, a word for case or control, or a mark for a missing value.
bool is_trait_value(std::string_view text);

/// Works out how a column is coded, from all its cells, and reads it. Throws InputError for a cell that is no
/// trait value, or whose meaning is in doubt.
Trait code_trait(const std::string& name, std::span<const TraitCell> cells, char likely_decimal_mark,
                 const std::filesystem::path& source);

}  // namespace interloci
