#pragma once

#include <utility>
#include <vector>

#include "core/marginal/cleared_calls.h"
#include "core/work/work_units.h"

namespace interloci {

/// Two samples, the later one first.
using SamplePair = std::pair<Index, Index>;

/// How many SNPs to seek relatives with. Comparing all samples at 4,096 may take a few seconds. Beyond that
/// 1,024 do, which still show the second degree, and fewer or none where that would take longer than the
/// scan.
std::size_t markers_for_relatives(const GenotypeMatrix& genotypes, std::size_t focal_snps,
                                  std::size_t partners);

struct RelativeSearch {
    std::vector<Index> samples;  ///< Those to compare, ascending.
    std::vector<Index> markers;  ///< The SNPs to compare them at.
    float least_correlation = 0;
};

/// The pairs of samples that are alike far beyond chance, given the basis of the covariates: by five standard
/// deviations of the usual pair. They come in the order of their later sample, which has at most 64.
std::vector<SamplePair> find_related_samples(const GenotypeMatrix& genotypes, const FloatMatrix& basis,
                                             const RelativeSearch& search, const KernelSet& kernels,
                                             UnitRunner& runner);

}  // namespace interloci
