#include "core/genotype/chromosome_names.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>
#include <tuple>

#include "core/base/text.h"

namespace interloci {
namespace {

constexpr std::array<std::string_view, 4> after_autosomes{"X", "Y", "XY", "MT"};

/// A class of names, a place within it, and the text by which the rest is ordered.
std::tuple<int, std::ptrdiff_t, std::string> chromosome_rank(std::string_view name) {
    constexpr std::array<std::string_view, 6> lettered{"X", "Y", "XY", "Z", "W", "MT"};
    std::string canonical = canonical_chromosome(name);
    if (const int numeral = roman_chromosome_number(name); numeral > 0) {
        return {1, numeral, ""};
    }
    if (canonical == "0") {
        return {3, 0, ""};
    }
    if (canonical.find_first_of("0123456789") == 0) {
        return {0, 0, canonical};
    }
    return {2, std::ranges::find(lettered, canonical) - lettered.begin(), canonical};
}

/// X, Y, XY and MT count on from the last autosome.
std::optional<std::int64_t> place_in_range(const std::string& canonical, std::int64_t last_autosome) {
    const auto* const named = std::ranges::find(after_autosomes, canonical);
    return named == after_autosomes.end() ? parse_integer(canonical)
                                          : last_autosome + 1 + (named - after_autosomes.begin());
}

}  // namespace

std::vector<std::string> chromosome_names(std::span<const Variant> variants) {
    std::vector<std::string> names;
    for (ChromosomeSnps& chromosome : group_by_chromosome(variants)) {
        names.push_back(std::move(chromosome.name));
    }
    return names;
}

ChromosomeNaming::ChromosomeNaming(std::span<const std::string> names) {
    constexpr int ten = 10;
    bool has_x = false;
    for (const std::string& name : names) {
        const std::string canonical = canonical_chromosome(name);
        if (const auto number = parse_integer(canonical); number > 0) {
            numbers.push_back(*number);
            x_is_ten = x_is_ten || roman_chromosome_number(name) > ten / 2;
        }
        has_x = has_x || canonical == "X";
        names_sex_chromosome = names_sex_chromosome || canonical == "Z";
    }
    x_is_ten = x_is_ten && has_x;
    if (x_is_ten) {
        numbers.push_back(ten);
    }
    names_sex_chromosome = names_sex_chromosome || (has_x && !x_is_ten);
    std::ranges::sort(numbers);
    numbers.erase(std::ranges::unique(numbers).begin(), numbers.end());
}

bool ChromosomeNaming::has_number(std::int64_t number) const {
    return std::ranges::binary_search(numbers, number);
}

bool chromosome_before(std::string_view a, std::string_view b) {
    const auto [class_a, place_a, text_a] = chromosome_rank(a);
    const auto [class_b, place_b, text_b] = chromosome_rank(b);
    return std::tuple(class_a, place_a, strverscmp(text_a.c_str(), text_b.c_str()), a) <
           std::tuple(class_b, place_b, 0, b);
}

std::vector<std::string> expand_chromosomes(std::span<const std::string> items, const ChromosomeSet& set,
                                            std::int64_t last_autosome) {
    constexpr std::int64_t longest_range = 10'000;
    std::vector<std::string> names;
    for (const std::string& item : items) {
        const std::vector<std::string_view> ends = split(item, '-');
        // A code such as 23 stays a number here, so that 1-29 is not cut short at it.
        const auto end_of = [&](std::string_view end) {
            return parse_integer(canonical_chromosome(end)) ? canonical_chromosome(end) : set.canonical(end);
        };
        const std::string last_name = end_of(ends.back());
        const auto first = place_in_range(end_of(ends.front()), last_autosome);
        const auto last = place_in_range(last_name, last_autosome);
        if (ends.size() != 2 || !first || !last || *first > *last || *last > longest_range) {
            names.push_back(set.canonical(item));
            continue;
        }
        for (std::int64_t place = *first; place <= *last; ++place) {
            const bool is_named = place > last_autosome && !parse_integer(last_name);
            names.push_back(is_named ? std::string(after_autosomes.at(place - last_autosome - 1))
                                     : set.canonical(std::to_string(place)));
        }
    }
    return names;
}

}  // namespace interloci
