#include "core/base/checksum.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <new>

#include "core/base/input_file.h"

namespace interloci {

Checksum::Checksum() : state_(XXH3_createState(), [](XXH3_state_s* state) { XXH3_freeState(state); }) {
    if (!state_) {
        throw std::bad_alloc();
    }
    XXH3_64bits_reset(state_.get());
}

void Checksum::add(std::span<const std::byte> bytes) {
    XXH3_64bits_update(state_.get(), bytes.data(), bytes.size());
}

std::string Checksum::digest() const {
    return fmt::format("{:016x}", XXH3_64bits_digest(state_.get()));
}

std::uint64_t checksum_of(std::span<const std::byte> bytes) {
    return XXH3_64bits(bytes.data(), bytes.size());
}

std::string file_checksum(const std::filesystem::path& path) {
    Checksum checksum;
    for_each_chunk(path, [&](std::string_view chunk) { checksum.add(std::as_bytes(std::span(chunk))); });
    return checksum.digest();
}

}  // namespace interloci
