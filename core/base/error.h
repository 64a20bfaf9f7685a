#pragma once

#include <cstddef>
#include <exception>
#include <filesystem>
#include <stdexcept>
#include <string>

#include "core/base/message.h"

namespace interloci {

/// The programs' exit statuses. Scripts rely on the numbers.
enum class ExitStatus { Done = 0, Bug = 1, Usage = 2, BadInput = 3, OutOfResources = 4, Interrupted = 130 };

/// What went wrong, in the parts that a user needs. `cause` and `remedy` are whole sentences.
struct Problem {
    ExitStatus status = ExitStatus::Bug;
    std::string file;      ///< Empty when no file is at fault.
    std::size_t line = 0;  ///< From 1; 0 when no one line is at fault.
    Message cause;
    Message remedy;

    /// "file, line 3: Cause. Remedy."
    std::string message() const;
};

/// The base of all errors that are explained to the user. It carries a Problem.
class Error : public std::runtime_error {
public:
    explicit Error(Problem problem);
    const Problem& problem() const { return problem_; }

private:
    Problem problem_;
};

/// The options are wrong, or contradict each other.
class UsageError : public Error {
public:
    UsageError(Message cause, Message remedy);
};

/// A file is missing, damaged, or holds data that cannot be analysed.
class InputError : public Error {
public:
    InputError(const std::filesystem::path& file, std::size_t line, Message cause, Message remedy);
    InputError(const std::filesystem::path& file, Message cause, Message remedy);
};

/// The machine has run out of memory or disk.
class ResourceError : public Error {
public:
    ResourceError(const std::filesystem::path& file, Message cause, Message remedy);
};

/// The user asked the work to stop.
class Interrupted : public Error {
public:
    Interrupted();
};

/// Throws the error for a failed write to `file`: a plain Error, with the exit status of a lack of resources
/// for a full disk, and that of bad input for a bad place.
[[noreturn]] void throw_write_error(const std::filesystem::path& file, int error_number);

/// Describes any exception. One that is neither an Error nor a lack of memory counts as a bug.
Problem describe(const std::exception& exception);

}  // namespace interloci
