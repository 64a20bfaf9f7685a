#pragma once

#include <algorithm>
#include <filesystem>

#include "core/base/text.h"
#include "core/plan/option_declaration.h"

// The kinds of value, and the rules, with which options are declared.
namespace interloci::option {

ValuesOf<bool> toggle();
ValuesOf<std::filesystem::path> path(const char* value_name);
ValuesOf<std::filesystem::path> study_folder();
/// A file, or what it would hold.
ValuesOf<std::filesystem::path> file_or_names(const char* value_name);
ValuesOf<double> number(double minimum, double maximum);
ValuesOf<int> integer(double minimum, double maximum);

/// Names, each given once. They may be separated by commas, or be separate words.
ValuesOf<std::vector<std::string>> names(const Message& remedy);

/// One of these names, in any case.
ValuesOf<std::string> one_of(std::vector<OptionChoice> choices);

template <class Enum>
struct EnumChoice {
    const char* name;
    Enum value;
    Message label;
};

template <class Enum>
ValuesOf<Enum> choice(const std::vector<EnumChoice<Enum>>& choices) {
    std::vector<OptionChoice> listed;
    listed.reserve(choices.size());
    for (const EnumChoice<Enum>& each : choices) {
        listed.push_back({each.name, each.label});
    }
    return {one_of(std::move(listed)).values, [choices](std::string_view name) {
                return std::ranges::find(choices, name, &EnumChoice<Enum>::name)->value;
            }};
}

/// Text with a grammar of its own, which is kept as it was typed. `parse` gives nothing for any other text.
template <class Value>
ValuesOf<Value> parsed(std::optional<Value> (*parse)(std::string_view), const char* value_name,
                       const Message& remedy, char word_joiner = 0) {
    return {{.kind = OptionKind::Text,
             .value_name = value_name,
             .normalise =
                 [parse](std::string_view given) {
                     return parse(given) ? std::optional<std::string>(given) : std::nullopt;
                 },
             .remedy = remedy,
             .word_joiner = word_joiner},
            [parse](std::string_view given) { return parse(given).value(); }};
}

OptionValues as_list(OptionValues single);

template <class Value>
ValuesOf<std::vector<Value>> list_of(const ValuesOf<Value>& single) {
    return {as_list(single.values), [read = single.read](std::string_view given) {
                std::vector<Value> values;
                for (const std::string_view part : split(given, ',')) {
                    values.push_back(read(part));
                }
                return values;
            }};
}

/// The option has no effect unless one of `others` is given.
IdleRule needs(OptionList others, Message cause, Message remedy = Message::tr("Leave it out."));

/// It has none, or is contradicted, if one of `others` is given.
IdleRule excludes(OptionList others, Message cause, Message remedy = Message::tr("Leave it out."));

}  // namespace interloci::option
