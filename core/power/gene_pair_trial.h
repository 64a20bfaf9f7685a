#pragma once

#include <span>
#include <vector>

#include "core/simulate/planted_genes.h"
#include "core/stats/p_value.h"
#include "core/work/work_units.h"

namespace interloci {

struct GenePairTrial {
    std::vector<PValue> by_snp;  ///< The best P of its gene with any other.
    PValue p_adjusted;           ///< Of the weakest planted pair.
};

/// Tests all pairs of the genes, as `genes` does. `causal` has the SNPs of the planted pairs, one gene after
/// the other.
GenePairTrial try_gene_pairs(const Cohort& cohort, std::span<const PlantedGene> genes,
                             std::span<const Index> causal, UnitRunner& runner);

}  // namespace interloci
