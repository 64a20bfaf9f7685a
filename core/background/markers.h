#pragma once

#include <span>
#include <vector>

#include "core/genotype/dataset.h"

namespace interloci {

inline constexpr std::size_t most_background_markers = 20'000;

/// The SNPs from which relationships are estimated: evenly spaced ones with a minor allele
/// frequency of 0.01 or more. They are autosomal, unless there is no such SNP.
std::vector<Index> background_markers(const GenotypeMatrix& genotypes, std::span<const Variant> variants);

/// For each SNP, from 0, the part of the genome that is left out of the background for its own test: its
/// chromosome. A single chromosome is cut into ten stretches, and more than 40 are pooled into 24 parts.
std::vector<int> genome_parts(std::span<const Variant> variants);

/// A SNP's allele counts less their mean, with 0 for a missing call.
std::vector<double> centred_calls(const GenotypeMatrix& genotypes, Index snp);

}  // namespace interloci
