#include "app/cli/reference.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/base/installation.h"
#include "core/base/text.h"
#include "core/plan/options.h"

namespace interloci {
namespace {

std::vector<const CLI::App*> commands_of(const CLI::App& program) {
    return program.get_subcommands([](const CLI::App* /*command*/) { return true; });
}

std::vector<const CLI::Option*> options_of(const CLI::App& command) {
    return command.get_options([&](const CLI::Option* option) { return option != command.get_help_ptr(); });
}

/// "--out STUDY", or "STUDY" for what takes no flag.
std::string usage_of(const CLI::Option& option) {
    std::vector<std::string> flags;
    for (const std::string& name : option.get_lnames()) {
        flags.push_back("--" + name);
    }
    const std::string value = option.get_expected_max() == 0 ? "" : option.get_type_name();
    return std::string(trim(join(flags, ", ") + " " + value));
}

struct Entry {
    std::string usage;
    std::string help;
    std::vector<std::string> commands;
};

struct Group {
    std::string title;
    std::vector<Entry> entries;
};

/// Each option once, with the commands that take it.
std::vector<Group> groups_of(const CLI::App& program) {
    std::vector<Group> groups;
    for (const CLI::App* command : commands_of(program)) {
        for (const CLI::Option* option : options_of(*command)) {
            const std::string& title = option->get_group();
            auto group = std::ranges::find(groups, title, &Group::title);
            if (group == groups.end()) {
                group = groups.insert(group, {title, {}});
            }
            const Entry wanted{usage_of(*option), option->get_description(), {}};
            auto entry = std::ranges::find_if(group->entries, [&](const Entry& known) {
                return known.usage == wanted.usage && known.help == wanted.help;
            });
            if (entry == group->entries.end()) {
                entry = group->entries.insert(entry, wanted);
            }
            entry->commands.push_back(command->get_name());
        }
    }
    return groups;
}

std::string escaped(std::string_view text, std::string_view special) {
    std::string safe;
    for (const char letter : text) {
        if (special.find(letter) != std::string_view::npos) {
            safe += '\\';
        }
        safe += letter;
    }
    return safe;
}

/// A line of a man page that is never taken for a request.
std::string roff_line(std::string_view text) {
    return "\\&" + escaped(text, "-\\") + "\n";
}

/// The cases of a bash `case` on "COMMAND FLAG" that know the flag's values.
std::string choice_cases() {
    std::string cases;
    for (const OptionDeclaration& option : option_declarations()) {
        if (option.choices.empty()) {
            continue;
        }
        std::vector<std::string> patterns;
        for (const CommandDeclaration& command : command_declarations()) {
            if (option.applies_to(command.command)) {
                patterns.push_back(fmt::format("'{} --{}'", command.name, option.name));
            }
        }
        std::vector<std::string> names(option.choices.size());
        std::ranges::transform(option.choices, names.begin(), &OptionChoice::name);
        cases += fmt::format("        {}) words='{}' ;;\n", join(patterns, "|"), join(names, " "));
    }
    return cases;
}

std::string markdown_reference(const CLI::App& program) {
    std::string page =
        "# Options\n\n`interloci reference` makes this page from the options' declarations. Defaults are in "
        "brackets. [The command line](commands.md) introduces the commands.\n";
    for (const Group& group : groups_of(program)) {
        page += fmt::format("\n## {}\n\n| Option | Meaning | Commands |\n|---|---|---|\n", group.title);
        for (const Entry& entry : group.entries) {
            page += fmt::format("| `{}` | {} | {} |\n", escaped(entry.usage, "|"), escaped(entry.help, "|*<"),
                                join(entry.commands, ", "));
        }
    }
    return page;
}

std::string man_page(const CLI::App& program) {
    std::string page = fmt::format(
        ".TH INTERLOCI 1 \"\" \"Interloci {}\"\n.SH NAME\n"
        "interloci, interloci\\-gui \\- find interacting SNPs in genetic association studies\n"
        ".SH SYNOPSIS\n.B interloci\n.I COMMAND\n.RI [ OPTION ]...\n.br\n.B interloci\\-gui\n.RI [ PATH ]\n"
        ".SH DESCRIPTION\n{}{}.PP\n{}.SH COMMANDS\n",
        product_version(), roff_line(program.get_description()),
        roff_line("interloci-gui is its window, whose Help menu opens the manual."),
        roff_line(program.get_footer()));
    for (const CLI::App* command : commands_of(program)) {
        page +=
            fmt::format(".TP\n.B {}\n{}", command->get_name(), roff_line(command->get_description() + "."));
    }
    page += ".SH OPTIONS\nDefaults are in brackets.\n";
    for (const Group& group : groups_of(program)) {
        page += fmt::format(".SS {}\n", group.title);
        for (const Entry& entry : group.entries) {
            page += fmt::format(".TP\n.B {}{}.br\nFor {}.\n", roff_line(entry.usage), roff_line(entry.help),
                                join(entry.commands, ", "));
        }
    }
    return page +
           ".SH EXIT STATUS\n0 when done, 1 for a bug, 2 for wrong usage, 3 for bad input, 4 when out of "
           "memory or disk, and 130 when interrupted.\n";
}

std::string shell_completion(const CLI::App& program) {
    std::vector<std::string> names{"--help", "--version"};
    std::string flag_cases;
    for (const CLI::App* command : commands_of(program)) {
        names.push_back(command->get_name());
        std::string flags = "--help";
        for (const CLI::Option* option : options_of(*command)) {
            for (const std::string& name : option->get_lnames()) {
                flags += " --" + name;
            }
        }
        flag_cases += fmt::format("        {}) words='{}' ;;\n", command->get_name(), flags);
    }
    return fmt::format(R"(# Completion of interloci for bash. Where it knows no words, bash offers files.
_interloci() {{
    local typed=${{COMP_WORDS[COMP_CWORD]}} words=
    if ((COMP_CWORD == 1)); then
        words='{}'
    elif [[ $typed == -* ]]; then
        case ${{COMP_WORDS[1]}} in
{}        esac
    else
        case "${{COMP_WORDS[1]}} ${{COMP_WORDS[COMP_CWORD - 1]}}" in
{}        esac
    fi
    COMPREPLY=($(compgen -W "$words" -- "$typed"))
}}
complete -o default -F _interloci interloci
)",
                       join(names, " "), flag_cases, choice_cases());
}

}  // namespace

std::string reference_text(const CLI::App& program, ReferenceFormat format) {
    if (format == ReferenceFormat::Man) {
        return man_page(program);
    }
    return format == ReferenceFormat::Bash ? shell_completion(program) : markdown_reference(program);
}

}  // namespace interloci
