#pragma once

#include <span>

#include "core/genotype/genotype_matrix.h"
#include "core/qc/inheritance.h"

namespace interloci {

enum class Cross {
    None,
    /// Markers segregate 1:1 into one homozygote and the heterozygote. In a full-sib family of outbred
    /// parents only some of them do.
    Backcross,
    /// Both alleles are about equally common: an F2, recombinant inbred lines, doubled haploids or haploid
    /// segregants.
    Intercross,
};

/// Recognises the offspring of two parents by the Mendelian ratios of most of their common autosomal markers.
Cross recognise_cross(const GenotypeMatrix& genotypes, std::span<const Inheritance> kinds);

}  // namespace interloci
