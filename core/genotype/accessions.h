#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace interloci {

/// The chromosome that a RefSeq accession such as NC_000067.6 stands for, in the common reference genomes.
std::optional<std::string> chromosome_of_accession(std::string_view accession);

}  // namespace interloci
