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
    void set(std::string_view name, std::string_view value = {});
    void unset(std::string_view name);
    bool is_set(std::string_view name) const;

    /// The value given, or else the default, which may be empty.
    std::string text(std::string_view name) const;
    /// The same as a number; nothing where it is empty.
    std::optional<double> number(std::string_view name) const;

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
