#include "core/cluster/shard_audit.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/cluster/checkpoint_files.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

/// The files of one job, stage and number of shards.
struct ShardGroup {
    Job job;
    int count = 0;
    std::map<int, std::vector<fs::path>> files{};
    std::map<int, bool> is_finished{};
    fs::file_time_type last_written = fs::file_time_type::min();

    std::vector<int> numbers_where(const auto& holds) const {
        std::vector<int> numbers;
        for (int number = 1; number <= count; ++number) {
            if (holds(number)) {
                numbers.push_back(number);
            }
        }
        return numbers;
    }

    std::vector<int> unfinished() const {
        return numbers_where([&](int number) { return !files.contains(number) || !is_finished.at(number); });
    }
};

using ShardGroupKey = std::tuple<std::string, int, int>;

std::map<ShardGroupKey, ShardGroup> shard_groups_in(const fs::path& study) {
    std::map<ShardGroupKey, ShardGroup> groups;
    for (const CheckpointFile& file : checkpoint_files(study)) {
        if (file.part && file.part->shard) {
            const auto [number, count] = *file.part->shard;
            ShardGroup& group = groups
                                    .try_emplace({file.part->job.id(), file.part->stage, count},
                                                 ShardGroup{file.part->job, count})
                                    .first->second;
            group.files[number].push_back(file.path);
            group.last_written = std::max(group.last_written, fs::last_write_time(file.path));
            group.is_finished[number] |= file.is_finished();
        }
    }
    return groups;
}

/// "1, 4-7".
std::string ranges_text(const std::vector<int>& numbers) {
    std::vector<std::string> ranges;
    for (std::size_t first = 0, end = 1; first < numbers.size(); first = end++) {
        while (end < numbers.size() && numbers[end] == numbers[end - 1] + 1) {
            ++end;
        }
        ranges.push_back(end - first == 1 ? std::to_string(numbers[first])
                                          : fmt::format("{}-{}", numbers[first], numbers[end - 1]));
    }
    return join(ranges, ", ");
}

Message describe_foreign(const ShardGroup& foreign, const ShardGroup& own) {
    const std::vector<int> numbers =
        foreign.numbers_where([&](int number) { return foreign.files.contains(number); });
    const Message facts = differences(foreign.job, own.job);
    return (numbers.size() > 1
                ? Message::tr("Shards %1 of %2 are foreign (%3 and its like), with a difference in %4.")
                : Message::tr("Shard %1 of %2 is foreign (%3), with a difference in %4."))
        .arg(ranges_text(numbers), foreign.count, foreign.files.begin()->second.front().filename().string(),
             facts.empty() ? Message::tr("the number of shards") : facts);
}

std::vector<Message> remarks_on(const ShardGroup& own, const std::vector<ShardGroup>& groups) {
    std::vector<Message> remarks;
    const auto remark = [&](const std::vector<int>& numbers, const Message& on_one,
                            const Message& on_several) {
        if (!numbers.empty()) {
            remarks.push_back(
                (numbers.size() > 1 ? on_several : on_one).arg(ranges_text(numbers), own.count));
        }
    };
    remark(own.numbers_where([&](int number) { return !own.files.contains(number); }),
           Message::tr("Shard %1 of %2 is missing."), Message::tr("Shards %1 of %2 are missing."));
    remark(own.numbers_where(
               [&](int number) { return own.files.contains(number) && !own.is_finished.at(number); }),
           Message::tr("Shard %1 of %2 is unfinished or damaged."),
           Message::tr("Shards %1 of %2 are unfinished or damaged."));
    for (const auto& [number, paths] : own.files) {
        if (paths.size() > 1) {
            remarks.push_back(
                Message::tr("Shard %1 of %2 is doubled (%3 and %4), and counts once.")
                    .arg(number, own.count, paths[0].filename().string(), paths[1].filename().string()));
        }
    }
    for (const ShardGroup& group : groups) {
        if (&group != &own) {
            remarks.push_back(describe_foreign(group, own));
        }
    }
    return remarks;
}

}  // namespace

ShardSet complete_shard_set(const fs::path& study) {
    std::map<std::string, int> last_stages;
    std::map<ShardGroupKey, ShardGroup> found = shard_groups_in(study);
    for (const auto& [key, group] : found) {
        last_stages[std::get<0>(key)] = std::get<1>(key);
    }
    std::vector<ShardGroup> groups;
    for (auto& [key, group] : found) {
        if (last_stages[std::get<0>(key)] == std::get<1>(key)) {
            groups.push_back(std::move(group));
        }
    }
    if (groups.empty()) {
        throw InputError(study, Message::tr("This folder holds no shards to merge."),
                         Message::tr("Name the --out of the commands that were given --shard. A merge "
                                     "removes the shards that it has joined."));
    }
    std::ranges::stable_sort(groups, {}, [](const ShardGroup& group) {
        const auto lacking = std::ssize(group.unfinished());
        return std::pair(lacking > 0, lacking - group.count);
    });
    // A complete job that a later one has followed may be the one that the user gave up.
    const ShardGroup& newest = *std::ranges::max_element(groups, {}, &ShardGroup::last_written);
    const ShardGroup& fullest = groups.front();
    const ShardGroup& own =
        fullest.unfinished().empty() && newest.job.id() != fullest.job.id() ? newest : fullest;
    std::vector<Message> remarks = remarks_on(own, groups);
    if (!own.unfinished().empty()) {
        throw InputError(
            study, Message::sentences(remarks),
            Message::tr("Run each shard that is lacking as --shard K/%1, with the same options and files as "
                        "the others, and merge again. To give a job up, remove its files from checkpoints/.")
                .arg(own.count));
    }
    for (const ShardGroup& other : groups) {
        if (other.unfinished().empty() && other.job.id() != own.job.id()) {
            throw InputError(
                study,
                Message::sentences({Message::tr("There are complete sets of shards from two jobs."),
                                    describe_foreign(other, own)}),
                Message::tr("Move one job's files out of checkpoints/. Their names start alike."));
        }
    }
    return {own.job, own.count, std::move(remarks)};
}

std::vector<int> unfinished_shards(const fs::path& study, const Job& job, int stage, int count) {
    return shard_groups_in(study)
        .try_emplace({job.id(), stage, count}, ShardGroup{job, count})
        .first->second.unfinished();
}

}  // namespace interloci
