#include "core/plan/options/value_kinds.h"

#include <fmt/core.h>

#include <cmath>

#include "core/plan/option_values.h"
#include "core/plan/plan.h"

namespace interloci::option {
namespace {

using Spelling = std::optional<std::string>;

OptionValues bounded(OptionKind kind, double minimum, double maximum) {
    const bool is_whole = kind == OptionKind::Integer;
    return {.kind = kind,
            .value_name = is_whole ? "N" : "X",
            .minimum = minimum,
            .maximum = maximum,
            .normalise =
                [=](std::string_view given) {
                    const auto value = parse_number(given);
                    const bool fits = value && *value >= minimum && *value <= maximum &&
                                      (!is_whole || *value == std::floor(*value));
                    return fits ? Spelling(fmt::format("{}", *value)) : std::nullopt;
                },
            .remedy = (is_whole ? Message::tr("Give a whole number from %1 to %2.")
                                : Message::tr("Give a number from %1 to %2."))
                          .arg(minimum, maximum)};
}

bool any_is_set(const AnalysisPlan& plan, const OptionList& options) {
    return std::ranges::any_of(options, [&](const OptionDeclaration& each) { return plan.is_set(each); });
}

}  // namespace

ValuesOf<bool> toggle() {
    return {{.kind = OptionKind::Switch,
             .normalise = [](std::string_view given) { return given.empty() ? Spelling("") : std::nullopt; },
             .remedy = Message::tr("Give no value.")},
            [](std::string_view /*given*/) { return true; }};
}

ValuesOf<std::filesystem::path> path(const char* value_name) {
    return {
        {.kind = OptionKind::Path,
         .value_name = value_name,
         .normalise = [](std::string_view given) { return given.empty() ? std::nullopt : Spelling(given); },
         .remedy = Message::tr("Give a path.")},
        [](std::string_view given) { return std::filesystem::path(given); }};
}

ValuesOf<std::filesystem::path> file_or_names(const char* value_name) {
    ValuesOf<std::filesystem::path> taken = path(value_name);
    taken.values.may_be_typed = true;
    taken.values.word_joiner = ' ';
    return taken;
}

ValuesOf<std::filesystem::path> study_folder() {
    auto folder = path("STUDY");
    folder.values.is_study_folder = true;
    return folder;
}

ValuesOf<double> number(double minimum, double maximum) {
    return {bounded(OptionKind::Number, minimum, maximum),
            [](std::string_view given) { return parse_number(given).value(); }};
}

ValuesOf<int> integer(double minimum, double maximum) {
    return {bounded(OptionKind::Integer, minimum, maximum),
            [](std::string_view given) { return static_cast<int>(parse_number(given).value()); }};
}

ValuesOf<std::vector<std::string>> names(const Message& remedy) {
    return parsed(parse_names, "A,B", remedy, ',');
}

ValuesOf<std::string> one_of(std::vector<OptionChoice> choices) {
    std::vector<std::string> listed;
    listed.reserve(choices.size());
    for (const OptionChoice& each : choices) {
        listed.push_back(each.name);
    }
    return {{.kind = OptionKind::Choice,
             .value_name = join(listed, "|"),
             .choices = std::move(choices),
             .normalise =
                 [listed](std::string_view given) {
                     const auto found = std::ranges::find(listed, to_lower(given), to_lower);
                     return found == listed.end() ? std::nullopt : Spelling(*found);
                 },
             .remedy = Message::tr("Give one of %1.").arg(join(listed, ", "))},
            [](std::string_view given) { return std::string(given); }};
}

OptionValues as_list(OptionValues single) {
    single.is_list = true;
    single.word_joiner = ',';
    single.value_name += ",...";
    single.remedy = Message::sentences({single.remedy, Message::tr("Separate several with commas.")});
    single.normalise = [normalise = single.normalise](std::string_view given) -> Spelling {
        std::vector<std::string> spellings;
        for (const std::string_view part : split(given, ',')) {
            const Spelling spelling = normalise(trim(part));
            if (!spelling) {
                return std::nullopt;
            }
            spellings.push_back(*spelling);
        }
        return join(spellings, ",");
    };
    return single;
}

IdleRule needs(OptionList others, Message cause, Message remedy) {
    return {[list = std::move(others)](const AnalysisPlan& plan) { return !any_is_set(plan, list); },
            std::move(cause), std::move(remedy)};
}

IdleRule excludes(OptionList others, Message cause, Message remedy) {
    return {[list = std::move(others)](const AnalysisPlan& plan) { return any_is_set(plan, list); },
            std::move(cause), std::move(remedy)};
}

}  // namespace interloci::option
