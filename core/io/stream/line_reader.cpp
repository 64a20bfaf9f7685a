#include "core/io/stream/line_reader.h"

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

#include "core/base/error.h"
#include "core/io/stream/limits.h"
#include "core/io/stream/reading.h"

namespace interloci {
namespace {

/// What follows the last line end; 0 if there is none. A closing CR may be half of a CRLF.
std::size_t end_of_lines(std::string_view text) {
    const void* last = memrchr(text.data(), '\n', text.size());
    if (last == nullptr && !text.empty()) {
        last = memrchr(text.data(), '\r', text.size() - 1);
    }
    return last == nullptr ? 0 : static_cast<const char*>(last) - text.data() + 1;
}

/// Cleaned text has no control character but the tab, so any byte up to the space is a blank. Eight bytes are
/// tried at once: adding 0x5F to the low seven bits of each sets the top bit of all that are greater.
const char* next_blank(const char* place, const char* end) {
    constexpr std::uint64_t each = 0x0101010101010101;
    for (std::uint64_t bytes = 0; end - place >= 8; place += 8) {
        std::memcpy(&bytes, place, sizeof bytes);
        if (const std::uint64_t blanks = ~(((bytes & 0x7F * each) + 0x5F * each) | bytes) & 0x80 * each) {
            return place + std::countr_zero(blanks) / 8;
        }
    }
    while (place < end && static_cast<unsigned char>(*place) > ' ') {
        ++place;
    }
    return place;
}

}  // namespace

LineReader::LineReader(std::filesystem::path path, Reading* reading)
    : stream_(std::move(path), reading),
      decoding_(reading != nullptr ? reading->decoding() : TextDecoding{}) {
    read_chunk();
}

LineReader::LineReader(std::filesystem::path path, TextDecoding decoding)
    : stream_(std::move(path)), decoding_(std::move(decoding)) {
    read_chunk();
}

void LineReader::read_bytes(std::size_t wanted) {
    const std::size_t held = bytes_.size();
    bytes_.resize(held + wanted);
    bytes_.resize(held + stream_.read(std::span(bytes_).subspan(held)));
    is_at_end_ = bytes_.size() < held + wanted;
}

void LineReader::read_chunk() {
    constexpr std::size_t chunk_size = 1 << 18;
    constexpr std::size_t first_size = 1 << 12;  // Most files are small.
    const std::size_t held = bytes_.size();
    const bool is_first = position() == 0;
    read_bytes(is_first ? first_size : chunk_size);
    if (is_first) {
        refuse_other_formats(bytes_, path());
    }
    if (!decoder_ && !is_ascii(std::string_view(bytes_).substr(held))) {
        if (!is_at_end_) {
            read_bytes(first_size);  // The chunk may end within the letter that is not ASCII.
        }
        decoder_.emplace(std::string_view(bytes_).substr(held), decoding_, path());
    }
    if (decoder_) {
        const std::string encoded = bytes_.substr(held);
        bytes_.resize(held);
        decoder_->append(encoded, is_at_end_, bytes_, line_);
    }
}

/// Returns how many of the bytes are whole lines.
std::size_t LineReader::read_whole_lines() {
    std::size_t searched = 0;
    while (true) {
        const std::string_view fresh = std::string_view(bytes_).substr(searched);
        const std::size_t end = end_of_lines(fresh);
        const std::size_t first_end = end > 0 ? fresh.find_first_of("\r\n") : fresh.size();
        require_within(line_limit, searched + first_end, path(), line_ + 1);
        if (is_at_end_) {
            return bytes_.size() - (bytes_.ends_with('\x1A') ? 1 : 0);  // DOS marks the end of a file so.
        }
        if (end > 0) {
            return searched + end;
        }
        searched = bytes_.size() - (bytes_.empty() ? 0 : 1);
        read_chunk();
    }
}

bool LineReader::refill() {
    while (unread_.empty() && (!is_at_end_ || used_bytes_ < bytes_.size())) {
        bytes_.erase(0, used_bytes_);
        const std::size_t size = read_whole_lines();
        used_bytes_ = is_at_end_ ? bytes_.size() : size;
        unread_ = std::string_view(bytes_).substr(0, size);
        if (!is_plain_ascii(unread_)) {
            unread_ = cleaned_ = clean_lines(unread_, path(), line_);
        }
    }
    return !unread_.empty();
}

bool LineReader::next(std::string_view& line) {
    if (unread_.empty() && !refill()) {
        return false;
    }
    line = unread_.substr(0, unread_.find('\n'));
    line_is_open_ = line.size() == unread_.size();
    unread_.remove_prefix(line.size() + (line_is_open_ ? 0 : 1));
    ++line_;
    return true;
}

bool LineReader::next_fields(std::vector<std::string_view>& fields) {
    for (std::string_view line; next(line);) {
        split_at_blanks(line, fields);
        if (!fields.empty() && !fields.front().starts_with('#')) {
            return true;
        }
    }
    return false;
}

std::string_view LineReader::next_block() {
    refill();
    line_ += count_lines(unread_);
    return std::exchange(unread_, {});
}

void LineReader::reject(Message cause, Message remedy) const {
    throw InputError(path(), line_, std::move(cause), std::move(remedy));
}

std::size_t count_lines(std::string_view text) {
    // Counts of a byte are vectorised best.
    constexpr std::size_t stretch = 240;
    std::size_t lines = 0;
    for (std::size_t first = 0; first < text.size(); first += stretch) {
        std::uint8_t ends = 0;
        for (const char letter : text.substr(first, stretch)) {
            ends += letter == '\n' ? 1 : 0;
        }
        lines += ends;
    }
    return lines;
}

void split_at_blanks(std::string_view line, std::vector<std::string_view>& fields) {
    fields.clear();
    const char* const end = line.data() + line.size();
    for (const char* place = line.data(); place < end; place += place < end ? 1 : 0) {
        const char* const start = place;
        place = next_blank(place, end);
        if (place > start) {
            fields.emplace_back(start, place);
        }
    }
}

}  // namespace interloci
