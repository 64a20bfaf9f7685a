#pragma once

#include <cstddef>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include "core/base/message.h"
#include "core/genotype/dataset.h"
#include "core/io/samples/table_options.h"

namespace interloci {

struct ListMatch {
    std::vector<Index> listed;  ///< Ascending, each once.
    std::size_t unknown = 0;    ///< Entries of the list that are not in the data.
    /// Sentences on a list that is empty, or whose IDs matched only approximately. They quote no ID.
    std::vector<Message> warnings{};
    /// For the log alone: the encoding, and examples of unmatched IDs.
    std::vector<Message> notes{};
    std::vector<std::string> unknown_snps{};  ///< The unknown entries of a list of SNPs that has known ones.
};

/// The samples named in a --keep or --remove file. Throws InputError.
ListMatch match_sample_list(const std::filesystem::path& path, std::span<const Sample> samples,
                            const TableOptions& options = {});

/// The SNPs named in an --extract or --exclude file. An ID that the .bim repeats names all its SNPs.
/// Throws InputError.
ListMatch match_snp_list(const std::filesystem::path& path, std::span<const Variant> variants);

}  // namespace interloci
