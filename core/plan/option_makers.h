#pragma once

#include <utility>

#include "core/base/text.h"
#include "core/plan/options.h"

// The shorthand in which options are declared.
namespace interloci::option_makers {

using Options = std::vector<OptionDeclaration>;

inline OptionDeclaration toggle(const char* name, const char* help) {
    return {.name = name, .kind = OptionKind::Switch, .help = help};
}

inline OptionDeclaration path(const char* name, const char* value_name, const char* help) {
    return {.name = name, .kind = OptionKind::Path, .value_name = value_name, .help = help};
}

inline OptionDeclaration number(const char* name, const char* default_value, double minimum, double maximum,
                                const char* help) {
    return {.name = name,
            .kind = OptionKind::Number,
            .value_name = "X",
            .default_value = default_value,
            .minimum = minimum,
            .maximum = maximum,
            .help = help};
}

inline OptionDeclaration integer(const char* name, const char* default_value, double minimum, double maximum,
                                 const char* help) {
    OptionDeclaration option = number(name, default_value, minimum, maximum, help);
    option.kind = OptionKind::Integer;
    option.value_name = "N";
    return option;
}

inline OptionDeclaration choice(const char* name, const char* default_value, std::vector<std::string> choices,
                                const char* help) {
    return {.name = name,
            .kind = OptionKind::Choice,
            .value_name = join(choices, "|"),
            .default_value = default_value,
            .choices = std::move(choices),
            .help = help};
}

/// Text that `parse` must take.
template <auto parse>
OptionDeclaration text(const char* name, const char* value_name, const char* default_value,
                       const char* expected, const char* help) {
    const auto as_given = [](std::string_view value) {
        return parse(value) ? std::optional<std::string>(value) : std::nullopt;
    };
    return {.name = name,
            .kind = OptionKind::Text,
            .value_name = value_name,
            .default_value = default_value,
            .normalise = as_given,
            .expected = expected,
            .help = help};
}

inline OptionDeclaration only(std::vector<Command> users, OptionDeclaration option) {
    option.commands = std::move(users);
    return option;
}

inline OptionDeclaration also_named(const char* alias, OptionDeclaration option) {
    option.alias = alias;
    return option;
}

inline OptionDeclaration list_of(OptionDeclaration option) {
    option.is_list = true;
    option.value_name += ",...";
    return option;
}

/// The groups of `simulate` and `power`.
Options simulated_file_options(const OptionDeclaration& example);
Options interaction_options();
Options simulated_study_options();

}  // namespace interloci::option_makers
