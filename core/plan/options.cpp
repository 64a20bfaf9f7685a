#include "core/plan/options.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "core/base/text.h"

namespace interloci {
namespace {

std::optional<std::string> usual_spelling(const OptionDeclaration& option, std::string_view value) {
    switch (option.kind) {
        case OptionKind::Switch:
            return value.empty() ? std::optional<std::string>("") : std::nullopt;
        case OptionKind::Integer:
        case OptionKind::Number: {
            const auto number = parse_number(value);
            const bool fits = number && *number >= option.minimum && *number <= option.maximum &&
                              (option.kind == OptionKind::Number || *number == std::floor(*number));
            return fits ? std::optional(fmt::format("{}", *number)) : std::nullopt;
        }
        case OptionKind::Choice: {
            const auto found = std::ranges::find(option.choices, to_lower(value));
            return found == option.choices.end() ? std::nullopt : std::optional(*found);
        }
        case OptionKind::Path:
            return value.empty() ? std::nullopt : std::optional<std::string>(value);
        case OptionKind::Text:
            break;
    }
    return option.normalise(value);
}

std::optional<std::string> usual_list(const OptionDeclaration& option, std::string_view value) {
    std::vector<std::string> spellings;
    for (const std::string_view part : split(value, ',')) {
        const auto spelling = usual_spelling(option, trim(part));
        if (!spelling) {
            return std::nullopt;
        }
        spellings.push_back(*spelling);
    }
    return join(spellings, ",");
}

std::string expectation(const OptionDeclaration& option) {
    switch (option.kind) {
        case OptionKind::Switch:
            return "no value";
        case OptionKind::Integer:
            return fmt::format("a whole number from {} to {}", option.minimum, option.maximum);
        case OptionKind::Number:
            return fmt::format("a number from {} to {}", option.minimum, option.maximum);
        case OptionKind::Choice:
            return "one of " + join(option.choices, ", ");
        case OptionKind::Path:
            return "a path";
        case OptionKind::Text:
            break;
    }
    return option.expected;
}

}  // namespace

std::string_view command_name(Command command) {
    return std::ranges::find(command_declarations(), command, &CommandDeclaration::command)->name;
}

bool OptionDeclaration::applies_to(Command command) const {
    return std::ranges::find(commands, command) != commands.end();
}

std::string OptionDeclaration::checked(std::string_view value) const {
    if (const auto spelling = is_list ? usual_list(*this, value) : usual_spelling(*this, value)) {
        return *spelling;
    }
    throw UsageError(
        Message::tr("--%1 does not take '%2'.").arg(name, value),
        fmt::format("Give {}{}.", expectation(*this), is_list ? ", or several separated by commas" : ""));
}

const OptionDeclaration& option_declaration(std::string_view name, Command command) {
    const auto options = option_declarations();
    auto found = std::ranges::find_if(options, [&](const OptionDeclaration& option) {
        return option.name == name && option.applies_to(command);
    });
    if (found == options.end()) {
        found = std::ranges::find(options, name, &OptionDeclaration::name);
    }
    if (found == options.end()) {
        throw UsageError(Message::tr("There is no option --%1.").arg(name),
                         Message::tr("See the command's --help."));
    }
    return *found;
}

}  // namespace interloci
