#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// What the names of genotype files tell. Letter case does not count in an ending.
namespace interloci {

/// Changes ASCII letters only.
std::string to_upper(std::string_view text);

/// The name without .gz, .bgz, .zst, .bz2 or .xz.
std::string_view without_compression(std::string_view name);

/// The path without one of the `endings` and any compression after it; nothing if it has none of them.
std::optional<std::string> stem_before(const std::filesystem::path& file,
                                       std::span<const std::string_view> endings);

/// The file that has this stem and the first of the `endings` that there is, compressed or not.
std::optional<std::filesystem::path> file_with_ending(const std::string& stem,
                                                      std::span<const std::string_view> endings);

struct NamedChromosome {
    std::string chromosome;
    std::string before;  ///< Without any "chr" and the punctuation before that.
    std::string after;
    bool is_labelled = false;  ///< It follows "chr", so it is surely no batch or version.
};

/// The chromosome in "data_chr7_qc", "ukb_c7_b0" or "data.7".
std::optional<NamedChromosome> chromosome_in_name(std::string_view name);

/// Puts chr2 before chr10.
void sort_naturally(std::vector<std::filesystem::path>& files);

/// A folder's entries in that order, without hidden files. Empty if it cannot be listed.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder);

}  // namespace interloci
