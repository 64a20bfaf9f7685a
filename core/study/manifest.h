#pragma once

#include <filesystem>
#include <map>
#include <string_view>
#include <vector>

#include "core/study/study_results.h"

namespace interloci {

/// The content of study.json. A study changes only when that file is replaced, which is atomic.
struct Manifest {
    /// Raised whenever an earlier release could misread what is written. Older versions must still be read.
    static constexpr int format_version = 1;

    std::vector<RunRecord> runs;
    std::map<Step, int> run_ids;
};

inline constexpr std::string_view report_file = "report.pdf";

std::filesystem::path manifest_path(const std::filesystem::path& study);

/// Where a run keeps its own copy of what it wrote.
std::filesystem::path run_folder(const std::filesystem::path& study, int run_id);

/// Where to read a run's tables. Its own folder never changes, so it is safe to read while another job
/// writes. The copies at the top serve a study that was passed on without runs/.
std::filesystem::path tables_folder(const std::filesystem::path& study, int run_id);

/// A run's table in tables_folder(), which need not exist. Throws InputError if it is there and differs from
/// what the run saved.
std::filesystem::path checked_table(const std::filesystem::path& study, const RunRecord& run,
                                    std::string_view name);

/// Throws InputError if the folder is no study, is damaged, or has a newer format.
Manifest read_manifest(const std::filesystem::path& study);
void write_manifest(const std::filesystem::path& study, const Manifest& manifest);

}  // namespace interloci
