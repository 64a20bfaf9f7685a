#include "core/cluster/block_log.h"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#include <xxhash.h>

#include <cerrno>
#include <string>
#include <utility>

#include "core/base/error.h"
#include "core/base/input_file.h"
#include "core/base/packing.h"

namespace interloci {
namespace {

struct BlockHead {
    std::uint64_t size = 0;
    std::uint64_t inverted_size = 0;
    std::uint64_t checksum = 0;

    bool operator==(const BlockHead&) const = default;
};

BlockHead head_of(std::string_view block) {
    return {block.size(), ~block.size(), XXH3_64bits(block.data(), block.size())};
}

}  // namespace

LogExtent read_blocks(const std::filesystem::path& path, const BlockReader& read, std::uint64_t start) {
    std::ifstream file = open_input(path);
    const auto size = static_cast<std::uint64_t>(file.seekg(0, std::ios::end).tellg());
    file.seekg(static_cast<std::streamoff>(start));
    std::string block;
    for (BlockHead head; file.read(reinterpret_cast<char*>(&head), sizeof head);) {
        if (head.inverted_size != ~head.size) {
            return {start, true};
        }
        if (head.size > size - start) {
            break;
        }
        block.resize(head.size);
        if (!file.read(block.data(), std::ssize(block))) {
            break;
        }
        if (head != head_of(block)) {
            return {start, true};
        }
        if (!read(std::exchange(start, start + sizeof head + head.size), block)) {
            break;
        }
    }
    return {start, false};
}

BlockLog::BlockLog(std::filesystem::path path)
    : path_(std::move(path)), descriptor_(::open(path_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666)) {
    if (descriptor_ < 0) {
        throw_write_error(path_, errno);
    }
    if (::flock(descriptor_, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        ::close(descriptor_);
        throw InputError(path_, Message::tr("Another process is doing this same part of the job."),
                         Message::tr("Let it end. Each shard needs to run only once."));
    }
}

BlockLog::~BlockLog() {
    ::close(descriptor_);
}

void BlockLog::keep(std::uint64_t bytes) {
    if (::ftruncate(descriptor_, static_cast<off_t>(bytes)) != 0) {
        throw_write_error(path_, errno);
    }
    end_ = bytes;
}

void BlockLog::append(std::string_view block) {
    write_at(end_, packed(head_of(block)));
    write_at(end_ + sizeof(BlockHead), block);
    end_ += sizeof(BlockHead) + block.size();
}

void BlockLog::sync() {
    if (::fsync(descriptor_) != 0) {
        throw_write_error(path_, errno);
    }
}

void BlockLog::write_at(std::uint64_t place, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t written = ::pwrite(descriptor_, bytes.data(), bytes.size(), static_cast<off_t>(place));
        if (written >= 0) {
            bytes.remove_prefix(static_cast<std::size_t>(written));
            place += static_cast<std::uint64_t>(written);
        } else if (errno != EINTR) {
            throw_write_error(path_, errno);
        }
    }
}

}  // namespace interloci
