#include "app/cli/arguments.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <sstream>

#include "app/cli/reference.h"
#include "core/base/error.h"
#include "core/base/installation.h"
#include "core/base/text.h"

namespace interloci {
namespace {

constexpr const char* plink_shard_flag = "--parallel";

void add_option(CLI::App& parser, const OptionDeclaration& option) {
    const std::string flags =
        (option == option::study || option == option::cohort_studies ? option.name + ",--" : "--") +
        option.name + (option.alias.empty() ? "" : ",--" + option.alias);
    const std::string help =
        option.help.english() + (option.default_value.empty() ? "" : " [" + option.default_value + "]") +
        (option.bare_value.empty() ? "" : " With no value it means " + option.bare_value + ".");
    const std::string group = option.group->title.english();
    CLI::Option* added = option.kind == OptionKind::Switch
                             ? parser.add_flag(flags)->disable_flag_override()
                             : parser.add_option(flags)->type_name(option.value_name)->take_all();
    added->description(help)->group(group);
    if (option == option::cohort_studies) {
        added->expected(1, -1)->allow_extra_args();
    }
    if (option == option::shard) {
        parser.add_option(plink_shard_flag)
            ->description("PLINK's form of --shard K/N.")
            ->type_name("K N")
            ->type_size(2)
            ->excludes(added)
            ->group(group);
    }
}

/// Null unless `word` is a flag of the command, such as --maf or --maf=0.1.
const OptionDeclaration* option_flagged(std::string_view word, Command command) {
    const std::string_view flag = word.substr(0, word.find('='));
    for (const OptionDeclaration& option : option_declarations()) {
        if (option.applies_to(command) &&
            (flag == "--" + option.name || (!option.alias.empty() && flag == "--" + option.alias))) {
            return &option;
        }
    }
    return nullptr;
}

/// Joins the next word of a list to its value. "1, 2" and "1 - 5" need no further separator.
void append_word(std::string& value, const std::string& word, char joiner) {
    const bool is_joined =
        value.ends_with(',') || word.starts_with(',') || word == "-" || value.ends_with('-');
    value += is_joined ? word : joiner + word;
}

/// Rewrites `--sheep` as `--chr-set sheep`, and the column after `--update-sex FILE` as --sex-column.
std::vector<std::string> with_plain_flags(std::span<const std::string> words) {
    constexpr std::string_view numbered_column = "col-num=";
    constexpr int id_columns = 2;
    std::vector<std::string> rewritten;
    for (std::size_t place = 0; place < words.size(); ++place) {
        const std::string& word = words[place];
        const bool follows_sexes = place >= 2 && words[place - 2] == "--" + option::update_sex.name;
        if (word.starts_with("--") &&
            std::ranges::count(option::chr_set.choices, word.substr(2), &OptionChoice::name) > 0) {
            rewritten.push_back("--" + option::chr_set.name + '=' + word.substr(2));
        } else if (follows_sexes && word.starts_with(numbered_column)) {
            rewritten.push_back("--" + option::sex_column.name + '=' + word.substr(numbered_column.size()));
        } else if (const auto after_ids = parse_integer(word);
                   follows_sexes && after_ids > 0 && after_ids < option::sex_column.maximum) {
            rewritten.push_back("--" + option::sex_column.name + '=' +
                                std::to_string(*after_ids + id_columns));
        } else {
            rewritten.push_back(word);
        }
    }
    return rewritten;
}

/// Rewrites PLINK's forms as one value for each flag: `--chr 1 2` as `--chr 1,2`, `--maf` as `--maf
/// 0.01`, and `--hwe 1e-6 midp` as `--hwe 1e-6 --hwe-midp`.
std::vector<std::string> with_single_values(std::span<const std::string> words, Command command) {
    const auto is_value = [&](std::size_t place) {
        return place < words.size() && !words[place].starts_with("--") && words[place] != "-h";
    };
    // A study that is not named first may be any later word, and must not join a list.
    const bool may_join = !option_declaration(option::study.name, command).applies_to(command) || is_value(1);
    std::vector<std::string> rewritten;
    for (std::size_t place = 0; place < words.size();) {
        const OptionDeclaration* option = option_flagged(words[place], command);
        rewritten.push_back(words[place++]);
        if (option == nullptr || option->kind == OptionKind::Switch) {
            continue;
        }
        std::vector<std::string> modifiers;
        const auto take_modifiers = [&] {
            for (; option->kind == OptionKind::Number && is_value(place); ++place) {
                const std::string flag = "--" + option->name + "-" + words[place];
                const OptionDeclaration* modifier = option_flagged(flag, command);
                if (modifier == nullptr || modifier->kind != OptionKind::Switch) {
                    return;
                }
                modifiers.push_back(flag);
            }
        };
        take_modifiers();
        if (rewritten.back().find('=') == std::string::npos) {
            if (!is_value(place) && !option->bare_value.empty()) {
                rewritten.push_back(option->bare_value);
            } else if (place < words.size()) {
                rewritten.push_back(words[place++]);
            }
        }
        while (option->word_joiner != 0 && may_join && is_value(place)) {
            append_word(rewritten.back(), words[place++], option->word_joiner);
        }
        take_modifiers();
        rewritten.insert(rewritten.end(), modifiers.begin(), modifiers.end());
    }
    return rewritten;
}

AnalysisPlan plan_from(const CLI::App& parser, Command command) {
    AnalysisPlan plan(command);
    for (const OptionDeclaration& option : option_declarations()) {
        const std::size_t given = option.applies_to(command) ? parser.count("--" + option.name) : 0;
        if (given > 0 && option == option::cohort_studies) {
            plan.set(option, join(parser["--" + option.name]->results(), "\n"));
            continue;
        }
        if (given > 1) {
            throw UsageError(Message::tr("--%1 is given more than once.").arg(option.name),
                             Message::tr("Give it once."));
        }
        if (given == 1) {
            plan.set(option,
                     option.kind == OptionKind::Switch ? "" : parser["--" + option.name]->results().front());
        }
    }
    if (const CLI::Option* parallel = parser.get_option_no_throw(plink_shard_flag);
        parallel != nullptr && parallel->count() > 0) {
        plan.set(option::shard, join(parallel->results(), "/"));
    }
    return plan;
}

Request request_for(const AnalysisPlan& plan, const CLI::App& program) {
    if (plan.command() == Command::Reference) {
        return TextRequest{reference_text(program, plan[option::reference_format])};
    }
    if (!continuing_commands.contains(plan.command())) {
        return plan;
    }
    plan.validate();
    using enum ContinueRequest::Kind;
    const auto merging = plan[option::first_stage] ? MergeFirstStage : Merge;
    return ContinueRequest{plan.command() == Command::Resume ? Resume : merging, plan[option::saved_study],
                           plan};
}

/// Says better than the parser what is wrong with the first word that it did not expect.
[[noreturn]] void refuse_extra(const CLI::App& parser, const std::string& word) {
    if (parser.get_parent() == nullptr) {
        throw UsageError(Message::tr("'%1' is not a command.").arg(word),
                         Message::tr("See interloci --help."));
    }
    const Message help = Message::tr("See interloci %1 --help.").arg(parser.get_name());
    if (word.starts_with("-")) {
        throw UsageError(
            Message::tr("%1 has no option %2.").arg(parser.get_name(), word.substr(0, word.find('='))), help);
    }
    throw UsageError(
        Message::tr("'%1' belongs to no option.").arg(word),
        Message::sentences(
            {Message::tr("Put quotes around a path that has spaces, and join a list with commas."), help}));
}

}  // namespace

Request parse_arguments(int argc, const char* const* argv) {
    CLI::App app("Interloci finds interacting SNPs in genetic association studies.", "interloci");
    app.set_version_flag("--version", "Interloci " + std::string(product_version()));
    app.allow_extras()->require_subcommand(0, 1)->group("Commands");
    app.footer("To see it work: interloci run --example arabidopsis --out study");
    std::vector<std::string> words(argv + 1, argv + argc);
    for (const CommandDeclaration& command : command_declarations()) {
        CLI::App* parser = app.add_subcommand(std::string(command.name), std::string(command.help));
        for (const OptionDeclaration& option : option_declarations()) {
            if (option.applies_to(command.command)) {
                add_option(*parser, option);
            }
        }
        if (!words.empty() && words.front() == command.name) {
            words = with_single_values(with_plain_flags(words), command.command);
        }
    }
    try {
        std::ranges::reverse(words);  // as the parser takes them
        app.parse(words);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text);
        return TextRequest{text.str()};
    } catch (const CLI::ParseError& error) {
        throw UsageError(Message::verbatim(std::string(error.what()) + "."),
                         Message::tr("See the command's --help."));
    }
    const CLI::App* chosen = app.get_subcommands().empty() ? &app : app.get_subcommands().front();
    for (const CLI::App* parser : {static_cast<const CLI::App*>(&app), chosen}) {
        if (const std::vector<std::string> extras = parser->remaining(); !extras.empty()) {
            refuse_extra(*parser, extras.front());
        }
    }
    if (chosen == &app) {
        throw UsageError(Message::tr("No command is given."), Message::tr("See interloci --help."));
    }
    const auto command =
        std::ranges::find(command_declarations(), chosen->get_name(), &CommandDeclaration::name);
    return request_for(plan_from(*chosen, command->command), app);
}

}  // namespace interloci
