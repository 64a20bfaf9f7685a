#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "core/genotype/genotype_matrix.h"

// The loops that pass over every word of a matrix, written so that the compiler works on several at once.
namespace interloci {

/// Leaves call 0 uncounted. `mask` is as GenotypeMatrix::sample_mask gives it, or empty for all samples.
CallCounts count_nonzero_calls(std::span<const GenotypeMatrix::Word> row,
                               std::span<const GenotypeMatrix::Word> mask);

/// Copies some samples' calls, in the order given, out of one row after another.
class SampleSelection {
public:
    explicit SampleSelection(std::span<const Index> samples);

    std::span<const Index> samples() const { return samples_; }
    /// The two must not overlap.
    void copy(std::span<const GenotypeMatrix::Word> source, std::span<GenotypeMatrix::Word> target) const;

private:
    /// Samples that are neighbours both before and after.
    struct Run {
        std::size_t from;
        std::size_t to;
        std::size_t length;
    };

    std::vector<Index> samples_;
    std::vector<Run> whole_words_;  ///< Each fills whole words of the target.
    std::vector<Run> pieces_;       ///< Each lies in one word of the source and in one of the target.
};

/// Some SNPs' best-guess calls in some samples. Unlike select_snps() and select_samples(), it copies no
/// dosages.
GenotypeMatrix calls_among(const GenotypeMatrix& genotypes, std::span<const Index> snps,
                           std::span<const Index> samples);

}  // namespace interloci
