#include "core/io/stream/byte_stream.h"

#include <fmt/core.h>

#include <algorithm>
#include <limits>

#include "core/base/error.h"
#include "core/base/input_file.h"
#include "core/io/stream/reading.h"

namespace interloci {
namespace {

constexpr std::size_t buffer_size = 1 << 16;
constexpr const char* copy_again = "Copy or download it again.";

}  // namespace

ByteStream::ByteStream(std::filesystem::path path, Reading* reading)
    : path_(std::move(path)), reading_(reading), file_(open_input(path_)), buffer_(buffer_size, '\0') {
    refill();
    const std::string_view start(unread_.data(), unread_.size());
    compression_ = compression_of(start);
    is_bgzip_ = is_bgzip(start);
}

std::size_t ByteStream::read(std::span<char> room) {
    std::span<char> left = room;
    if (is_compressed()) {
        read_packed(left);
    } else {
        read_plain(left);
    }
    position_ += room.size() - left.size();
    return room.size() - left.size();
}

void ByteStream::read_exactly(std::span<char> room) {
    if (read(room) < room.size()) {
        throw InputError(path_, Message::tr("The file is cut short."), copy_again);
    }
}

void ByteStream::skip(std::uint64_t count) {
    std::error_code no_size;
    if (!is_compressed() && count > unread_.size() + buffer_size) {
        if (const std::uint64_t size = std::filesystem::file_size(path_, no_size); !no_size) {
            position_ = std::min(size, position_ + std::min(count, size));
            unread_ = {};
            has_jumped_ = true;
            file_.seekg(static_cast<std::streamoff>(position_));
            return;
        }
    }
    std::string skipped(std::min<std::uint64_t>(count, buffer_size), '\0');
    for (std::size_t size = 1; count > 0 && size > 0; count -= size) {
        size = read(std::span(skipped).first(std::min<std::uint64_t>(count, buffer_size)));
    }
}

std::uint64_t ByteStream::finish() {
    const std::uint64_t start = position_;
    if (char byte = 0; read({&byte, 1}) > 0) {
        skip(std::numeric_limits<std::uint64_t>::max());
    }
    return position_ - start;
}

std::size_t ByteStream::read_stored(std::span<char> room) {
    file_.read(room.data(), std::ssize(room));
    if (file_.bad()) {
        throw InputError(path_, Message::tr("The file could not be read to its end."),
                         Message::tr("Check the disk, or copy the file again."));
    }
    const auto size = static_cast<std::size_t>(file_.gcount());
    if (reading_ != nullptr) {
        checksum_.add(std::as_bytes(room.first(size)));
        reading_->advance(size);
        if (size < room.size() && !has_jumped_) {
            reading_->record(path_, checksum_.digest());
        }
    }
    return size;
}

bool ByteStream::refill() {
    unread_ = std::span(buffer_).first(read_stored(buffer_));
    return !unread_.empty();
}

void ByteStream::read_plain(std::span<char>& room) {
    while (!room.empty()) {
        if (unread_.empty() && room.size() >= buffer_size) {
            room = room.subspan(read_stored(room));
            return;
        }
        if (unread_.empty() && !refill()) {
            return;
        }
        const std::size_t size = std::min(room.size(), unread_.size());
        std::ranges::copy(unread_.first(size), room.begin());
        unread_ = unread_.subspan(size);
        room = room.subspan(size);
    }
}

/// False at the end of the file. Tapes and some tools pad with zeros.
bool ByteStream::begin_member() {
    do {
        unread_ = {std::ranges::find_if(unread_, [](char byte) { return byte != 0; }), unread_.end()};
    } while (unread_.empty() && refill());
    if (unread_.empty()) {
        if (is_bgzip_ && !member_is_empty_) {
            refuse("lacks bgzip's end marker, so it was cut short");
        }
        return false;
    }
    member_ = compression_->make_decompressor();
    member_is_empty_ = true;
    return true;
}

void ByteStream::read_packed(std::span<char>& room) {
    while (!room.empty() && (member_ || begin_member())) {
        if (unread_.empty()) {
            refill();
        }
        const std::size_t unread_before = unread_.size();
        const std::size_t room_before = room.size();
        const Decompressor::State state = member_->unpack(unread_, room);
        member_is_empty_ = member_is_empty_ && room.size() == room_before;
        if (state == Decompressor::State::Ended) {
            member_.reset();
        } else if (state == Decompressor::State::Damaged) {
            refuse("is damaged");
        } else if (unread_.size() == unread_before && room.size() == room_before) {
            refuse("is cut short");
        }
    }
}

void ByteStream::refuse(std::string_view fault) const {
    throw InputError(path_, Message::tr("The %1 file %2.").arg(compression_->name, fault), copy_again);
}

}  // namespace interloci
