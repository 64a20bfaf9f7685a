#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/genotype/genotype_matrix.h"

namespace interloci {

/// Some of a matrix's samples.
class SampleSet {
public:
    SampleSet() = default;
    SampleSet(const GenotypeMatrix& genotypes, std::span<const Index> samples);

    bool empty() const { return size_ == 0; }
    std::span<const GenotypeMatrix::Word> mask() const { return mask_; }
    CallCounts count_calls(std::span<const GenotypeMatrix::Word> row) const;

    bool operator==(const SampleSet&) const = default;

private:
    std::uint32_t size_ = 0;
    std::vector<GenotypeMatrix::Word> mask_;
};

/// Each sample's missing calls over a block of SNPs, in a byte a sample.
class MissingTally {
public:
    static constexpr std::size_t most_rows = 255;

    explicit MissingTally(std::size_t words_per_snp);

    void add(std::span<const GenotypeMatrix::Word> row, const SampleSet& samples);
    /// `totals` has a place for each sample.
    void add_to(std::span<std::uint32_t> totals) const;

private:
    /// Four rows of words: the first for the first sample of each of the matrix's bytes, and so on.
    std::vector<GenotypeMatrix::Word> counts_;
};

}  // namespace interloci
