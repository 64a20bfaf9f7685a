#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/guided/snp_pool.h"
#include "core/stats/highest_order.h"

namespace interloci::guided {

inline constexpr std::size_t most_members = highest_order;

/// How a set of SNPs divides the samples. A table can describe any effect, but at high orders its 3^k cells
/// are penalised more than a signal can make up for. The other two forms are rules, with two cells at any
/// order.
enum class Form : std::uint8_t {
    Table,   ///< A cell for each combination of genotypes.
    AllOf,   ///< Whether every term holds. Seen from the other cell, that is "any of".
    Parity,  ///< Whether an odd number of terms hold.
};

/// "table", "all-of" or "parity".
std::string form_name(Form form);

/// A SNP of the pool and, in a rule, the genotypes at which the term holds: bit g for g copies.
struct Term {
    Index snp = 0;
    std::uint32_t genotypes = 0;

    auto operator<=>(const Term&) const = default;
};

/// The values that Term::genotypes takes. A parity's term and its opposite divide the samples alike.
std::span<const std::uint32_t> genotype_choices(Form form);

/// A set of SNPs in one form.
class Pattern {
public:
    explicit Pattern(Form form) : form_(form) {}

    Form form() const { return form_; }
    std::size_t order() const { return order_; }
    /// By ascending SNP.
    std::span<const Term> terms() const { return {terms_.data(), order_}; }
    bool has(Index snp) const;

    Pattern with(Term term) const;
    Pattern without(std::size_t member) const;
    /// The same with each SNP under another number.
    Pattern renumbered(const std::function<Index(Index)>& number_of) const;

    auto operator<=>(const Pattern&) const = default;

private:
    Form form_;
    std::uint8_t order_ = 0;
    std::array<Term, most_members> terms_{};
};

struct ScoredPattern {
    Pattern pattern;
    double evidence = 0;
};

/// The samples for which a rule holds.
SampleMask samples_of_rule(const Pattern& rule, const SnpPool& pool);

/// Each sample's cell of a table. Only occupied cells have a number.
struct TableCells {
    std::vector<std::uint16_t> of_sample;
    std::size_t count = 1;

    TableCells(const Pattern& table, const SnpPool& pool);
    /// The evidence of the table with one more SNP.
    double evidence_with(Index snp, const SnpPool& pool, const TraitScores& trait) const;
};

/// The log Bayes factor against no association.
double evidence_of(const Pattern& pattern, const SnpPool& pool);
/// The same with other scores of the pool's samples.
double evidence_of(const Pattern& pattern, const SnpPool& pool, const TraitScores& trait);

/// The log prior odds of any one pattern of this form and order among `snps` SNPs. They correct for the size
/// of the search, which a network cuts down to the sets that it connects.
double log_prior(Form form, std::size_t order, std::size_t snps, const SnpNetwork* network = nullptr);

}  // namespace interloci::guided
