#pragma once

#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "core/refine/exhaustive/counting_method.h"
#include "core/stats/table_tests.h"

namespace interloci::exhaustive {

/// The trait in whole numbers, so that tables add up and subtract without error.
struct TraitWeights {
    /// For ANOVA, the centred trait in small steps. Else 1 for the cases or the controls, whichever are
    /// fewer.
    std::vector<std::int32_t> of_samples;
    double squares = 0;
    double rounding_error = 0;  ///< The Euclidean length of the errors, in steps.

    /// The weights of a table's other layer. With cases and controls, no sample need be added up twice.
    std::vector<std::int32_t> other_layer(bool is_anova) const;
};

/// A shortlist, recoded for the search. No score depends on how genotypes are labelled, so each SNP's most
/// common genotype becomes call 0. Its other samples, including those with no call, are its carriers. Only
/// some members' carriers are counted, so the SNPs are sorted to make those members the rarest of each set.
class SearchPanel {
public:
    SearchPanel(const Cohort& cohort, std::span<const Index> shortlist, TableScore score,
                CountingMethod method);

    std::size_t snp_count() const { return snps_.size(); }
    std::size_t sample_count() const { return calls_.sample_count(); }
    const TraitWeights& weights() const { return weights_; }

    const GenotypeMatrix& calls() const { return calls_; }

    /// The cohort's SNP at a place of the panel.
    Index snp(std::size_t place) const { return snps_[place]; }
    std::span<const GenotypeMatrix::Word> row(std::size_t place) const { return calls_.row(place); }
    bool has_missing(std::size_t place) const { return has_missing_[place]; }

    /// The squared weights of each SNP's missing calls, by place, with a vector's worth of zeros after them.
    const float* missing_squares() const { return missing_squares_.data(); }

    /// The samples that have a call at every one of some SNPs.
    struct CalledSamples {
        double n;
        double sum;
        double squares;
    };
    CalledSamples called_at(std::span<const std::size_t> places) const;

    /// Calls `action(sample, first's call, second's call)` for each sample that carries both SNPs.
    template <class Action>
    void for_each_carrier(std::size_t first, std::size_t second, const Action& action) const {
        const auto first_row = row(first);
        const auto second_row = row(second);
        for (std::size_t word = 0; word < first_row.size(); ++word) {
            const GenotypeMatrix::Word a = first_row[word];
            const GenotypeMatrix::Word b = second_row[word];
            for (auto both = (a | a >> 1) & (b | b >> 1) & GenotypeMatrix::low_bits; both != 0;
                 both &= both - 1) {
                const int bit = std::countr_zero(both);
                action(static_cast<std::uint32_t>(word * GenotypeMatrix::calls_per_word + bit / 2),
                       static_cast<unsigned>(a >> bit & 3), static_cast<unsigned>(b >> bit & 3));
            }
        }
    }

private:
    TraitWeights weights_;
    double total_weight_;
    std::vector<Index> snps_;
    GenotypeMatrix calls_;
    std::vector<bool> has_missing_;
    std::vector<float> missing_squares_;
};

}  // namespace interloci::exhaustive
