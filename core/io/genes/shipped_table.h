#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

namespace interloci {

/// A row of a shipped band or gene table.
struct Region {
    std::string chrom;       ///< As canonical_chromosome gives it.
    std::int64_t start = 0;  ///< From 1, inclusive.
    std::int64_t end = 0;
    std::string name;
    std::string detail;  ///< A band's stain, or a gene's strand.
};

/// Reads such a table, plain or gzipped. Throws InputError if it is missing or damaged.
std::vector<Region> read_regions(const std::filesystem::path& path);

/// The lines of any shipped table, without its header. Throws as read_regions does.
std::vector<std::string> read_shipped_lines(const std::filesystem::path& path);

}  // namespace interloci
