#pragma once

#include "core/pairs/pair_settings.h"
#include "core/work/work_units.h"

namespace interloci {

/// How many pairs a scan of these sets tests, or with none a scan of all SNPs.
double count_pairs(const std::optional<PairSets>& sets, std::size_t snps);

struct PairTrial {
    double seconds = 0;         ///< Of the whole scan, without writing its rows.
    double share_reported = 0;  ///< Of the tests.
    double seconds_a_row = 0;   ///< Under a loose threshold, writing is much of a scan.
};

/// Scans all pairs of a sample of the SNPs, ever larger until that takes a second, and scales the time
/// up. A sample has rare and common SNPs in their true shares, and only its own need be prepared.
PairTrial try_pair_scan(const PairData& data, const PairScanSettings& settings, UnitRunner& runner);

}  // namespace interloci
