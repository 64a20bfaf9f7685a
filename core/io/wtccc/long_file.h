#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>

#include "core/io/wtccc/call_grid.h"
#include "core/io/wtccc/long_columns.h"

namespace interloci {

/// Counts over all the long files of a study, so that each warning is given once.
struct LongTally {
    std::uint64_t calls = 0;
    std::uint64_t below_score = 0;
    std::uint64_t absent = 0;       ///< Pairs of a file's SNPs and samples with no line.
    std::uint64_t conflicting = 0;  ///< Lines that gave a call again, and differently.
    std::size_t scored_files = 0;
    std::size_t low_is_good_files = 0;
    std::filesystem::path first_with_absent;
    std::optional<LongColumns> unusual_columns;

    void report(double min_score, const Reading& reading) const;
};

/// Streams a file of one call a line into the grid, for which it must be the current file. With no `columns`
/// they are detected. Throws InputError.
void read_long_file(const std::filesystem::path& path, std::optional<LongColumns> columns, double min_score,
                    CallGrid& grid, LongTally& tally, Reading& reading);

}  // namespace interloci
