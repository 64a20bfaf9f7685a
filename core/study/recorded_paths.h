#pragma once

#include <filesystem>
#include <string>

#include "core/plan/options.h"
#include "core/study/run_record.h"

// A run records its options as they were typed, so their paths may be relative to where it was started.
namespace interloci {

/// The absolute path for `given`, which is the value of one of the run's options.
std::string whole_path(const RunRecord& run, const std::string& given);

/// The file that the run's option named. Empty if it had none.
std::filesystem::path path_given(const RunRecord& run, const OptionDeclaration& option);

}  // namespace interloci
