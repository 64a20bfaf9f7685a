#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "core/base/message.h"
#include "core/cluster/shard.h"

namespace interloci {

/// Raise it when a saved unit would no longer give what running the unit gives: when the layout of a record,
/// the division of a task into units, a statistic or an option's default changes. Jobs then start again.
inline constexpr int checkpoint_format = 3;

/// The keys of a job's facts, beside the flags of its options. Checkpoint files hold them.
namespace fact {
inline constexpr const char* format = "the format of checkpoints";
inline constexpr const char* build = "the build of Interloci";  ///< See as_begun_in().
inline constexpr const char* command = "the command";
inline constexpr const char* data = "the input data";
inline constexpr const char* ranking = "the ranking of --from";
}  // namespace fact

/// One command on one set of data, however many processes work on it.
struct Job {
    std::vector<std::string> arguments;
    std::string directory;  ///< From which the arguments' relative paths start.
    std::vector<std::pair<std::string, std::string>> inputs;  ///< Each file's path and checksum.
    /// Everything that decides the results. No path is among it, so files may move.
    std::map<std::string, std::string> facts{};

    /// The checksum of the facts.
    std::string id() const;
};

/// The names of the facts in which two jobs differ: "--p-max and the input data".
Message differences(const Job& one, const Job& another);

/// Whose records a checkpoint file holds.
struct JobPart {
    Job job;
    std::optional<Shard> shard{};  ///< Empty for the process that writes the study.
    int stage = 1;                 ///< 1 or 2: see StepDefinition::stage.

    std::string file_name() const;

    /// JSON, which other builds can read too.
    std::string to_text() const;
    static std::optional<JobPart> from_text(std::string_view text);
};

}  // namespace interloci
