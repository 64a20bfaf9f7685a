#pragma once

#include <optional>
#include <string_view>

#include "core/genotype/chromosomes.h"

// The two ways in which PLINK writes a chromosome set. Both parsers give nothing for any other text.
namespace interloci {

/// The words after --chr-set: "29 no-xy", "-12" for a haploid species, or one of PLINK's species, such as
/// "cow".
std::optional<ChromosomeSet> parse_chromosome_set(std::string_view words);

/// From the header of a VCF or .pvar, which may hold a line such as
/// "##chrSet=<ID=1,autosomePairCt=26,X,Y>".
std::optional<ChromosomeSet> declared_chromosome_set(std::string_view header);

}  // namespace interloci
