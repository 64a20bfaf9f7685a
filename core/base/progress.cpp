#include "core/base/progress.h"

#include <fmt/core.h>

#include <limits>

#include "core/base/message_json.h"
#include "core/base/text.h"

namespace interloci {
namespace {

using Json = nlohmann::ordered_json;

Json encode(const TaskProgress& event) {
    return {{"event", "progress"},
            {"step", event.step},
            {"task", event.task.english()},
            {"fraction", event.fraction},
            {"seconds_left", event.seconds_left ? Json(*event.seconds_left) : Json()},
            {"task_message", message_to_json(event.task)}};
}

/// Enough for a colour, in a third of the characters.
double to_three_digits(double value) {
    return parse_number(fmt::format("{:.3g}", value)).value_or(0);
}

Json attention_to_json(const EpochAttention& attention) {
    Json peaks = Json::array();
    for (const AttentionPeak& peak : attention.peaks) {
        peaks.push_back(
            Json::array({peak.snp, peak.chrom, peak.pos, peak.partition, to_three_digits(peak.attention)}));
    }
    Json factors = Json::array();
    for (const double factor : attention.combination_factors) {
        factors.push_back(to_three_digits(factor));
    }
    return {{"epochs", attention.epochs},
            {"partitions", attention.partitions},
            {"combination_size", attention.combination_size},
            {"peaks", std::move(peaks)},
            {"combination_factors", std::move(factors)}};
}

EpochAttention attention_from_json(const Json& json) {
    EpochAttention attention{json.at("epochs"), json.at("partitions"), json.at("combination_size")};
    for (const Json& peak : json.at("peaks")) {
        attention.peaks.push_back({peak.at(0), peak.at(1), peak.at(2), peak.at(3), peak.at(4)});
    }
    json.at("combination_factors").get_to(attention.combination_factors);
    return attention;
}

Json encode(const TrainingEpoch& event) {
    Json json{{"event", "epoch"},
              {"chrom", event.chrom},
              {"seed", event.seed},
              {"epoch", event.epoch},
              {"train_loss", event.train_loss},
              {"test_loss", event.test_loss},
              {"test_score", event.test_score}};
    if (event.attention) {
        json["attention"] = attention_to_json(*event.attention);
    }
    for (const AttentionCell& cell : event.attention_map) {
        json["attention_map"].push_back(
            Json::array({cell.snp1, cell.chrom1, cell.pos1, cell.snp2, cell.chrom2, cell.pos2,
                         to_three_digits(cell.attention)}));
    }
    return json;
}

Json encode(const Notice& event) {
    return {{"event", event.is_warning ? "warning" : "note"},
            {"text", event.text.english()},
            {"text_message", message_to_json(event.text)}};
}

Json encode(const StepSaved& event) {
    return {{"event", "saved"}, {"step", event.step}};
}

Json encode(const JobFinished& event) {
    return {{"event", "finished"},
            {"outputs", event.outputs},
            {"seconds", event.seconds},
            {"peak_megabytes", event.peak_megabytes}};
}

Json encode(const Problem& event) {
    return {{"event", "error"},
            {"status", static_cast<int>(event.status)},
            {"file", event.file},
            {"line", event.line},
            {"cause", event.cause.english()},
            {"remedy", event.remedy.english()},
            {"cause_message", message_to_json(event.cause)},
            {"remedy_message", message_to_json(event.remedy)}};
}

/// JSON has no NaN: it is written as null.
double number_or_nan(const Json& value) {
    return value.is_null() ? std::numeric_limits<double>::quiet_NaN() : value.get<double>();
}

TrainingEpoch epoch_from_json(const Json& json) {
    TrainingEpoch epoch{json.at("chrom"),
                        json.at("seed"),
                        json.at("epoch"),
                        number_or_nan(json.at("train_loss")),
                        number_or_nan(json.at("test_loss")),
                        number_or_nan(json.at("test_score"))};
    if (json.contains("attention")) {
        epoch.attention = attention_from_json(json.at("attention"));
    }
    for (const Json& cell : json.value("attention_map", Json::array())) {
        epoch.attention_map.push_back(
            {cell.at(0), cell.at(1), cell.at(2), cell.at(3), cell.at(4), cell.at(5), cell.at(6)});
    }
    return epoch;
}

Message message_at(const Json& json, const std::string& field) {
    return message_from_json(json.at(field + "_message"));
}

std::optional<ProgressEvent> decode(const Json& json) {
    const std::string kind = json.at("event");
    if (kind == "progress") {
        const Json& left = json.at("seconds_left");
        return TaskProgress{json.at("step"), message_at(json, "task"), json.at("fraction"),
                            left.is_null() ? std::nullopt : std::optional(left.get<double>())};
    }
    if (kind == "epoch") {
        return epoch_from_json(json);
    }
    if (kind == "note" || kind == "warning") {
        return Notice{kind == "warning", message_at(json, "text")};
    }
    if (kind == "saved") {
        return StepSaved{json.at("step")};
    }
    if (kind == "finished") {
        return JobFinished{json.at("outputs"), json.at("seconds"), json.at("peak_megabytes")};
    }
    if (kind == "error") {
        return Problem{static_cast<ExitStatus>(json.at("status").get<int>()), json.at("file"),
                       json.at("line"), message_at(json, "cause"), message_at(json, "remedy")};
    }
    return std::nullopt;
}

}  // namespace

std::string to_json_line(const ProgressEvent& event) {
    const Json json = std::visit([](const auto& alternative) { return encode(alternative); }, event);
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::optional<ProgressEvent> parse_json_line(std::string_view line) {
    try {
        return decode(Json::parse(line));
    } catch (const Json::exception&) {
        return std::nullopt;
    }
}

}  // namespace interloci
