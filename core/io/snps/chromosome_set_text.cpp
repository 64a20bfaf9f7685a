#include "core/io/snps/chromosome_set_text.h"

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "core/base/text.h"

namespace interloci {
namespace {

/// The count is negative for a haploid species.
std::optional<ChromosomeSet> set_of_count(std::int64_t count, const std::vector<std::string>& absent) {
    constexpr std::int64_t most = 1000;
    if (count == 0 || count > most || count < -most) {
        return std::nullopt;
    }
    return count > 0 ? ChromosomeSet::numbered(static_cast<int>(count), absent)
                     : ChromosomeSet{.autosomes = static_cast<int>(-count), .is_haploid = true};
}

}  // namespace

std::optional<ChromosomeSet> parse_chromosome_set(std::string_view words) {
    std::string text = to_lower(words);
    static const std::map<std::string, std::string> species{{"human", "22"},
                                                            {"cow", "29 no-xy"},
                                                            {"dog", "38"},
                                                            {"horse", "31 no-xy no-mt"},
                                                            {"mouse", "19 no-xy no-mt"},
                                                            {"rice", "-12"},
                                                            {"sheep", "26 no-xy no-mt"}};
    if (const auto named = species.find(text); named != species.end()) {
        text = named->second;
    }
    std::ranges::replace(text, ',', ' ');
    std::vector<std::string_view> parts = split(text, ' ');
    std::erase(parts, "");
    const std::int64_t count = parts.empty() ? 0 : parse_integer(parts.front()).value_or(0);
    std::vector<std::string> absent;
    for (std::size_t place = 1; place < parts.size(); ++place) {
        const std::string_view word = parts[place];
        if (count < 0 || (word != "no-x" && word != "no-y" && word != "no-xy" && word != "no-mt")) {
            return std::nullopt;
        }
        absent.push_back(canonical_chromosome(word.substr(word.find('-') + 1)));
    }
    return set_of_count(count, absent);
}

std::optional<ChromosomeSet> declared_chromosome_set(std::string_view header) {
    constexpr std::string_view opening = "##chrSet=<";
    const std::size_t start = header.find(opening);
    if (start == std::string_view::npos) {
        return std::nullopt;
    }
    header.remove_prefix(start + opening.size());
    std::int64_t count = 0;
    std::vector<std::string> absent{"X", "Y", "XY", "MT"};
    for (const std::string_view field : split(header.substr(0, header.find('>')), ',')) {
        const std::int64_t value =
            std::max<std::int64_t>(parse_integer(field.substr(field.find('=') + 1)).value_or(0), 0);
        if (field.starts_with("autosomePairCt=")) {
            count = value;
        } else if (field.starts_with("haploidAutosomeCt=")) {
            count = -value;
        } else {
            std::erase(absent, canonical_chromosome(field));
        }
    }
    return set_of_count(count, absent);
}

}  // namespace interloci
