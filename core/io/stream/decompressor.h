#pragma once

#include <memory>
#include <span>
#include <string_view>

namespace interloci {

/// Decompresses one member of a compressed file. A file may hold many, end to end.
class Decompressor {
public:
    enum class State { Going, Ended, Damaged };

    Decompressor() = default;
    Decompressor(const Decompressor&) = delete;
    Decompressor& operator=(const Decompressor&) = delete;
    virtual ~Decompressor() = default;

    /// Moves the start of each argument past the bytes that it used.
    virtual State decompress(std::span<char>& input, std::span<char>& output) = 0;
};

struct Compression {
    std::string_view name;
    std::unique_ptr<Decompressor> (*make_decompressor)();
};

/// gzip (bgzip too), zstd, bzip2 or xz, by a file's first bytes; null for any other file.
const Compression* compression_of(std::string_view start);

/// Whether a file that begins so was written by bgzip, which always ends with an empty member.
bool is_bgzip(std::string_view start);

}  // namespace interloci
