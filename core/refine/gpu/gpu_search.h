#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/refine/exhaustive_search.h"

namespace interloci {

/// Runs search_exhaustively on the settings' GPUs. Returns nothing if no GPU was asked for, none would be
/// faster, or none works.
std::optional<std::vector<Combination>> search_on_gpus(const Cohort& cohort, std::span<const Index> shortlist,
                                                       const ExhaustiveSettings& settings,
                                                       const Message& task, UnitRunner& runner);

/// A line for each set, with every digit of its score, for comparing devices.
std::string exact_text(std::span<const Combination> sets);

}  // namespace interloci
