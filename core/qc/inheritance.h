#pragma once

#include <span>
#include <vector>

#include "core/genotype/dataset.h"

namespace interloci {

/// One for each SNP.
std::vector<Inheritance> inheritance_of(std::span<const Variant> variants);

/// Whether both sexes carry it alike, in the nucleus: such SNPs serve for kinship and ancestry.
constexpr bool is_autosomal(Inheritance kind) {
    return kind == Inheritance::Autosomal || kind == Inheritance::Haploid;
}

constexpr bool is_sex_linked(Inheritance kind) {
    return !is_autosomal(kind) && kind != Inheritance::Mitochondrial;
}

/// How many copies the sample has of such a chromosome. Calls that a file writes as haploid outrank the
/// sample's sex. It is Unknown only on a sex chromosome. Hardy-Weinberg tests take Diploid samples alone.
Ploidy ploidy_of(const Sample& sample, Inheritance kind);

}  // namespace interloci
