#include "core/cluster/job.h"

#include <fmt/core.h>

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>

#include "core/base/checksum.h"
#include "core/base/text.h"

namespace interloci {

using Json = nlohmann::json;

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Job, arguments, directory, inputs, facts)

std::string Job::id() const {
    Checksum checksum;
    for (const auto& [name, value] : facts) {
        checksum.add(std::as_bytes(std::span(name.c_str(), name.size() + 1)));
        checksum.add(std::as_bytes(std::span(value.c_str(), value.size() + 1)));
    }
    return checksum.digest();
}

Message differences(const Job& one, const Job& another) {
    const std::map<std::string, Message> labels{{fact::format, Message::tr("the format of checkpoints")},
                                                {fact::build, Message::tr("the build of Interloci")},
                                                {fact::command, Message::tr("the command")},
                                                {fact::data, Message::tr("the input data")},
                                                {fact::ranking, Message::tr("the ranking of --from")}};
    std::map<std::string, std::string> differing;
    std::ranges::set_symmetric_difference(one.facts, another.facts,
                                          std::inserter(differing, differing.end()));
    std::vector<Message> names;
    names.reserve(differing.size());
    for (const auto& [name, value] : differing) {
        names.push_back(labels.contains(name) ? labels.at(name) : Message::verbatim(name));
    }
    if (names.size() < 2) {
        return Message::list(names);
    }
    return Message::tr("%1 and %2").arg(Message::list({names.begin(), names.end() - 1}), names.back());
}

std::string JobPart::file_name() const {
    if (!shard) {
        return job.id() + ".checkpoint";
    }
    return fmt::format("{}.{}shard-{}-of-{}.checkpoint", job.id(), stage > 1 ? "refine-" : "", shard->number,
                       shard->count);
}

std::string JobPart::to_text() const {
    const Json json{{"job", job},
                    {"shard", shard ? fmt::format("{}/{}", shard->number, shard->count) : ""},
                    {"stage", stage}};
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::optional<JobPart> JobPart::from_text(std::string_view text) {
    try {
        const Json json = Json::parse(text);
        return JobPart{json.at("job").get<Job>(), parse_shard(json.at("shard").get<std::string>()),
                       json.at("stage").get<int>()};
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

}  // namespace interloci
