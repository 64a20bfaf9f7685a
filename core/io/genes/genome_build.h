#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/genotype/variant.h"

namespace interloci {

/// The builds with shipped bands, by their usual names: "GRCh37", "mm10" and so on.
std::vector<std::string> known_builds();

/// The usual name for any of a build's names, in any letter case: "hg19" gives "GRCh37".
std::optional<std::string> canonical_build(std::string_view name);

/// UCSC's name for a build, such as "hg19"; empty for an unknown one.
std::string ucsc_build(std::string_view name);

/// Human or mouse, for one of known_builds().
ChromosomeSet chromosomes_of_build(std::string_view build);

struct Band {
    std::int64_t start = 0;  ///< From 1, inclusive.
    std::int64_t end = 0;
    std::string name;
    std::string stain;  ///< UCSC's: gneg, gpos25 to gpos100, acen, gvar or stalk.
};

struct BandedChromosome {
    std::string name;  ///< As canonical_chromosome gives it.
    std::int64_t length = 0;
    std::vector<Band> bands;
};

/// The shipped bands of one of known_builds().
std::vector<BandedChromosome> read_bands(std::string_view build);

/// Throws InputError, naming `source`, if a SNP lies beyond the end of its chromosome in this build.
void require_positions_fit(std::span<const Variant> variants, std::string_view build,
                           const std::filesystem::path& source);

}  // namespace interloci
