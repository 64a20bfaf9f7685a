#include "core/io/stream/byte_stream.h"

#include <algorithm>
#include <limits>

#include "core/base/error.h"
#include "core/base/input_file.h"
#include "core/io/stream/reading.h"

namespace interloci {
namespace {

constexpr std::size_t buffer_size = 1 << 16;

}  // namespace

ByteStream::ByteStream(std::filesystem::path path, Reading* reading)
    : path_(std::move(path)),
      reading_(reading),
      file_(open_input(path_)),
      buffer_(buffer_size, '\0'),
      read_ahead_(buffer_size) {
    refill();
    const std::string_view start(unread_.data(), unread_.size());
    compression_ = compression_of(start);
    is_bgzip_ = is_bgzip(start);
}

std::size_t ByteStream::read(std::span<char> output) {
    std::span<char> left = output;
    if (is_compressed()) {
        read_compressed(left);
    } else {
        read_plain(left);
    }
    position_ += output.size() - left.size();
    return output.size() - left.size();
}

void ByteStream::read_exactly(std::span<char> output) {
    if (read(output) < output.size()) {
        throw InputError(path_, Message::tr("The file is cut short."),
                         Message::tr("Copy or download it again."));
    }
}

void ByteStream::skip(std::uint64_t count) {
    std::error_code no_size;
    if (!is_compressed() && count > unread_.size() + read_ahead_) {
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

void ByteStream::expect_jumps() {
    constexpr std::size_t page_size = 4096;
    read_ahead_ = is_compressed() ? buffer_size : page_size;
}

std::uint64_t ByteStream::finish() {
    const std::uint64_t start = position_;
    if (char byte = 0; read({&byte, 1}) > 0) {
        skip(std::numeric_limits<std::uint64_t>::max());
    }
    return position_ - start;
}

std::size_t ByteStream::read_stored(std::span<char> output) {
    file_.read(output.data(), std::ssize(output));
    if (file_.bad()) {
        throw InputError(path_, Message::tr("The file could not be read to its end."),
                         Message::tr("Check the disk, or copy the file again."));
    }
    const auto size = static_cast<std::size_t>(file_.gcount());
    if (reading_ != nullptr) {
        if (!has_jumped_) {
            checksum_.add(std::as_bytes(output.first(size)));
        }
        reading_->advance(size);
        if (size < output.size() && !has_jumped_) {
            reading_->record(path_, checksum_.digest());
        }
    }
    return size;
}

bool ByteStream::refill() {
    unread_ = std::span(buffer_).first(read_stored(std::span(buffer_).first(read_ahead_)));
    return !unread_.empty();
}

void ByteStream::read_plain(std::span<char>& output) {
    while (!output.empty()) {
        if (unread_.empty() && output.size() >= read_ahead_) {
            output = output.subspan(read_stored(output));
            return;
        }
        if (unread_.empty() && !refill()) {
            return;
        }
        const std::size_t size = std::min(output.size(), unread_.size());
        std::ranges::copy(unread_.first(size), output.begin());
        unread_ = unread_.subspan(size);
        output = output.subspan(size);
    }
}

/// False at the end of the file. Tapes and some tools pad with zeros.
bool ByteStream::begin_member() {
    do {
        unread_ = {std::ranges::find_if(unread_, [](char byte) { return byte != 0; }), unread_.end()};
    } while (unread_.empty() && refill());
    if (unread_.empty()) {
        if (is_bgzip_ && !member_is_empty_) {
            refuse(Message::tr("The %1 file lacks bgzip's end marker, so it was cut short."));
        }
        return false;
    }
    member_ = compression_->make_decompressor();
    member_is_empty_ = true;
    return true;
}

void ByteStream::read_compressed(std::span<char>& output) {
    while (!output.empty() && (member_ || begin_member())) {
        if (unread_.empty()) {
            refill();
        }
        const std::size_t unread_before = unread_.size();
        const std::size_t output_before = output.size();
        const Decompressor::State state = member_->decompress(unread_, output);
        member_is_empty_ = member_is_empty_ && output.size() == output_before;
        if (state == Decompressor::State::Ended) {
            member_.reset();
        } else if (state == Decompressor::State::Damaged) {
            refuse(Message::tr("The %1 file is damaged."));
        } else if (unread_.size() == unread_before && output.size() == output_before) {
            refuse(Message::tr("The %1 file is cut short."));
        }
    }
}

void ByteStream::refuse(const Message& cause) const {
    throw InputError(path_, cause.arg(compression_->name), Message::tr("Copy or download it again."));
}

}  // namespace interloci
