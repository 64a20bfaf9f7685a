#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/genotype/genotype_matrix.h"

namespace interloci {

/// One sample's calls at a batch of SNPs, a bit a SNP. A missing call is in no plane.
struct PlaneBatch {
    static constexpr std::size_t words = 8;
    static constexpr std::size_t snps = 64 * words;
    using Plane = std::array<std::uint64_t, words>;

    Plane heterozygous{};
    Plane no_copy{};
    Plane two_copies{};
    int heterozygous_so_far = 0;  ///< In this batch and those before it.
};

/// The calls at some SNPs, transposed into bit planes by sample, for comparing samples.
class SamplePlanes {
public:
    SamplePlanes(const GenotypeMatrix& genotypes, std::span<const Index> snps);

    std::span<const PlaneBatch> of(std::size_t sample) const {
        return {batches_.data() + sample * batches_per_sample_, batches_per_sample_};
    }
    float call_rate(std::size_t sample) const { return call_rates_[sample]; }

private:
    std::size_t batches_per_sample_;
    std::vector<PlaneBatch> batches_;
    std::vector<float> call_rates_;
};

}  // namespace interloci
