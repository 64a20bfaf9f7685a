#pragma once

#include <span>
#include <utility>
#include <vector>

#include "core/genotype/dataset.h"
#include "core/kernels/kernel_set.h"
#include "core/work/work_units.h"

namespace interloci::genes {

/// The close relatives among the cases of a rare disease.
///
/// A family shares rare alleles in many genes. If three or four of it are cases, each pair of those alleles
/// seems to cause the disease, and a polygenic background explains too little of that.
class RelatedCases {
public:
    RelatedCases() = default;
    /// There are none unless the trait is a disease with at most one case in eight samples.
    RelatedCases(const Cohort& cohort, const KernelSet& kernels, UnitRunner& runner);

    /// Of the relatives that each carry a tenth or more of the score Σ residual × weight, only the one that
    /// carries most keeps its weight.
    void count_once(std::span<const double> residuals, std::span<double> weights) const;

private:
    std::vector<Index> cases_;                    ///< Those with a relative, ascending.
    std::vector<std::pair<Index, Index>> pairs_;  ///< Sorted, with the later sample first.
};

}  // namespace interloci::genes
