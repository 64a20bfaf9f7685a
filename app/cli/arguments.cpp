#include "app/cli/arguments.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <sstream>

#include "app/cli/reference.h"
#include "core/base/error.h"
#include "core/base/installation.h"
#include "core/base/text.h"
#include "core/study/study_writer.h"
#include "ui/language/language.h"

namespace interloci {
namespace {

void add_option(CLI::App& parser, const OptionDeclaration& option) {
    const std::string flags = (option.name == "study" ? "study,--" : "--") + option.name +
                              (option.alias.empty() ? "" : ",--" + option.alias);
    const std::string help =
        option.help + (option.default_value.empty() ? "" : " [" + option.default_value + "]");
    CLI::Option* added = option.kind == OptionKind::Switch
                             ? parser.add_flag(flags)->disable_flag_override()
                             : parser.add_option(flags)->type_name(option.value_name)->take_all();
    added->description(help)->group(option.group);
    if (option.name == "shard") {
        parser.add_option("--parallel")
            ->description("PLINK's form of --shard K/N.")
            ->type_name("K N")
            ->type_size(2)
            ->excludes(added)
            ->group(option.group);
    }
}

void add_options(CLI::App& parser, Command command) {
    for (const OptionDeclaration& option : option_declarations()) {
        if (option.applies_to(command)) {
            add_option(parser, option);
        }
    }
}

/// Nothing if the option is not given.
std::optional<std::string> value_of(const CLI::App& parser, const OptionDeclaration& option) {
    const CLI::Option* parsed = parser.get_option_no_throw("--" + option.name);
    if (parsed == nullptr || parsed->count() == 0) {
        return std::nullopt;
    }
    if (parsed->count() > 1) {
        throw UsageError("--" + option.name + " is given more than once.", Message::tr("Give it once."));
    }
    return option.kind == OptionKind::Switch ? "" : parsed->results().front();
}

AnalysisPlan plan_from(const CLI::App& parser, Command command) {
    AnalysisPlan plan(command);
    for (const OptionDeclaration& option : option_declarations()) {
        if (const auto value = value_of(parser, option); value && option.applies_to(command)) {
            plan.set(option.name, *value);
        }
    }
    if (const CLI::Option* parallel = parser.get_option_no_throw("--parallel");
        parallel != nullptr && parallel->count() > 0) {
        plan.set("shard", join(parallel->results(), "/"));
    }
    return plan;
}

CLI::App* add_continuing_command(CLI::App& app, const char* name, const char* help, std::string& study) {
    CLI::App* parser = app.add_subcommand(name, help);
    parser->add_option("study", study, "The study folder.")->type_name("STUDY")->required();
    for (const std::string& option : continuing_options()) {
        add_option(*parser, option_declaration(option));
    }
    return parser;
}

ContinueRequest continue_request(const CLI::App& parser, ContinueRequest::Kind kind,
                                 const std::string& study) {
    ContinueRequest request{kind, study};
    for (const std::string& name : continuing_options()) {
        if (const auto value = value_of(parser, option_declaration(name))) {
            request.options[name] = option_declaration(name).checked(*value);
        }
    }
    return request;
}

CLI::App* add_devices_command(CLI::App& app, GpuCheck& check) {
    CLI::App* devices =
        app.add_subcommand("devices", "List the values of --device that this machine can use");
    CLI::Option* flag = devices->add_flag("--check")
                            ->description("Check each GPU's results against the CPU's, and time both.")
                            ->disable_flag_override();
    devices->add_option("--device", check.device, "The GPUs to check. [hip]")
        ->type_name("hip[:N,...]")
        ->needs(flag);
    devices->add_option("--seconds", check.seconds, "The least time of each timed job; 0 times nothing. [1]")
        ->type_name("SECONDS")
        ->check(CLI::Range(0.0, 3600.0).description(""))
        ->needs(flag);
    return devices;
}

CLI::App* add_report_command(CLI::App& app) {
    CLI::App* report = app.add_subcommand("report", "Write the PDF again, from a study's saved results");
    report->add_option("study", "The study folder.")->type_name("STUDY")->required();
    report->add_option("--out", "Where to write it; report.pdf in the study by default.")
        ->type_name("FILE.pdf");
    report->add_option("--paper", "The paper size. [a4]")
        ->type_name("a4|letter")
        ->transform(CLI::IsMember({"a4", "letter"}, CLI::ignore_case).description(""));
    std::vector<std::string> codes;
    for (const ui::Language& language : ui::languages()) {
        codes.emplace_back(language.code);
    }
    report->add_option("--language", "The report's language; the locale's by default.")
        ->type_name(join(codes, "|"))
        ->transform(CLI::IsMember(codes, CLI::ignore_case).description(""));
    return report;
}

ReportRequest report_request(const CLI::App& parser) {
    const auto text = [&](const char* name) { return parser[name]->as<std::string>(); };
    const std::filesystem::path study = text("study");
    if (parser.count("--out") > 0 && !to_lower(text("--out")).ends_with(".pdf")) {
        throw UsageError(
            Message::tr("The report's --out does not end in .pdf, and might overwrite something else."),
            Message::tr("Give --out FILE.pdf."));
    }
    return {
        study,
        parser.count("--out") > 0 ? std::filesystem::path(text("--out")) : study / StudyWriter::report_name,
        text("--paper") == "letter", text("--language")};
}

CLI::App* add_reference_command(CLI::App& app, std::string& format) {
    CLI::App* reference = app.add_subcommand("reference", "Print every command's options");
    reference
        ->add_option("--format", format,
                     "As a page of the manual, a man page, or completion for bash. [markdown]")
        ->type_name("markdown|man|bash")
        ->check(CLI::IsMember({"markdown", "man", "bash"}).description(""));
    return reference;
}

std::string reference_text(const CLI::App& app, std::string_view format) {
    if (format == "man") {
        return man_page(app);
    }
    return format == "bash" ? shell_completion(app) : markdown_reference(app);
}

/// Says better than the parser what is wrong with the first word that it did not expect.
[[noreturn]] void refuse_extra(const CLI::App& parser, const std::string& word) {
    const std::string help =
        "See interloci " + (parser.get_parent() != nullptr ? parser.get_name() + " " : "") + "--help.";
    if (parser.get_parent() == nullptr) {
        throw UsageError("'" + word + "' is not a command.", help);
    }
    if (word.starts_with("-")) {
        throw UsageError(parser.get_name() + " has no option " + word.substr(0, word.find('=')) + ".", help);
    }
    throw UsageError(
        "'" + word + "' belongs to no option.",
        "An option takes one value: join a list with commas, and put quotes around a path that has spaces. " +
            help);
}

}  // namespace

Request parse_arguments(int argc, const char* const* argv) {
    CLI::App app("Interloci finds interacting SNPs in genetic association studies.", "interloci");
    app.set_version_flag("--version", "Interloci " + std::string(product_version()));
    app.allow_extras()->require_subcommand(0, 1)->group("Commands");
    app.footer("To see it work: interloci run --example arabidopsis --out study");
    for (const CommandDeclaration& command : command_declarations()) {
        add_options(*app.add_subcommand(std::string(command.name), std::string(command.help)),
                    command.command);
    }
    std::string study;
    const CLI::App* report = add_report_command(app);
    const CLI::App* resume =
        add_continuing_command(app, "resume", "Finish a run that was interrupted", study);
    CLI::App* merge = add_continuing_command(app, "merge", "Join the shards of a job, and finish it", study);
    merge->add_flag("--first-stage")
        ->description("For the shards of run: stop before the refinement, so that it can be sharded too.")
        ->disable_flag_override();
    GpuCheck check;
    const CLI::App* devices = add_devices_command(app, check);
    std::string format;
    const CLI::App* reference = add_reference_command(app, format);

    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& request) {
        std::ostringstream text;
        app.exit(request, text);
        return TextRequest{text.str()};
    } catch (const CLI::ParseError& error) {
        throw UsageError(std::string(error.what()) + ".", Message::tr("See the command's --help."));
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
    for (const CommandDeclaration& command : command_declarations()) {
        if (chosen->get_name() == command.name) {
            return plan_from(*chosen, command.command);
        }
    }
    if (chosen == resume || chosen == merge) {
        using enum ContinueRequest::Kind;
        const auto merging = merge->count("--first-stage") > 0 ? MergeFirstStage : Merge;
        return continue_request(*chosen, chosen == resume ? Resume : merging, study);
    }
    if (chosen == report) {
        return report_request(*report);
    }
    if (chosen == reference) {
        return TextRequest{reference_text(app, format)};
    }
    return DevicesRequest{devices->count("--check") > 0 ? std::optional(check) : std::nullopt};
}

}  // namespace interloci
