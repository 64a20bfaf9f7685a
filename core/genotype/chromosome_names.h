#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/genotype/variant.h"

// Lists of chromosomes' names: their order, their ranges, and what they show when taken together.
namespace interloci {

/// Each name once, in the order of its first SNP.
std::vector<std::string> chromosome_names(std::span<const Variant> variants);

/// What the names of one file show.
struct ChromosomeNaming {
    explicit ChromosomeNaming(std::span<const std::string> names);

    bool has_number(std::int64_t number) const;
    /// 0 if there is none.
    std::int64_t highest_number() const { return numbers.empty() ? 0 : numbers.back(); }

    std::vector<std::int64_t> numbers;  ///< Ascending, with Roman numerals, and without 0.
    /// X stands among Roman numerals that go past V, as in yeast. In C. elegans they do not.
    bool x_is_ten = false;
    bool names_sex_chromosome = false;  ///< X or Z.
};

/// Numbers by value, with 1A after 1; Roman numerals and X by value; Y, XY, Z, W and MT; other names; and
/// unplaced SNPs last.
bool chromosome_before(std::string_view a, std::string_view b);

/// The canonical names of the chromosomes in a list whose items are names or ranges, such as 1-5, I-IV or
/// 21-X. A range that ends at X, Y, XY or MT takes in the numbers up to `last_autosome`.
std::vector<std::string> expand_chromosomes(std::span<const std::string> items, const ChromosomeSet& set,
                                            std::int64_t last_autosome);

}  // namespace interloci
