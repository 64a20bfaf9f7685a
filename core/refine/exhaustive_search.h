#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <vector>

#include "core/kernels/kernel_set.h"
#include "core/refine/best_sets.h"
#include "core/refine/combination_row.h"
#include "core/refine/search_plan.h"
#include "core/stats/table_tests.h"
#include "core/work/work_units.h"

namespace interloci {

// The exhaustive search of a shortlist for sets of 2 to 8 SNPs. Kernels bound each set's score in single
// precision, and nominate the sets that may be among the best. Those are scored exactly. A SNP's place is its
// index in the search's own order of the shortlist.

class GpuPool;

struct ExhaustiveSettings {
    int order = 2;
    TableScore score{};  ///< All but Anova need a case-control trait.
    std::size_t top = 1;
    const KernelSet* kernels = &portable_kernels;
    std::shared_ptr<GpuPool> gpus{};  ///< Tried first, if there are any.
};

/// Scores every set of `order` SNPs of the shortlist, and returns the best first. The result depends on
/// neither the kernels nor the number of workers. The cohort's covariates play no part.
std::vector<Combination> search_exhaustively(const Cohort& cohort, std::vector<Index> shortlist,
                                             const ExhaustiveSettings& settings, UnitRunner& runner);

ExhaustiveSize size_of_search(const GenotypeMatrix& genotypes, std::span<const Index> shortlist,
                              const ExhaustiveSettings& settings);

CombinationRow make_combination_row(const Combination& combination, long rank,
                                    const std::vector<Variant>& variants);

}  // namespace interloci
