#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string_view>

// A file that only grows, in blocks that each carry a checksum. Whatever follows a block that is truncated or
// damaged counts as never written.
namespace interloci {

struct LogExtent {
    std::uint64_t intact_bytes = 0;
    bool is_damaged = false;  ///< A block is wrong, and not merely truncated by a kill.
};

/// Gets a block and where it starts, and returns whether to read on.
using BlockReader = std::function<bool(std::uint64_t start, std::string_view block)>;

/// Throws InputError if the file cannot be opened.
LogExtent read_blocks(const std::filesystem::path& path, const BlockReader& read, std::uint64_t start = 0);

/// A log's only writer, for as long as it lives.
class BlockLog {
public:
    /// Makes the file if need be. Throws InputError if another process is writing to it.
    explicit BlockLog(std::filesystem::path path);
    ~BlockLog();
    BlockLog(const BlockLog&) = delete;
    BlockLog& operator=(const BlockLog&) = delete;

    /// Drops all but the first `bytes`. Call it before the first append().
    void keep(std::uint64_t bytes);

    /// The block then survives the end of this process. After a failure, the next one takes its place.
    void append(std::string_view block);

    /// The blocks then survive a power cut.
    void sync();

private:
    void write_at(std::uint64_t place, std::string_view bytes);

    std::filesystem::path path_;
    int descriptor_;
    std::uint64_t end_ = 0;
};

}  // namespace interloci
