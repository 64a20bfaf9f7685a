#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

// What chromosomes' names mean.
namespace interloci {

/// The pseudoautosomal regions and unplaced SNPs count as autosomal. Haploid is an autosome of which every
/// sample has one copy. Z and W are the X and Y of species whose females have one of each. Mitochondrial
/// includes plastids.
enum class Inheritance : std::uint8_t { Autosomal, Haploid, X, Y, Z, W, Mitochondrial };

/// One spelling for all of a chromosome's, whatever the species: "1" for chr01, I and NC_000067.6, "MT" for
/// chrM, and "XY" for PAR1. A number stays a number; ChromosomeSet knows if it is a code for X.
std::string canonical_chromosome(std::string_view name);

/// The value of a Roman numeral from I to XXXIX, with or without "chr"; otherwise 0.
int roman_chromosome_number(std::string_view name);

/// What the name alone says. Every number is autosomal.
Inheritance inheritance_by_name(std::string_view name);

/// A species' chromosomes, as a dataset names them.
struct ChromosomeSet {
    int autosomes = 0;  ///< 0 when unknown.
    bool is_haploid = false;
    /// Names that stand for another: "30" for "X" in cattle, or "X" for "10" among Roman numerals.
    std::map<std::string, std::string> aliases{};

    /// PLINK's numbering, in which X, Y, XY and MT follow the autosomes. Those `absent` get no number.
    static ChromosomeSet numbered(int autosomes, const std::vector<std::string>& absent = {});
    static ChromosomeSet human() { return numbered(22); }

    /// The name under which to compare chromosomes.
    std::string canonical(std::string_view name) const;
    /// The same, but X for the pseudoautosomal regions, whose positions, genes and bands are those of X.
    std::string sequence(std::string_view name) const;
    Inheritance inheritance(std::string_view name) const;

    bool operator==(const ChromosomeSet&) const = default;
};

}  // namespace interloci
