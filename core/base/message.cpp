#include "core/base/message.h"

#include <fmt/core.h>

#include <cmath>
#include <utility>

#include "core/base/text.h"

namespace interloci {

Message Message::tr(const char* english) {
    Message message = verbatim(english);
    message.kind = Kind::Template;
    return message;
}

Message Message::tr(const char* plural, const char* singular, double count) {
    Message message = tr(plural);
    message.singular = singular;
    message.count = std::round(count);
    return message;
}

Message Message::verbatim(std::string_view text) {
    Message message;
    message.text = text;
    return message;
}

Message Message::number(double count) {
    Message message = verbatim(readable_count(count));
    message.kind = Kind::Number;
    return message;
}

Message Message::list(std::vector<Message> parts, std::string_view separator) {
    std::erase_if(parts, [](const Message& part) { return part.empty(); });
    Message message = verbatim(separator);
    message.kind = Kind::List;
    message.arguments = std::move(parts);
    return message;
}

Message Message::sentences(std::vector<Message> parts) {
    return list(std::move(parts), " ");
}

void Message::add(const Message& value) {
    arguments.push_back(value);
}

void Message::add(std::string_view value) {
    add(verbatim(value));
}

void Message::add(double value) {
    add(fmt::format("{}", value));
}

std::string Message::english() const {
    return rendered(&Message::english_template);
}

std::string Message::rendered(const std::function<std::string(const Message&)>& wording) const {
    if (kind == Kind::Verbatim) {
        return text;
    }
    std::vector<std::string> values;
    values.reserve(arguments.size());
    for (const Message& argument : arguments) {
        values.push_back(argument.rendered(wording));
    }
    if (kind == Kind::List) {
        return join(values, text);
    }
    // One pass, so that a "%2" inside a value stays as it is.
    const std::string form = wording(*this);
    std::string filled;
    for (std::size_t place = 0; place < form.size(); ++place) {
        const char marker = form[place] == '%' ? form[place + 1] : '\0';
        if (marker == 'n' && count) {
            filled += number(*count).rendered(wording);
            ++place;
        } else if (marker >= '1' && marker <= '9' && std::cmp_less(marker - '1', values.size())) {
            filled += values[marker - '1'];
            ++place;
        } else {
            filled += form[place];
        }
    }
    return filled;
}

Message readable_duration(double seconds) {
    constexpr double minute = 60;
    constexpr double hour = 60 * minute;
    constexpr double day = 24 * hour;
    constexpr double year = 365.25 * day;
    if (seconds < 2 * minute) {
        return Message::tr("%1 s").arg(fmt::format("{:.0f}", seconds));
    }
    if (seconds < 2 * hour) {
        return Message::tr("%1 min").arg(fmt::format("{:.0f}", seconds / minute));
    }
    if (seconds < 2 * day) {
        return Message::tr("%1 h").arg(fmt::format("{:.1f}", seconds / hour));
    }
    return seconds < 2 * year ? Message::tr("%n days", "%n day", seconds / day)
                              : Message::tr("%n years", "%n year", seconds / year);
}

}  // namespace interloci
