#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/genotype/dataset.h"

namespace interloci {

/// What a chromosome's calls show of its inheritance. Heterozygosity is judged against that of the same
/// samples on the other chromosomes, so inbred lines and crosses show no false sex linkage.
enum class CallPattern : std::uint8_t {
    Undecided,
    Diploid,
    X,  ///< Males have almost no heterozygous calls, and females do; or the samples fall into two such
        ///< groups.
    Z,  ///< The same with the sexes exchanged.
    Y,  ///< Only males have calls.
    W,
    Hemizygous,  ///< Nobody is heterozygous, at many SNPs: MT, Y, or the X of a study of males.
    LikeX,       ///< Heterozygotes are too few, as on X, but in too few calls to rule out other causes.
};

/// How many of the highest numbers may be codes: for X, Y, XY and MT.
inline constexpr int codes_after_autosomes = 4;

/// One for each chromosome, from a sample of its SNPs. Of very many scaffolds only the largest are examined,
/// and a lower number may be given another's pattern.
std::vector<CallPattern> call_patterns(const Dataset& dataset, std::span<const ChromosomeSnps> chromosomes);

}  // namespace interloci
