#include "core/refine/exhaustive_search.h"

#include <algorithm>

#include "core/kernels/set_kernel_choice.h"
#include "core/refine/exhaustive/cpu_search.h"
#include "core/refine/gpu/gpu_search.h"
#include "core/stats/tails.h"

namespace interloci {

std::vector<Combination> search_exhaustively(const Cohort& cohort, std::vector<Index> shortlist,
                                             const ExhaustiveSettings& settings, UnitRunner& runner) {
    const double sets = choose(static_cast<double>(shortlist.size()), settings.order);
    const Message task =
        Message::tr("Searching %n sets of %1 SNPs", "Searching %n set of %1 SNPs", sets).arg(settings.order);
    std::ranges::sort(shortlist);
    if (auto found = search_on_gpus(cohort, shortlist, settings, task, runner)) {
        return std::move(*found);
    }
    BestSets best(cohort, settings.score, settings.top);
    const exhaustive::CpuSearch search{settings.order, settings.score,
                                       faster_method(size_of_search(cohort.genotypes, shortlist, settings)),
                                       &exhaustive::set_kernels_for(*settings.kernels), settings.kernels};
    exhaustive::search_on_cpu(cohort, shortlist, search, task, best, runner);
    return best.take(runner);
}

ExhaustiveSize size_of_search(const GenotypeMatrix& genotypes, std::span<const Index> shortlist,
                              const ExhaustiveSettings& settings) {
    return {shortlist.size(), settings.order, genotypes.sample_count(), settings.score == TableScore::Anova,
            std::ranges::any_of(shortlist,
                                [&](Index snp) { return genotypes.count_calls(snp)[missing_call] > 0; })};
}

CombinationRow make_combination_row(const Combination& combination, long rank,
                                    const std::vector<Variant>& variants) {
    CombinationRow row{combination.order, rank, {}, combination.n, combination.score};
    for (const Index snp : combination.snps()) {
        row.snps.push_back(variants[snp].id);
    }
    return row;
}

}  // namespace interloci
