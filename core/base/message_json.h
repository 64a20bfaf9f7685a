#pragma once

#include <nlohmann/json.hpp>

#include "core/base/message.h"

// A message's template and arguments as JSON. Events and study.json hold them beside the English text.
namespace interloci {

/// Verbatim text becomes a string. The other kinds become an object with `number`, `template` or `list`.
nlohmann::ordered_json message_to_json(const Message& message);

/// Throws nlohmann's exceptions for any other JSON.
Message message_from_json(const nlohmann::ordered_json& json);

}  // namespace interloci
