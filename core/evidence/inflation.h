#pragma once

#include <array>
#include <functional>
#include <span>
#include <vector>

#include "core/genotype/genotype_matrix.h"
#include "core/stats/p_value.h"
#include "core/work/work_units.h"

namespace interloci {

/// A P value, and the degrees of freedom of the equivalent chi-square.
struct ChiSquareTest {
    PValue p;
    int df = 1;

    /// The P value after the chi-square is divided by `inflation`: genomic control (Devlin and Roeder 1999).
    PValue deflated(double inflation) const;
};

/// A pair's interaction tests: of its product term, and of its whole table.
using PairTester = std::function<std::array<ChiSquareTest, 2>(std::span<const Index> pair)>;

/// How many times too large the interaction statistics of random pairs are, in the upper tail, where it
/// matters. It comes from what the null model misses, such as a shared cage. Pairs that echo a significant
/// pair of `candidates` through LD are left out. It is 1 unless the excess is beyond chance. Where too few
/// independent pairs remain to tell, it is 1 too, and a notice says so.
double measure_inflation(const GenotypeMatrix& genotypes, long seed, const PairTester& test,
                         std::span<const std::vector<Index>> candidates, UnitRunner& runner);

}  // namespace interloci
