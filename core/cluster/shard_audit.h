#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/base/message.h"
#include "core/cluster/job.h"

namespace interloci {

struct ShardSet {
    Job job;
    int count = 0;
    std::vector<Message> warnings;  ///< Of shards that are doubled, or belong to something else.
};

/// The study's one complete set of shards. Throws InputError, which names each shard that is missing,
/// unfinished, doubled or foreign, if there is no such set or more than one.
ShardSet complete_shard_set(const std::filesystem::path& study);

/// The numbers of the shards that the study lacks, whole, of this job and stage.
std::vector<int> unfinished_shards(const std::filesystem::path& study, const Job& job, int stage, int count);

}  // namespace interloci
