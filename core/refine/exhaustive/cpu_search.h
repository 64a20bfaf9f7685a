#pragma once

#include <span>
#include <string>

#include "core/kernels/kernel_set.h"
#include "core/kernels/set_kernels.h"
#include "core/refine/best_sets.h"
#include "core/refine/exhaustive/search_panel.h"

namespace interloci::exhaustive {

struct CpuSearch {
    int order = 2;
    TableScore score{};
    CountingMethod method{};
    const SetKernels* kernels = &portable_set_kernels;
    const KernelSet* row_kernels = &portable_kernels;
};

/// Offers `best` every set of the shortlist that may reach its threshold. Progress is reported as `task`.
void search_on_cpu(const Cohort& cohort, std::span<const Index> shortlist, const CpuSearch& search,
                   const Message& task, BestSets& best, UnitRunner& runner);

}  // namespace interloci::exhaustive
