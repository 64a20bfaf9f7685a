#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/genotype/genotype_matrix.h"
#include "core/kernels/kernel_set.h"
#include "core/stats/padded_matrix.h"
#include "core/work/work_units.h"

namespace interloci {

/// A SNP's calls, with the whole number nearest to their mean for a missing one.
void filled_calls(const GenotypeMatrix& genotypes, Index snp, std::span<float> calls);

/// Scales the values and rounds them to whole numbers that fit a byte, and returns the factor. Each is
/// rounded up or down by a fixed lottery, so that the errors are noise, even where the values are few. That
/// noise has about a thousandth of their variance, unless a few values dwarf the rest.
double round_to_bytes(std::span<float> values);

/// Σ weight × call over the samples, for many rows of weights and many SNPs. The calls are those of
/// filled_calls(). Sums are of integers, and so the same on every instruction set.
///
/// Why it is fast: four samples' calls have only 81 patterns. Their sums under 32 rows of weights go into a
/// table, of which the common entries stay in the first cache, and a SNP then takes one look-up for 128
/// products.
///
/// Layout: [tile of SNPs][pass of 32 samples][SNP], with a byte for the pattern of each four samples.
class CallSums {
public:
    static constexpr std::size_t snps_per_tile = 2048;
    /// Fewer rows take as long.
    static constexpr std::size_t rows_at_once = 32;

    /// Up to `rows_at_once` rows of round_to_bytes().
    struct Weights {
        std::vector<std::int16_t> by_sample;  ///< [sample][row], padded with zeros.
        std::vector<std::int32_t> reach;      ///< For each pass, how far it can move a sum.
    };

    /// Any `kernels` but the portable ones allow AVX2.
    CallSums(const GenotypeMatrix& genotypes, std::span<const Index> snps, const KernelSet& kernels,
             UnitRunner& runner);

    /// The name under which that shows its progress.
    static Message preparing_task();

    std::size_t tile_count() const { return (snps_ + snps_per_tile - 1) / snps_per_tile; }

    std::vector<Weights> prepare(const FloatMatrix& rounded) const;

    /// A row for each of the `rows` that were prepared, with an entry for each SNP of the tile.
    FloatMatrix of_tile(std::size_t tile, std::span<const Weights> weights, std::size_t rows) const;

private:
    std::size_t snps_in(std::size_t tile) const;
    /// Where a pass starts in `patterns_`.
    std::size_t start_of(std::size_t tile, std::size_t pass) const;
    void fill_tile(std::size_t tile, const GenotypeMatrix& genotypes, std::span<const Index> snps);

    bool is_portable_;
    std::size_t snps_;
    std::size_t passes_;
    LargeBuffer patterns_;
};

}  // namespace interloci
