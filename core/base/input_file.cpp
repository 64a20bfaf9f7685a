#include "core/base/input_file.h"

#include <fmt/core.h>

#include <cerrno>
#include <system_error>

#include "core/base/error.h"

namespace interloci {

std::ifstream open_input(const std::filesystem::path& path) {
    std::error_code ignored;
    if (std::filesystem::is_directory(path, ignored)) {
        throw InputError(path, Message::tr("This is a folder, not a file."),
                         Message::tr("Name the file itself."));
    }
    std::ifstream stream(path, std::ios::binary);
    if (stream) {
        return stream;
    }
    if (errno == ENOENT) {
        throw InputError(path, Message::tr("The file does not exist."),
                         Message::tr("Check its name and its folder."));
    }
    throw InputError(
        path, Message::tr("The file cannot be opened (%1).").arg(std::generic_category().message(errno)),
        Message::tr("Check that you may read it."));
}

void for_each_chunk(const std::filesystem::path& path, const std::function<void(std::string_view)>& consume) {
    std::ifstream stream = open_input(path);
    std::string chunk(std::size_t{1} << 18, '\0');
    while (stream.read(chunk.data(), std::ssize(chunk)) || stream.gcount() > 0) {
        consume({chunk.data(), static_cast<std::size_t>(stream.gcount())});
    }
    if (stream.bad()) {
        throw InputError(path, Message::tr("The file could not be read to its end."),
                         Message::tr("Check the disk, or copy the file again."));
    }
}

std::string read_file(const std::filesystem::path& path) {
    std::string bytes;
    for_each_chunk(path, [&](std::string_view chunk) { bytes += chunk; });
    return bytes;
}

}  // namespace interloci
