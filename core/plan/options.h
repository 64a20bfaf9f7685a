#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace interloci {

/// The commands that analyse, simulate or convert data.
enum class Command { Run, Qc, Rank, Pairs, Refine, Simulate, Power, Import, Replicate };

struct CommandDeclaration {
    Command command;
    std::string_view name;
    std::string_view help;
};

std::span<const CommandDeclaration> command_declarations();
std::string_view command_name(Command command);

enum class OptionKind {
    Switch,  ///< Given or not; it has no value.
    Integer,
    Number,
    Choice,
    Path,
    Text,
};

/// The one declaration of an option. The flag, its help, a form's field and the checks all come from it.
struct OptionDeclaration {
    std::string name{};   ///< The flag without its dashes.
    std::string alias{};  ///< PLINK's name for it, where that differs.
    std::string group{};
    std::vector<Command> commands{};
    OptionKind kind{};
    std::string value_name{};     ///< In the help: "FILE".
    std::string default_value{};  ///< Empty when it has none, or when it depends on the data.
    double minimum = 0;           ///< Both inclusive; for Integer and Number.
    double maximum = 0;
    std::vector<std::string> choices{};
    /// For Text with a grammar: returns the value in its usual spelling, or nothing if it is wrong.
    std::optional<std::string> (*normalise)(std::string_view) = nullptr;
    std::string expected{};  ///< What `normalise` takes, to follow "Give ".
    std::string help{};      ///< A sentence or two.

    bool is_list = false;  ///< It takes one value of its kind or several, separated by commas.

    bool applies_to(Command command) const;

    /// The value in its usual spelling. Throws UsageError if the option does not take it.
    std::string checked(std::string_view value) const;
};

/// The group of the options that only matter when a model is trained.
inline constexpr std::string_view transformer_group = "Transformer";

/// The group of the options that divide a job, or hand it to a scheduler.
inline constexpr std::string_view cluster_group = "Clusters";

std::span<const OptionDeclaration> option_declarations();

/// Where commands give one name different meanings, as with --maf, this is the command's own. Throws
/// UsageError for an unknown name.
const OptionDeclaration& option_declaration(std::string_view name, Command command = Command::Run);

}  // namespace interloci
