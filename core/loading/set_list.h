#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/evidence/search_space.h"
#include "core/qc/filter_result.h"

// The list of sets that `test` takes.
namespace interloci {

/// A set as the user gave it. Each entry is a SNP's ID, or a position such as 6:32,000,000.
struct ListedSet {
    std::vector<std::string> entries;
    std::size_t line = 0;
};

/// Parts one set at spaces, commas, semicolons or a multiplication sign.
std::vector<std::string> entries_of_set(std::string_view text);

/// One set a line. A table with a header, such as findings.tsv or pairs.tsv, gives its columns of SNPs.
/// Throws InputError.
std::vector<ListedSet> read_set_list(const std::filesystem::path& path);

struct FoundSets {
    std::vector<SnpSet> sets;       ///< Those whose SNPs are all there, each once.
    std::vector<Finding> untested;  ///< The others, with the flag AbsentSnp.
    std::vector<Message> warnings;  ///< They name each absent SNP, and the nearest that is there.
};

/// `filters` say which SNPs were removed. Throws InputError, naming `source`, for a set with one SNP twice,
/// or for an entry that fits several.
FoundSets find_listed_sets(std::span<const ListedSet> listed, std::span<const Variant> variants,
                           const ChromosomeSet& chromosomes, std::span<const FilterResult> filters,
                           const std::filesystem::path& source);

}  // namespace interloci
