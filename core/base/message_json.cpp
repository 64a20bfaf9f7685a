#include "core/base/message_json.h"

namespace interloci {

nlohmann::ordered_json message_to_json(const Message& message) {
    using Kind = Message::Kind;
    if (message.kind == Kind::Verbatim) {
        return message.text;
    }
    nlohmann::ordered_json json;
    json[message.kind == Kind::Number ? "number" : (message.kind == Kind::List ? "list" : "template")] =
        message.text;
    if (message.count) {
        json["singular"] = message.singular;
        json["count"] = *message.count;
    }
    for (const Message& argument : message.arguments) {
        json["arguments"].push_back(message_to_json(argument));
    }
    return json;
}

Message message_from_json(const nlohmann::ordered_json& json) {
    using Kind = Message::Kind;
    Message message;
    if (json.is_string()) {
        message.text = json;
        return message;
    }
    const char* key = json.contains("number") ? "number" : (json.contains("list") ? "list" : "template");
    message.kind =
        json.contains("number") ? Kind::Number : (json.contains("list") ? Kind::List : Kind::Template);
    message.text = json.at(key);
    if (json.contains("count")) {
        message.singular = json.at("singular");
        message.count = json.at("count");
    }
    for (const auto& argument : json.value("arguments", nlohmann::ordered_json::array())) {
        message.arguments.push_back(message_from_json(argument));
    }
    return message;
}

}  // namespace interloci
