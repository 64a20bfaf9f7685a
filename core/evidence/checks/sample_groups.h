#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/genotype/dataset.h"

// Groups of samples whose calls may share a fault. Such a fault gives them unusual calls at several SNPs at
// once, and if their trait is unusual too, any two of those SNPs seem to interact.
namespace interloci {

struct SampleGroup {
    enum class Cause {
        Alike,    ///< They have the same unusual calls at several unlinked SNPs.
        PoorDna,  ///< They have many missing calls, or too many or too few heterozygous ones.
        Batch,    ///< Their batch has other calls than the rest.
    };

    Cause cause = Cause::Alike;
    std::vector<Index> samples;  ///< Ascending.
    std::string batch{};
};

/// No group is a larger share of the samples. More would be a population, and not a fault.
inline constexpr double largest_group_share = 0.25;

/// The samples that are far from the rest in heterozygosity or in missing calls.
SampleGroup poor_dna_group(const GenotypeMatrix& genotypes);

/// Asks whether the samples of `seed` differ from those of `others` at several of `snps`. If so, it fits two
/// latent classes to those SNPs (Goodman 1974), and returns the smaller. Otherwise the group is empty.
SampleGroup group_alike_to(const Cohort& cohort, std::span<const Index> snps, std::span<const Index> seed,
                           std::span<const Index> others);

/// The batches whose calls at one of these SNPs differ from those of other samples of the same status, the
/// most deviant first.
std::vector<SampleGroup> deviant_batches(const Cohort& cohort, std::span<const Index> snps,
                                         std::span<const Sample> samples);

}  // namespace interloci
