#pragma once

#include <filesystem>
#include <vector>

#include "core/genotype/variant.h"
#include "core/io/snps/snp_index.h"

namespace interloci {

/// A variant for each row of a .map (three or four columns), a .bim, a table of ID and position with or
/// without the chromosome between them, or any table whose header names such columns. It has no alleles, its
/// ID is as written, and its chromosome is empty if the table gives none. Given the `known` SNPs, it also
/// reads PLINK's --update-map form, an ID and a position with any columns after them. Throws InputError.
std::vector<Variant> read_positions(const std::filesystem::path& path, const SnpIndex* known = nullptr);

}  // namespace interloci
