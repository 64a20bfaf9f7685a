#pragma once

#include <vector>

#include "core/pairs/pair_results.h"
#include "core/pairs/pair_settings.h"
#include "core/work/work_units.h"

namespace interloci {

// The exhaustive scan of pairs: the regression test of a product term, as in PLINK's --epistasis (Purcell et
// al. 2007) and FastEpistasis (Schüpbach et al. 2010), and the test of all four interaction terms (Cordell
// 2002).
//
// It has two stages. A screen bounds each pair's statistic from its 3 × 3 tables, and clears the pair if the
// bound is below the threshold. The other pairs, the nominees, are fitted exactly. The screen takes one SNP,
// the anchor, with a block of partners. A SNP's place is its index in the scan's own list of SNPs.

/// Tests every pair, or every pair between two sets, for an interaction with each trait, and returns a result
/// for each coding. Its rows depend on neither the kernels, nor the screen, nor the number of workers.
std::vector<PairResults> scan_traits(const PairData& data, const PairScanSettings& settings,
                                     UnitRunner& runner);

/// The most memory that the scan takes beyond its data.
double pair_scan_bytes(const PairData& data, const PairScanSettings& settings, std::size_t workers);

struct PairScan {
    std::vector<PairHit> hits;  ///< By coding, and then best first.
    double tests = 0;
    double failed = 0;
};

/// The scan of a cohort, with all its hits in memory.
PairScan scan_pairs(const Cohort& cohort, const PairScanSettings& settings, UnitRunner& runner);

}  // namespace interloci
