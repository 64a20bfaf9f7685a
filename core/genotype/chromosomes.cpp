#include "core/genotype/chromosomes.h"

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/text.h"
#include "core/genotype/accessions.h"

namespace interloci {
namespace {

std::string_view without_chr(std::string_view name) {
    const bool has_prefix =
        name.size() > 3 && to_lower(name.substr(0, 3)) == "chr" && to_lower(name.substr(3, 1)) != "o";
    return has_prefix ? name.substr(3) : name;
}

}  // namespace

int roman_chromosome_number(std::string_view name) {
    constexpr std::array<std::string_view, 10> units{"",  "i",  "ii",  "iii",  "iv",
                                                     "v", "vi", "vii", "viii", "ix"};
    const std::string lower = to_lower(without_chr(name));
    const std::size_t tens = std::min(lower.find_first_not_of('x'), lower.size());
    const auto* const unit = std::ranges::find(units, std::string_view(lower).substr(tens));
    return tens > 3 || unit == units.end()
               ? 0
               : static_cast<int>(10 * tens) + static_cast<int>(unit - units.begin());
}

std::string canonical_chromosome(std::string_view name) {
    using Spelling = std::pair<std::string_view, std::string_view>;
    static constexpr std::array<Spelling, 16> spellings{{{"x", "X"},
                                                         {"y", "Y"},
                                                         {"z", "Z"},
                                                         {"w", "W"},
                                                         {"xy", "XY"},
                                                         {"par1", "XY"},
                                                         {"par2", "XY"},
                                                         {"m", "MT"},
                                                         {"mt", "MT"},
                                                         {"mito", "MT"},
                                                         {"mtdna", "MT"},
                                                         {"mitochondria", "MT"},
                                                         {"mitochondrion_genome", "MT"},
                                                         {"pt", "Pt"},
                                                         {"pltd", "Pt"},
                                                         {"chloroplast", "Pt"}}};
    name = without_chr(name);
    if (const auto number = parse_integer(name)) {
        return std::to_string(*number);
    }
    const std::string lower = to_lower(name);
    if (const auto* const known = std::ranges::find(spellings, std::string_view(lower), &Spelling::first);
        known != spellings.end()) {
        return std::string(known->second);
    }
    const int numeral = roman_chromosome_number(name);
    return numeral > 0 ? std::to_string(numeral) : chromosome_of_accession(name).value_or(std::string(name));
}

Inheritance inheritance_by_name(std::string_view name) {
    using Named = std::pair<std::string_view, Inheritance>;
    static constexpr std::array<Named, 6> named{{{"X", Inheritance::X},
                                                 {"Y", Inheritance::Y},
                                                 {"Z", Inheritance::Z},
                                                 {"W", Inheritance::W},
                                                 {"MT", Inheritance::Mitochondrial},
                                                 {"Pt", Inheritance::Mitochondrial}}};
    const std::string canonical = canonical_chromosome(name);
    const auto* const found = std::ranges::find(named, std::string_view(canonical), &Named::first);
    return found == named.end() ? Inheritance::Autosomal : found->second;
}

ChromosomeSet ChromosomeSet::numbered(int autosomes, const std::vector<std::string>& absent) {
    ChromosomeSet set{.autosomes = autosomes};
    int number = autosomes;
    for (const char* name : {"X", "Y", "XY", "MT"}) {
        ++number;
        if (std::ranges::count(absent, name) == 0) {
            set.aliases.emplace(std::to_string(number), name);
        }
    }
    return set;
}

std::string ChromosomeSet::canonical(std::string_view name) const {
    std::string spelling = canonical_chromosome(name);
    const auto alias = aliases.find(spelling);
    return alias == aliases.end() ? spelling : alias->second;
}

std::string ChromosomeSet::sequence(std::string_view name) const {
    std::string own = canonical(name);
    return own == "XY" ? "X" : own;
}

Inheritance ChromosomeSet::inheritance(std::string_view name) const {
    const Inheritance kind = inheritance_by_name(canonical(name));
    return is_haploid && kind != Inheritance::Mitochondrial ? Inheritance::Haploid : kind;
}

}  // namespace interloci
