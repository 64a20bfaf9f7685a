#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/base/estimate.h"
#include "core/genotype/dataset.h"
#include "core/work/work_units.h"

namespace interloci {

/// The leading eigenvectors of the genomic relationship matrix, as PLINK's --pca defines it (Price et al.
/// 2006).
struct PrincipalComponents {
    /// PC1, PC2 and so on. Each has length 1, and its entry farthest from 0 is positive.
    std::vector<Covariate> components;
    std::vector<double> eigenvalues;
    double total_variance = 0;  ///< The sum of all eigenvalues.
    std::size_t snps = 0;       ///< How many they come from.
    int passes = 0;             ///< Over those SNPs' calls.
};

/// From the SNPs that ancestry_snps picks, of up to 100,000. There are fewer than `count` only where the
/// calls have no more dimensions. The result is the same on every run, whatever the number of threads.
PrincipalComponents principal_components(const GenotypeMatrix& genotypes, std::span<const Variant> variants,
                                         std::size_t count, UnitRunner& runner);

/// The same from the SNPs given, each of which must have both alleles.
PrincipalComponents principal_components_of(const GenotypeMatrix& genotypes, std::span<const Index> snps,
                                            std::size_t count, UnitRunner& runner);

/// Estimates only the memory, for components of up to `most_snps`.
Estimate estimate_principal_components(const GenotypeMatrix& genotypes, std::size_t most_snps,
                                       std::size_t count, std::size_t workers);

}  // namespace interloci
