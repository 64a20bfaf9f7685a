#pragma once

#include <filesystem>

#include "core/study/run_record.h"

namespace interloci {

/// Whether two runs analysed the same data, or one of them a part of the other's samples from the same files.
/// Other overlaps cannot be seen in their records.
bool have_same_samples(const RunRecord& first, const RunRecord& second);

/// Throws InputError if the list is a table of a study that searched the samples of `run`. Its best sets
/// would escape the search's correction.
void require_list_from_other_samples(const std::filesystem::path& list, const RunRecord& run);

}  // namespace interloci
