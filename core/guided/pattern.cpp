#include "core/guided/pattern.h"

#include <algorithm>
#include <cmath>

namespace interloci::guided {
namespace {

using Word = GenotypeMatrix::Word;

/// Calls `visit(sample, call)` in sample order.
template <class Visit>
void for_each_call(const GenotypeMatrix& genotypes, Index snp, const Visit& visit) {
    std::size_t sample = 0;
    for (Word calls : genotypes.row(snp)) {
        const std::size_t end = std::min(sample + GenotypeMatrix::calls_per_word, genotypes.sample_count());
        for (; sample < end; ++sample, calls >>= 2) {
            visit(sample, calls & 3);
        }
    }
}

}  // namespace

std::string form_name(Form form) {
    return form == Form::Table ? "table" : form == Form::AllOf ? "all-of" : "parity";
}

std::span<const std::uint32_t> genotype_choices(Form form) {
    static constexpr std::array<std::uint32_t, 7> choices{0, 0b001, 0b010, 0b100, 0b110, 0b101, 0b011};
    return form == Form::Table ? std::span(choices).first(1)
                               : std::span(choices).subspan(1, form == Form::Parity ? 3 : 6);
}

bool Pattern::has(Index snp) const {
    return std::ranges::find(terms(), snp, &Term::snp) != terms().end();
}

Pattern Pattern::with(Term term) const {
    Pattern larger = *this;
    std::size_t place = larger.order_++;
    for (; place > 0 && term < terms_.at(place - 1); --place) {
        larger.terms_.at(place) = terms_[place - 1];
    }
    larger.terms_.at(place) = term;
    return larger;
}

Pattern Pattern::without(std::size_t member) const {
    Pattern smaller(form_);
    for (std::size_t place = 0; place < order_; ++place) {
        if (place != member) {
            smaller.terms_.at(smaller.order_++) = terms_[place];
        }
    }
    return smaller;
}

Pattern Pattern::renumbered(const std::function<Index(Index)>& number_of) const {
    Pattern same(form_);
    for (const Term term : terms()) {
        same = same.with({number_of(term.snp), term.genotypes});
    }
    return same;
}

SampleMask samples_of_rule(const Pattern& rule, const SnpPool& pool) {
    const SampleMask& everyone = pool.trait().everyone();
    const bool is_parity = rule.form() == Form::Parity;
    SampleMask samples = is_parity ? SampleMask(everyone.size()) : everyone;
    for (const Term term : rule.terms()) {
        const auto row = pool.genotypes().row(term.snp);
        const auto where_held = [&](unsigned call) { return Word{0} - (term.genotypes >> call & 1); };
        const Word at_none = where_held(0);
        const Word differs_at_one = at_none ^ where_held(1);
        const Word differs_at_two = at_none ^ where_held(2);
        for (std::size_t word = 0; word < row.size(); ++word) {
            const Word holds = at_none ^ (row[word] & differs_at_one) ^ (row[word] >> 1 & differs_at_two);
            samples[word] = is_parity ? samples[word] ^ (holds & everyone[word]) : samples[word] & holds;
        }
    }
    return samples;
}

TableCells::TableCells(const Pattern& table, const SnpPool& pool)
    : of_sample(pool.genotypes().sample_count()) {
    std::size_t possible = 1;
    for (const Term term : table.terms()) {
        possible *= 3;
        for_each_call(pool.genotypes(), term.snp, [&](std::size_t sample, unsigned call) {
            of_sample[sample] = 3 * of_sample[sample] + call;
        });
    }
    std::vector<std::uint16_t> number_from_one(possible);
    count = 0;
    for (std::uint16_t& cell : of_sample) {
        if (number_from_one[cell] == 0) {
            number_from_one[cell] = ++count;
        }
        cell = number_from_one[cell] - 1;
    }
}

double TableCells::evidence_with(Index snp, const SnpPool& pool, const TraitScores& trait) const {
    // One 64-bit addition a sample counts it in the low half and sums its score in the high half.
    std::vector<std::uint64_t> packed(3 * count);
    const auto scores = trait.scores();
    for_each_call(pool.genotypes(), snp, [&](std::size_t sample, unsigned call) {
        packed[3 * of_sample[sample] + call] += 1 + (std::uint64_t{scores[sample]} << 32);
    });
    std::vector<Tally> cells(packed.size());
    std::ranges::transform(packed, cells.begin(), [](std::uint64_t both) {
        return Tally{static_cast<std::int32_t>(both), static_cast<std::int32_t>(both >> 32)};
    });
    return trait.table_evidence(cells);
}

double evidence_of(const Pattern& pattern, const SnpPool& pool) {
    return evidence_of(pattern, pool, pool.trait());
}

double evidence_of(const Pattern& pattern, const SnpPool& pool, const TraitScores& trait) {
    if (pattern.form() == Form::Table) {
        return TableCells(pattern.without(0), pool).evidence_with(pattern.terms().front().snp, pool, trait);
    }
    return trait.split_evidence(trait.tally(samples_of_rule(pattern, pool)));
}

double log_prior(Form form, std::size_t order, std::size_t snps, const SnpNetwork* network) {
    // The patterns of a form and order share these odds. Higher ones find fainter sets, but let chance sets
    // push SNPs with weak effects of their own down the ranking.
    const double odds_of_form_and_order = form == Form::AllOf ? 0.12 : form == Form::Table ? 0.03 : 0.01;
    double patterns = 1;
    for (std::size_t member = 0; member < order; ++member) {
        patterns *= static_cast<double>(genotype_choices(form).size() * (snps - member)) / (member + 1);
    }
    if (network != nullptr) {
        patterns = std::pow(genotype_choices(form).size(), order) *
                   std::max(network->most_connected_sets(static_cast<int>(order)), 1.0);
    }
    return std::log(odds_of_form_and_order / patterns);
}

}  // namespace interloci::guided
