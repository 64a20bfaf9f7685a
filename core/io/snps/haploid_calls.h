#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "core/genotype/dataset.h"

namespace interloci {

/// Keeps count of the calls that a file writes as haploid, which the genotype matrix holds as homozygous.
class HaploidCalls {
public:
    /// One SNP's calls, and the samples whose call is haploid and not missing.
    void add(const std::string& chromosome, std::span<const std::uint8_t> calls,
             std::span<const Index> haploid);

    /// A chromosome whose calls are all haploid is marked so. One that is haploid throughout in some samples
    /// and diploid in others is marked as X, and tells each sample's ploidy. Scattered haploid calls, as in
    /// deletions, mark nothing.
    void mark(std::span<Variant> variants, std::span<Sample> samples) const;

private:
    struct Tally {
        std::vector<std::size_t> by_sample;
        std::size_t haploid = 0;
        std::size_t called = 0;  ///< At the SNPs that have a haploid call.
    };

    std::map<std::string, Tally> tallies_;
};

}  // namespace interloci
