#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "core/base/random.h"
#include "core/simulate/simulation.h"

namespace interloci {

/// A trait of variance 1 that is a sum: each interaction's genetic value, the additive effects of a polygenic
/// background, and normal noise. A disease is that sum above a threshold (Falconer 1965).
///
/// An interaction's value is that of its table, as for a quantitative trait. A hub's is its standardised
/// allele count times the sum of its partners', which add and subtract in turn, so that no SNP has an effect
/// alone. A pair of genes has the product of their sums of standardised counts.
class Liability {
public:
    /// How many SNPs carry the background, of so many that are not causal. Throws UsageError if that is too
    /// few.
    static std::size_t polygenic_count(const Interaction& interaction, std::size_t other_snps);

    /// `snps` has the causal SNPs, one interaction after the other, and then those of the background. If the
    /// causal SNPs' `real_calls` are given, the products and the threshold allow for their LD. Throws
    /// UsageError for an impossible request.
    Liability(const Interaction& interaction, std::vector<GenotypeFrequencies> snps, TraitKind kind,
              std::uint64_t seed, const GenotypeMatrix* real_calls = nullptr);

    /// Gives the study all of the truth but the causal SNPs' places.
    void describe(SimulatedStudy& study) const;

    /// A call for each of the SNPs, from their frequencies.
    void draw_calls(std::span<std::uint8_t> calls, Random& random) const;

    /// The measurement of a sample with these calls, none of them missing; or 1 for a case and 0 for a
    /// control.
    double draw_trait(std::span<const std::uint8_t> calls, Random& random) const;

private:
    /// A table, and what standardises its values.
    struct Part {
        PenetranceTable table;
        double mean = 0;
        double deviation = 1;
    };

    using Visitor = std::function<void(std::span<const std::uint8_t>)>;

    void make_parts(Interaction interaction, std::uint64_t seed);
    /// Visits the causal calls of many people, who are the real samples in turn if there are any.
    void draw_people(const GenotypeMatrix* real_calls, Random& random, const Visitor& visit) const;
    void scale_products(const GenotypeMatrix& real_calls, Random& random);
    /// Before it is standardised.
    double value_of_part(std::size_t part, std::span<const std::uint8_t> calls) const;
    double value_of_interactions(std::span<const std::uint8_t> calls) const;
    double find_threshold(const GenotypeMatrix* real_calls, Random& random) const;

    std::vector<GenotypeFrequencies> snps_;
    TraitKind kind_;
    bool is_hub_;
    std::size_t first_factor_size_;
    std::size_t causal_count_;
    double heritability_;
    double prevalence_;
    std::vector<std::array<double, 3>> standardised_;  ///< By SNP and call.
    std::vector<Part> parts_;
    std::vector<double> effects_;  ///< Of the background's SNPs.
    double noise_ = 1;             ///< Its standard deviation.
    double threshold_ = 0;
};

}  // namespace interloci
