#pragma once

#include <filesystem>
#include <optional>
#include <string_view>
#include <vector>

#include "core/cluster/job.h"

// A checkpoint file is a block log: the JobPart as text, then batches of records. A shard that has done all
// of its work ends its file with a mark.
namespace interloci {

inline constexpr std::string_view finished_mark = "finished";

std::filesystem::path checkpoint_folder(const std::filesystem::path& study);

struct CheckpointFile {
    std::filesystem::path path;
    std::optional<JobPart> part;  ///< Empty if its first block is truncated or damaged.

    /// It reads the whole file.
    bool is_finished() const;
};

/// In the order of their names.
std::vector<CheckpointFile> checkpoint_files(const std::filesystem::path& study);

/// The job under the identity that its checkpoints in the study have. That differs only for a job begun by
/// the first release, which named its executable's checksum where later ones name `checkpoint_format`.
Job as_begun_in(const std::filesystem::path& study, Job job);

/// For when the job's results are saved.
void remove_checkpoints(const std::filesystem::path& study, std::string_view job_id);

}  // namespace interloci
