#include "core/loading/snp_catalogue.h"

#include <algorithm>
#include <cmath>
#include <iterator>
#include <optional>
#include <unordered_map>

#include "core/base/atomic_file.h"
#include "core/base/checksum.h"
#include "core/base/input_file.h"
#include "core/base/text.h"

namespace interloci {
namespace {

/// Takes the unit off the end of `position`, and returns its base pairs; nothing if there is none.
std::optional<double> take_unit(std::string& position) {
    for (const auto& [unit, base_pairs] : {std::pair{"bp", 1.0}, {"kb", 1e3}, {"mb", 1e6}, {"cm", 1e6}}) {
        if (position.ends_with(unit)) {
            position.resize(position.size() - 2);
            return base_pairs;
        }
    }
    return std::nullopt;
}

std::optional<Region> parse_region(std::string_view word) {
    constexpr double farthest = 1e15;
    const std::size_t colon = word.find(':');
    const std::size_t dash = word.find('-', colon);
    if (dash == std::string_view::npos) {
        return std::nullopt;
    }
    std::string first = to_lower(word.substr(colon + 1, dash - colon - 1));
    std::string last = to_lower(word.substr(dash + 1));
    std::erase(first, ',');
    std::erase(last, ',');
    const std::optional<double> first_unit = take_unit(first);
    const double last_unit = take_unit(last).value_or(first_unit.value_or(1));
    const double start = parse_number(first).value_or(-1) * first_unit.value_or(last_unit);
    const double end = parse_number(last).value_or(-1) * last_unit;
    if (start >= 0 && start <= end && end <= farthest) {
        return Region{std::string(word.substr(0, colon)), std::llround(start), std::llround(end), {}, {}};
    }
    return std::nullopt;
}

/// A comma or a semicolon separates names, except among the digits of a region and within a SNP's ID.
std::vector<std::string> words_of(std::string_view names,
                                  const std::unordered_map<std::string_view, Index>& by_id) {
    std::string spaced(names);
    std::ranges::replace_if(
        spaced, [](char letter) { return std::string_view("\t\r\n").find(letter) != std::string_view::npos; },
        ' ');
    std::vector<std::string> words;
    for (const std::string_view phrase : split(spaced, ' ')) {
        for (const std::string_view part :
             by_id.contains(phrase) ? std::vector{phrase} : split(phrase, ';')) {
            std::ranges::transform(parse_region(part) ? std::vector{part} : split(part, ','),
                                   std::back_inserter(words),
                                   [](std::string_view word) { return std::string(word); });
        }
    }
    std::erase(words, "");
    return words;
}

std::vector<Region> regions_named(const std::string& word, const GeneTable* genes) {
    if (const std::optional<Region> region = parse_region(word)) {
        return {*region};
    }
    if (const std::optional<Region> position = parse_region(word + '-' + word.substr(word.find(':') + 1))) {
        return {*position};
    }
    std::vector<Region> regions = genes != nullptr ? genes->find(word) : std::vector<Region>();
    for (Region& gene : regions) {
        gene.start -= gene_flank;
        gene.end += gene_flank;
    }
    return regions;
}

}  // namespace

bool is_region(std::string_view word) {
    return parse_region(word).has_value();
}

NamedSnps find_named_snps(std::string_view names, const SnpCatalogue& catalogue) {
    const std::vector<Variant>& variants = catalogue.variants;
    std::unordered_map<std::string_view, Index> by_id;
    std::unordered_map<std::string, std::vector<Index>> placed;
    for (const ChromosomeSnps& chromosome : group_by_chromosome(variants)) {
        std::vector<Index>& own = placed[catalogue.chromosomes.sequence(chromosome.name)];
        for (const Index snp : chromosome.snps) {
            by_id.emplace(variants[snp].id, snp);
            if (variants[snp].pos > 0) {
                own.push_back(snp);
            }
        }
    }
    NamedSnps found;
    std::vector<bool> is_named(variants.size());
    for (const std::string& word : words_of(names, by_id)) {
        if (const auto snp = by_id.find(word); snp != by_id.end()) {
            is_named[snp->second] = true;
            continue;
        }
        const std::vector<Region> regions = regions_named(word, catalogue.genes.get());
        bool holds_any = false;
        for (const Region& region : regions) {
            for (const Index snp : placed[catalogue.chromosomes.sequence(region.chrom)]) {
                if (variants[snp].pos >= region.start && variants[snp].pos <= region.end) {
                    is_named[snp] = true;
                    holds_any = true;
                }
            }
        }
        if (!holds_any) {
            (regions.empty() ? found.unknown : found.without_snps).push_back(word);
        }
    }
    for (std::size_t snp = 0; snp < variants.size(); ++snp) {
        if (is_named[snp]) {
            found.snps.push_back(variants[snp].id);
            found.places.push_back(static_cast<Index>(snp));
        }
    }
    return found;
}

std::filesystem::path save_list(const std::filesystem::path& folder, std::string_view stem,
                                std::string_view text) {
    Checksum checksum;
    checksum.add(std::as_bytes(std::span(text)));
    std::filesystem::path path = folder / (std::string(stem) + '-' + checksum.digest() + ".txt");
    while (std::filesystem::exists(path) && read_file(path) != text) {
        path.replace_extension("new.txt");  // The user has edited that one.
    }
    make_folder(folder);
    write_file_atomically(path, text);
    return path;
}

}  // namespace interloci
