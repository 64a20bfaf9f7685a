#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "core/genotype/dataset.h"
#include "core/simulate/penetrance_table.h"

namespace interloci {

/// The first four have penetrance x (1 + y)^e, where e follows from the copies of the minor alleles.
/// Additive, multiplicative and threshold extend the two-locus models of Marchini et al. (2005).
enum class InteractionModel {
    Additive,        ///< e is their sum.
    Multiplicative,  ///< e is their product.
    Threshold,       ///< e is 1 where every SNP has a copy, and else 0.
    Xor,             ///< e is their sum modulo 2.
    Random,          ///< A value drawn for each cell.
    Pure,            ///< The same, but no SNP and no smaller set of them has any effect.
    Own,             ///< The user's values.
    Hub,             ///< The first SNP interacts weakly with each of the others. It has no table.
    GenePair,  ///< Each SNP of the first half interacts weakly with each of the second. It has none either.
};

constexpr bool has_table(InteractionModel model) {
    return model != InteractionModel::Hub && model != InteractionModel::GenePair;
}

/// As on the command line: "xor".
std::string_view model_name(InteractionModel model);
std::optional<InteractionModel> parse_model(std::string_view name);

/// The interaction to simulate.
struct Interaction {
    InteractionModel model{};
    std::vector<double> minor_allele_frequencies{};  ///< One a causal SNP.
    /// Given one of these two, the other is as high as it can be: the highest penetrance is 1. A Random or
    /// Pure table has prevalence 0.5 unless told. A quantitative trait needs the first and has no second.
    std::optional<double> heritability{};
    std::optional<double> prevalence{};
    /// For a Random table: the share of the heritability that lies in single-SNP effects, if not as drawn.
    std::optional<double> marginal_share{};
    std::vector<double> own_values{};
    /// How many such interactions the trait has, each among SNPs of its own and with that heritability.
    std::size_t copies = 1;
    double polygenic = 0;  ///< The share of the variance that other SNPs explain additively.

    /// Whether no one table describes the trait, which is then a Liability.
    bool is_liability() const { return !has_table(model) || copies > 1 || polygenic > 0; }
    /// A model with no table is a product of two sums of SNPs. This many are in the first sum.
    std::size_t first_factor_size() const {
        return model == InteractionModel::Hub ? 1 : minor_allele_frequencies.size() / 2;
    }
    std::size_t causal_count() const { return copies * minor_allele_frequencies.size(); }
    /// Of all the causal SNPs, one interaction after the other.
    std::vector<double> causal_frequencies() const;
};

/// The interaction's table for causal SNPs with these genotype frequencies. `seed` draws a random table.
/// Throws UsageError for a request that no table meets, and says what can be reached.
PenetranceTable make_table(const Interaction& interaction, std::vector<GenotypeFrequencies> snps,
                           TraitKind kind, std::uint64_t seed);

/// The same under Hardy-Weinberg equilibrium at the interaction's allele frequencies.
PenetranceTable make_table(const Interaction& interaction, TraitKind kind, std::uint64_t seed);

/// The 394 case-control interactions of Graça et al. (2024): four models, orders 2 to 8, four MAFs and four
/// heritabilities.
std::vector<Interaction> paper_grid();

}  // namespace interloci
