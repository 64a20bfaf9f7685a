#include "core/qc/chromosome_inference.h"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

#include "core/base/text.h"
#include "core/genotype/chromosome_names.h"
#include "core/qc/sex_linkage.h"

namespace interloci {
namespace {

/// The numbered chromosomes that have SNPs.
using NumberedPatterns = std::map<std::int64_t, CallPattern>;

constexpr int last_human_autosome = 22;

bool shows_any(const NumberedPatterns& patterns, std::int64_t number,
               std::initializer_list<CallPattern> wanted) {
    const auto found = patterns.find(number);
    return found != patterns.end() && std::ranges::count(wanted, found->second) > 0;
}

/// PLINK's human codes are so common that slight evidence is enough, unless 24 is plainly no Y.
bool has_human_codes(const NumberedPatterns& patterns, const ChromosomeNaming& naming) {
    using enum CallPattern;
    constexpr int x = last_human_autosome + 1;
    if (naming.highest_number() > last_human_autosome + codes_after_autosomes ||
        shows_any(patterns, x + 1, {Diploid, X, Z})) {
        return false;
    }
    const bool may_be_x = !naming.names_sex_chromosome || !patterns.contains(x);
    return shows_any(patterns, x, {X, LikeX, Hemizygous}) ||
           (may_be_x &&
            (shows_any(patterns, x + 1, {Y, Hemizygous}) || shows_any(patterns, x + 3, {Hemizygous})));
}

/// An X or Z among the last numbers, and what the calls show of those after it.
ChromosomeSet set_from_last_numbers(const NumberedPatterns& patterns, std::span<const std::int64_t> numbers) {
    using enum CallPattern;
    const auto last = numbers.last(std::min<std::size_t>(numbers.size(), codes_after_autosomes));
    auto x =
        std::ranges::find_if(last, [&](std::int64_t number) { return shows_any(patterns, number, {X, Z}); });
    if (x == last.end()) {
        x = std::ranges::find_if(last, [&](std::int64_t number) {
            return number > numbers.front() && shows_any(patterns, number, {Hemizygous});
        });
    }
    constexpr std::int64_t most_autosomes = 1000;
    if (x == last.end() || *x > most_autosomes) {
        return {};
    }
    ChromosomeSet set{.autosomes = static_cast<int>(*x - 1)};
    const bool is_z = shows_any(patterns, *x, {Z});
    set.aliases.emplace(std::to_string(*x), is_z ? "Z" : "X");
    for (std::int64_t number = *x + 1; number < *x + codes_after_autosomes; ++number) {
        if (shows_any(patterns, number, {Y, W}) ||
            (number == *x + 1 && shows_any(patterns, number, {Hemizygous}))) {
            set.aliases.emplace(std::to_string(number), is_z ? "W" : "Y");
        } else if (shows_any(patterns, number, {Hemizygous})) {
            set.aliases.emplace(std::to_string(number), "MT");
        }
    }
    return set;
}

std::optional<Inheritance> inheritance_shown_by(CallPattern pattern) {
    switch (pattern) {
        case CallPattern::X:
            return Inheritance::X;
        case CallPattern::Z:
            return Inheritance::Z;
        case CallPattern::Y:
            return Inheritance::Y;
        case CallPattern::W:
            return Inheritance::W;
        default:
            return std::nullopt;
    }
}

/// Adds what the file said by writing calls as haploid.
CallPattern with_written_ploidy(CallPattern pattern, std::optional<Inheritance> written,
                                bool others_are_diploid) {
    if (!written || inheritance_shown_by(pattern)) {
        return pattern;
    }
    if (written == Inheritance::X) {
        return CallPattern::X;
    }
    return others_are_diploid ? CallPattern::Hemizygous : CallPattern::Undecided;
}

}  // namespace

ChromosomeSet infer_chromosome_set(Dataset& dataset) {
    const std::vector<ChromosomeSnps> chromosomes = group_by_chromosome(dataset.variants);
    const ChromosomeNaming naming(chromosome_names(dataset.variants));
    const std::vector<CallPattern> patterns = call_patterns(dataset, chromosomes);
    const bool has_diploid = std::ranges::count(patterns, CallPattern::Diploid) > 0;
    NumberedPatterns numbered;
    for (std::size_t place = 0; place < chromosomes.size(); ++place) {
        const ChromosomeSnps& chromosome = chromosomes[place];
        const CallPattern pattern = with_written_ploidy(
            patterns[place], dataset.variants[chromosome.snps.front()].inheritance, has_diploid);
        const auto number = parse_integer(canonical_chromosome(chromosome.name));
        if (number) {
            numbered.emplace(*number, pattern);
        }
        // A chance pattern on one of many numbered autosomes must not count.
        const bool is_candidate =
            !number ||
            naming.numbers.end() - std::ranges::lower_bound(naming.numbers, *number) <= codes_after_autosomes;
        if (const auto shown = inheritance_shown_by(pattern); shown && is_candidate) {
            for (const Index snp : chromosome.snps) {
                dataset.variants[snp].inheritance = shown;
            }
        }
    }
    if (naming.x_is_ten) {
        return {.aliases = {{"X", "10"}}};
    }
    if (has_human_codes(numbered, naming)) {
        return ChromosomeSet::human();
    }
    if (!naming.names_sex_chromosome) {
        return set_from_last_numbers(numbered, naming.numbers);
    }
    // Where no SNP has such a number, --chr and a gene file may still use PLINK's codes.
    return naming.highest_number() <= last_human_autosome
               ? ChromosomeSet{.aliases = ChromosomeSet::human().aliases}
               : ChromosomeSet();
}

void apply_chromosome_set(ChromosomeSet set, Dataset& dataset) {
    for (const ChromosomeSnps& chromosome : group_by_chromosome(dataset.variants)) {
        const Inheritance kind = set.inheritance(chromosome.name);
        const bool is_pseudoautosomal = set.canonical(chromosome.name) == "XY";
        for (const Index snp : chromosome.snps) {
            std::optional<Inheritance>& own = dataset.variants[snp].inheritance;
            own = kind == Inheritance::Autosomal && !is_pseudoautosomal ? own.value_or(kind) : kind;
        }
    }
    dataset.chromosome_set = std::move(set);
}

}  // namespace interloci
