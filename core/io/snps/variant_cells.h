#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/genotype/variant.h"

// What a file's cells say of a SNP's place.
namespace interloci {

/// Base pairs, also as R and spreadsheets write them; 0 for an empty cell, NA and -9. Any other negative
/// number is kept, since it marks the SNP to be left out.
std::optional<std::int64_t> parse_position(std::string_view cell);

/// The same, but throws InputError for a cell that holds no position.
std::int64_t position_in(std::string_view cell, const std::filesystem::path& file, std::size_t line);

/// 0 for a cell that holds no number.
double centimorgans_in(std::string_view cell);

/// The name less any "chr" prefix, and "0" for none.
std::string plain_chromosome(std::string_view name);

/// Whether the text is a number below 100, X, Y, XY or MT, with or without "chr".
bool is_usual_chromosome(std::string_view text);

/// The same, or a name that other species use: a Roman numeral, 1A, 2L, Z, PAR1 or a RefSeq accession.
bool is_chromosome_name(std::string_view text);

/// Gives each chromosome the first of its spellings, so that 1, 01 and chr1 are one, as are X and 23 in the
/// human set.
void unify_chromosomes(std::span<Variant> variants, const ChromosomeSet& set = {});

}  // namespace interloci
