#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>

struct XXH3_state_s;

namespace interloci {

/// A running XXH3 64-bit checksum, as `xxhsum -H3` computes it.
class Checksum {
public:
    Checksum();
    void add(std::span<const std::byte> bytes);
    /// Sixteen hexadecimal digits.
    std::string digest() const;

private:
    std::unique_ptr<XXH3_state_s, void (*)(XXH3_state_s*)> state_;
};

std::uint64_t checksum_of(std::span<const std::byte> bytes);
std::string file_checksum(const std::filesystem::path& path);

}  // namespace interloci
