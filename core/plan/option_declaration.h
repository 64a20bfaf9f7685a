#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/base/message.h"
#include "core/plan/command_table.h"

// What the declaration of an option holds. The flag, its help, a form's field and the checks all come from
// it. The options themselves are listed in options.h.
namespace interloci {

class AnalysisPlan;
struct OptionDeclaration;

using OptionRef = std::reference_wrapper<const OptionDeclaration>;
using OptionList = std::vector<OptionRef>;

enum class OptionKind {
    Switch,  ///< Given or not; it has no value.
    Integer,
    Number,
    Choice,
    Path,
    Text,
};

struct OptionChoice {
    std::string name;  ///< On the command line.
    Message label;     ///< In a form.
};

/// The values that an option takes. options/value_kinds.h makes these.
struct OptionValues {
    OptionKind kind{};
    std::string value_name{};  ///< In the help: "FILE".
    double minimum = 0;        ///< Both inclusive; for Integer and Number.
    double maximum = 0;
    std::vector<OptionChoice> choices{};  ///< For Text, only suggestions.
    /// The value in its usual spelling, or nothing if the option does not take it.
    std::function<std::optional<std::string>(std::string_view)> normalise{};
    Message remedy{};      ///< For a value that it does not take: "Give a number from 0 to 1."
    bool is_list = false;  ///< It takes one value of its kind or several, separated by commas.
    bool is_study_folder = false;
    bool may_be_typed = false;  ///< A Path whose file's entries may be typed in its place.
    /// If not 0, a command line may give the value as several words, as in PLINK. They are joined by this.
    char word_joiner = 0;
};

template <class Value>
struct ValuesOf {
    OptionValues values;
    std::function<Value(std::string_view)> read;  ///< Of a value that `normalise` gave.
};

/// A state of the other options in which an option would have no effect. A command that gives the option
/// then is refused, and a form disables its field. In both messages %1 stands for the option's name.
struct IdleRule {
    std::function<bool(const AnalysisPlan&)> holds;
    Message cause;
    Message remedy = Message::tr("Leave it out.");
};

struct OptionDetails {
    Message label{};              ///< In a form.
    Message help{};               ///< A sentence or two.
    Message form_help{};          ///< Replaces `help` in a form, where that speaks of the command line.
    Message when_empty{};         ///< What an empty field means: "All cores".
    std::string default_value{};  ///< Empty when it has none, or when it depends on the data.
    std::string bare_value{};     ///< What the flag means with no value after it, if it may stand so.
    std::string alias{};          ///< PLINK's name for it, where that differs.
    CommandSet commands{};        ///< If not those of its group.
    std::vector<IdleRule> idle{};
    bool is_incidental = false;  ///< No result depends on it.
};

/// Options that the help and the forms show together, in the order of their declarations.
struct OptionGroup {
    Message title;
    CommandSet commands;
    std::vector<IdleRule> idle{};  ///< For each of its options.
    OptionList options{};
};

struct OptionDeclaration : OptionValues, OptionDetails {
    /// Adds itself to the group.
    OptionDeclaration(OptionGroup& own_group, std::string flag, OptionValues values, OptionDetails details);
    OptionDeclaration(const OptionDeclaration&) = delete;
    OptionDeclaration& operator=(const OptionDeclaration&) = delete;

    std::string name;  ///< The flag without its dashes.
    const OptionGroup* group;

    bool applies_to(Command command) const { return commands.contains(command); }
    bool is_in(const OptionGroup& other) const { return group == &other; }

    /// Whether the value is a path, which starts from `directory` if it is relative.
    bool names_file(std::string_view value, const std::filesystem::path& directory = {}) const;

    /// The value in its usual spelling. Throws UsageError if the option does not take it.
    std::string checked(std::string_view value) const;

    /// The first of its rules that holds; null if the option has an effect.
    const IdleRule* idle_rule(const AnalysisPlan& plan) const;

    /// By the flag: --maf of `run` and --maf of `simulate` are declared apart, and are equal.
    friend bool operator==(const OptionDeclaration& one, const OptionDeclaration& other) {
        return one.name == other.name;
    }
    friend bool operator<(const OptionDeclaration& one, const OptionDeclaration& other) {
        return one.name < other.name;
    }
};

/// An option whose value `plan[option]` gives as a T. With no value and no default that is T{}.
template <class T>
struct Option : OptionDeclaration {
    template <class Value>
    Option(OptionGroup& own_group, std::string flag, ValuesOf<Value> taken, OptionDetails details)
        : OptionDeclaration(own_group, std::move(flag), std::move(taken.values), std::move(details)),
          read(std::move(taken.read)) {}

    std::function<T(std::string_view)> read;
};

/// Every option of every command.
const OptionList& option_declarations();

/// For a parser. Where commands give one name different meanings, as with --maf, this is the command's own.
/// Throws UsageError for an unknown name.
const OptionDeclaration& option_declaration(std::string_view name, Command command = Command::Run);

bool contains(const OptionList& options, const OptionDeclaration& option);

}  // namespace interloci
