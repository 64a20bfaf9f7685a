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
struct Family {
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

using FamilyKey = std::tuple<std::string, int, int>;

std::map<FamilyKey, Family> families_in(const fs::path& study) {
    std::map<FamilyKey, Family> families;
    for (const CheckpointFile& file : checkpoint_files(study)) {
        if (file.part && file.part->shard) {
            const auto [number, count] = *file.part->shard;
            Family& family = families
                                 .try_emplace({file.part->job.id(), file.part->stage, count},
                                              Family{file.part->job, count})
                                 .first->second;
            family.files[number].push_back(file.path);
            family.last_written = std::max(family.last_written, fs::last_write_time(file.path));
            family.is_finished[number] |= file.is_finished();
        }
    }
    return families;
}

/// "Shard 2 of 8 is", "Shards 1, 4-7 of 8 are".
std::string subject(const std::vector<int>& numbers, int count) {
    std::vector<std::string> ranges;
    for (std::size_t first = 0, end = 1; first < numbers.size(); first = end++) {
        while (end < numbers.size() && numbers[end] == numbers[end - 1] + 1) {
            ++end;
        }
        ranges.push_back(end - first == 1 ? std::to_string(numbers[first])
                                          : fmt::format("{}-{}", numbers[first], numbers[end - 1]));
    }
    return fmt::format("Shard{} {} of {} {}", numbers.size() > 1 ? "s" : "", join(ranges, ", "), count,
                       numbers.size() > 1 ? "are" : "is");
}

std::string describe_foreign(const Family& foreign, const Family& own) {
    const std::vector<int> numbers =
        foreign.numbers_where([&](int number) { return foreign.files.contains(number); });
    const std::string facts = differences(foreign.job, own.job);
    return fmt::format("{} foreign ({}{}), with a difference in {}.", subject(numbers, foreign.count),
                       foreign.files.begin()->second.front().filename().string(),
                       numbers.size() > 1 ? " and its like" : "",
                       facts.empty() ? "the number of shards" : facts);
}

std::vector<Message> remarks_on(const Family& own, const std::vector<Family>& families) {
    std::vector<Message> remarks;
    const auto remark = [&](const std::vector<int>& numbers, std::string_view state) {
        if (!numbers.empty()) {
            remarks.push_back(fmt::format("{} {}.", subject(numbers, own.count), state));
        }
    };
    remark(own.numbers_where([&](int number) { return !own.files.contains(number); }), "missing");
    remark(own.numbers_where(
               [&](int number) { return own.files.contains(number) && !own.is_finished.at(number); }),
           "unfinished or damaged");
    for (const auto& [number, paths] : own.files) {
        if (paths.size() > 1) {
            remark({number}, fmt::format("doubled ({} and {}), and counts once", paths[0].filename().string(),
                                         paths[1].filename().string()));
        }
    }
    for (const Family& family : families) {
        if (&family != &own) {
            remarks.push_back(describe_foreign(family, own));
        }
    }
    return remarks;
}

}  // namespace

ShardSet complete_shard_set(const fs::path& study) {
    std::map<std::string, int> last_stages;
    std::map<FamilyKey, Family> found = families_in(study);
    for (const auto& [key, family] : found) {
        last_stages[std::get<0>(key)] = std::get<1>(key);
    }
    std::vector<Family> families;
    for (auto& [key, family] : found) {
        if (last_stages[std::get<0>(key)] == std::get<1>(key)) {
            families.push_back(std::move(family));
        }
    }
    if (families.empty()) {
        throw InputError(study, Message::tr("This folder holds no shards to merge."),
                         Message::tr("Name the --out of the commands that were given --shard. A merge "
                                     "removes the shards that it has joined."));
    }
    std::ranges::stable_sort(families, {}, [](const Family& family) {
        const auto lacking = std::ssize(family.unfinished());
        return std::pair(lacking > 0, lacking - family.count);
    });
    // A complete job that a later one has followed may be the one that the user gave up.
    const Family& newest = *std::ranges::max_element(families, {}, &Family::last_written);
    const Family& fullest = families.front();
    const Family& own =
        fullest.unfinished().empty() && newest.job.id() != fullest.job.id() ? newest : fullest;
    std::vector<Message> remarks = remarks_on(own, families);
    if (!own.unfinished().empty()) {
        throw InputError(
            study, Message::sentences(remarks),
            Message::tr("Run each shard that is lacking as --shard K/%1, with the same options and files as "
                        "the others, and merge again. To give a job up, remove its files from checkpoints/.")
                .arg(own.count));
    }
    for (const Family& other : families) {
        if (other.unfinished().empty() && other.job.id() != own.job.id()) {
            throw InputError(
                study, "There are complete sets of shards from two jobs. " + describe_foreign(other, own),
                Message::tr("Move one job's files out of checkpoints/. Their names start alike."));
        }
    }
    return {own.job, own.count, std::move(remarks)};
}

std::vector<int> unfinished_shards(const fs::path& study, const Job& job, int stage, int count) {
    return families_in(study)
        .try_emplace({job.id(), stage, count}, Family{job, count})
        .first->second.unfinished();
}

}  // namespace interloci
