#pragma once

#include <array>
#include <functional>
#include <span>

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

/// How many times too large the interaction statistics of random pairs are, and at least 1. Nearly all pairs
/// have no interaction, so an excess comes from relatives or population structure. It is measured in the
/// upper tail, where it is larger than at the median and where it matters.
struct Inflation {
    double estimate = 1;
    bool is_beyond_chance = false;
};

/// From up to `draws` distinct pairs. Of the two tests the more inflated counts.
Inflation measure_inflation(std::size_t snps, std::size_t draws, long seed, const PairTester& test,
                            UnitRunner& runner);

}  // namespace interloci
