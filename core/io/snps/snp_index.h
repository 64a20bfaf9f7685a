#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/genotype/variant.h"

namespace interloci {

/// Finds SNPs by their IDs as a user's file spells them. An ID that the genotypes repeat names all its SNPs.
class SnpIndex {
public:
    explicit SnpIndex(std::span<const Variant> variants);

    bool has(std::string_view entry) const;

    /// The SNPs spelled exactly so, or else those that differ in letter case alone.
    std::vector<Index> find(std::string_view entry) const;

private:
    /// A SNP under its ID, or under that without its repeat mark.
    struct Entry {
        std::uint32_t hash = 0;  ///< Of the name in lower case.
        Index snp = 0;
    };

    /// In file order.
    std::vector<Index> in_any_case(std::string_view id) const;

    std::span<const Variant> variants_;
    /// A hash table in two arrays. A map would allocate for each of millions of SNPs.
    std::vector<Entry> entries_;  ///< By bucket.
    std::vector<Index> bucket_starts_;
};

}  // namespace interloci
