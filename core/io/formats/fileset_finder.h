#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "core/io/formats/fileset.h"

namespace interloci {

struct FoundInput {
    const GenotypeFormat* format = nullptr;
    /// One fileset, or one for each chromosome. For WTCCC, a folder or one long file.
    std::vector<FilesetPaths> parts;
    std::string name;  ///< For people: what the files' names have in common.
};

/// The genotypes at `path`: a file of theirs, their prefix, a folder that holds nothing else of the kind, or
/// a pattern with * for the chromosome. Unless a format is `named`, it is detected. A file that is missing
/// gets its usual name, for its reader to refuse. Throws InputError if there is nothing, or more than one
/// thing.
FoundInput find_input(const std::filesystem::path& path, const GenotypeFormat* named);

/// The one fileset with this prefix or this file.
FilesetPaths fileset_at(const std::filesystem::path& path, const GenotypeFormat& format);

/// How many filesets beside this one have the same name apart from the chromosome.
std::size_t other_chromosomes(const FilesetPaths& paths, const GenotypeFormat& format);

}  // namespace interloci
