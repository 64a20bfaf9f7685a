#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "core/base/estimate.h"
#include "core/genotype/dataset.h"
#include "core/work/work_units.h"

// Kinship by the KING-robust estimator, which mixed ancestry does not inflate: Manichaikul et al. (2010),
// "Robust relationship inference in genome-wide association studies".
namespace interloci {

/// The kinship that parts relatives of the second degree from those of the third.
inline constexpr double related_kinship = 0.0884;

inline constexpr std::size_t most_kinship_snps = 16'384;

struct RelatedPair {
    Index first = 0;
    Index second = 0;  ///< Later in the file.
    long snps = 0;     ///< Called in both.
    double kinship = 0;
    double ibs0 = 0;  ///< The share of those SNPs at which the two have no allele in common.

    /// "duplicate" (or identical twins), "parent-child", "siblings", "first-degree" where too few SNPs tell
    /// those two apart, or "second-degree".
    std::string relation() const;

    /// The closer pair first, ties in file order.
    bool operator<(const RelatedPair& other) const;
};

struct Relatedness {
    static constexpr std::size_t most_pairs = 1'000'000;

    /// A sentence, if the data do not allow the search.
    Message why_unknown;
    std::size_t snps = 0;
    /// related_kinship, or more where with so few SNPs unrelated pairs would reach that by chance.
    double threshold = related_kinship;
    std::vector<RelatedPair> pairs{};  ///< The closest first.
};

/// Compares all pairs of samples, at up to `most_kinship_snps` of the SNPs that ancestry_snps picks.
Relatedness find_relatives(const GenotypeMatrix& genotypes, std::span<const Variant> variants,
                           UnitRunner& runner);

/// The same at the SNPs given.
Relatedness find_relatives_at(const GenotypeMatrix& genotypes, std::vector<Index> snps, UnitRunner& runner);

/// The number of pairs, and the memory.
Estimate estimate_relatives(const GenotypeMatrix& genotypes);

/// The samples that are left, ascending, once one of each pair is removed. The choice is greedy: samples
/// that are not `wanted` go first, and then whichever has the most relatives left.
std::vector<Index> unrelated_samples(std::span<const RelatedPair> pairs, const std::vector<bool>& wanted);

}  // namespace interloci
