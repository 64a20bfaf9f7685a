#pragma once

#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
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
    std::span<const Variant> variants_;
    std::unordered_map<std::string, std::vector<Index>> by_lower_id_;
};

}  // namespace interloci
