#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/plan/options.h"

namespace interloci {

/// A command with the options that the user gave. The wizard and the command line both build one, and
/// arguments() is its serial form.
class AnalysisPlan {
public:
    explicit AnalysisPlan(Command command) : command_(command) {}

    Command command() const { return command_; }

    /// Throws UsageError unless the command has the option and the option takes the value.
    void set(const OptionDeclaration& option, std::string_view value = {});
    void unset(const OptionDeclaration& option) { given_.erase(option.name); }
    bool is_set(const OptionDeclaration& option) const { return given_.contains(option.name); }

    /// The value given, or else the default, as text. It may be empty.
    std::string text(const OptionDeclaration& option) const;

    /// The same in the option's own type.
    template <class T>
    T operator[](const Option<T>& option) const {
        const std::string value = text(option);
        return value.empty() && !is_set(option) ? T{} : option.read(value);
    }

    /// Throws UsageError if options are missing, contradict each other, or would have no effect.
    void validate() const;

    /// What follows "interloci" on a command line.
    std::vector<std::string> arguments() const;

private:
    Command command_;
    std::map<std::string, std::string, std::less<>> given_;
};

/// "interloci" and the arguments, quoted for a POSIX shell.
std::string command_line(const std::vector<std::string>& arguments);

}  // namespace interloci
