#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/progress.h"

// The rule for every file that a command writes: only Interloci's own, unedited output is replaced.
namespace interloci {

/// The files of one command, outside a study's runs. Their checksums go into the hidden file
/// .interloci-checksums of their folder, by which the same command knows them again.
class OutputFiles {
public:
    /// Unless `may_overwrite`, throws InputError if one of them exists and is not as `command` wrote it.
    OutputFiles(std::string_view command, std::vector<std::filesystem::path> files, bool may_overwrite);

    /// Makes their folders, and throws the error of a failed write if they cannot be written.
    void prepare() const;
    /// Call it once they are written.
    void record() const;

private:
    std::string command_;
    std::vector<std::filesystem::path> files_;
};

/// Moves a file into kept/ in the folder of a run, under a name that is free, and tells the user.
void keep_with_run(const std::filesystem::path& file, const std::filesystem::path& run,
                   const ProgressSink& sink);

/// Copies a run's file `name` to the top of its study. If the run has none, an earlier run's copy is removed,
/// so that it does not pass for this one's. An edited or added file in the way is kept with the earlier run.
void update_top_copy(const std::filesystem::path& study, int run_id, std::string_view name,
                     const ProgressSink& sink);

}  // namespace interloci
