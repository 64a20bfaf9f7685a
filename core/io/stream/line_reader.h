#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/io/stream/byte_stream.h"
#include "core/io/stream/text_encoding.h"

namespace interloci {

/// Streams a text file of any size, cleaned as read_text cleans it. Its views last until the next call.
class LineReader {
public:
    /// `reading` is as for ByteStream.
    explicit LineReader(std::filesystem::path path, Reading* reading = nullptr);
    LineReader(std::filesystem::path path, TextDecoding decoding);

    /// The next line, without its line end. False at the end of the file.
    bool next(std::string_view& line);
    /// The next line that is neither empty nor a # comment, split at runs of blanks.
    bool next_fields(std::vector<std::string_view>& fields);
    /// The next lines, many at a time and with their ends; empty at the end of the file.
    std::string_view next_block();

    const std::filesystem::path& path() const { return stream_.path(); }
    /// The number of the line that was read last.
    std::size_t line() const { return line_; }
    /// Roughly how many unpacked bytes have been read.
    std::uint64_t position() const { return stream_.position(); }
    /// Whether that line had no end, as the last of a file that was cut short has none.
    bool line_is_open() const { return line_is_open_; }

    /// Throws InputError for that line.
    [[noreturn]] void reject(Message cause, Message remedy) const;

private:
    bool refill();
    std::size_t read_whole_lines();
    void read_chunk();
    void read_bytes(std::size_t wanted);

    ByteStream stream_;
    TextDecoding decoding_;
    std::optional<TextDecoder> decoder_;  ///< None while the file has been ASCII.
    std::string bytes_;                   ///< In UTF-8.
    std::size_t used_bytes_ = 0;
    std::string cleaned_;
    std::string_view unread_;  ///< Part of `bytes_` or of `cleaned_`.
    bool is_at_end_ = false;
    bool line_is_open_ = false;
    std::size_t line_ = 0;
};

std::size_t count_lines(std::string_view text);

void split_at_blanks(std::string_view line, std::vector<std::string_view>& fields);

}  // namespace interloci
