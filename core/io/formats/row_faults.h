#pragma once

#include <cstddef>
#include <filesystem>

#include "core/base/message.h"
#include "core/io/stream/line_reader.h"

// The errors that several text formats share. All are InputErrors.
namespace interloci {

/// For the line just read, which has too few or too many columns.
[[noreturn]] void reject_width(const LineReader& lines, const Message& cause);
/// The same, where the header sets the number of columns.
[[noreturn]] void reject_width(const LineReader& lines, std::size_t found, std::size_t expected);
/// The same, where another file sets it by what it lists: "101 samples".
[[noreturn]] void reject_width(const LineReader& lines, std::size_t found, std::size_t expected,
                               const Message& listed, const std::filesystem::path& list);

/// Throws if the file had no SNP.
void require_snps(std::size_t count, const std::filesystem::path& file);

}  // namespace interloci
