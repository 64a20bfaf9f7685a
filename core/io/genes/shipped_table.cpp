#include "core/io/genes/shipped_table.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/genotype/chromosomes.h"
#include "core/io/text/text_file.h"

namespace interloci {
namespace {

[[noreturn]] void throw_damaged(const std::filesystem::path& path) {
    throw InputError(path, Message::tr("This file of the installation is missing or damaged."),
                     Message::tr("Install Interloci again."));
}

std::string read_unpacked(const std::filesystem::path& path) {
    try {
        if (std::string text = read_text(path); !trim(text).empty()) {
            return text;
        }
    } catch (const InputError&) {
        throw_damaged(path);
    }
    throw_damaged(path);
}

}  // namespace

std::vector<std::string> read_shipped_lines(const std::filesystem::path& path) {
    const std::string text = read_unpacked(path);
    const std::vector<std::string_view> lines = split(trim(text), '\n');
    return {lines.begin() + 1, lines.end()};
}

std::vector<Region> read_regions(const std::filesystem::path& path) {
    std::vector<Region> regions;
    for (const std::string& line : read_shipped_lines(path)) {
        const std::vector<std::string_view> cells = split(line, '\t');
        if (cells.size() != 5 || !parse_integer(cells[1]) || !parse_integer(cells[2])) {
            throw_damaged(path);
        }
        regions.push_back({canonical_chromosome(cells[0]), *parse_integer(cells[1]), *parse_integer(cells[2]),
                           std::string(cells[3]), std::string(cells[4])});
    }
    return regions;
}

}  // namespace interloci
