#pragma once

#include <optional>
#include <vector>

#include "core/pairs/pair_map.h"
#include "core/pairs/sorted_hits.h"

namespace interloci {

/// One SNP's pairs, of all traits together.
struct SnpPairs {
    std::optional<PairHit> best;  ///< Nothing if none of its pairs could be fitted.
    double tests = 0;             ///< 0 for a SNP outside the sets.
    double failed = 0;            ///< This and the next only with PairScanSettings::counted_p.
    double counted = 0;
    /// The best of the pairs that are counted, and the SNP's place in PairScanSettings::counted_sets.
    std::optional<PairHit> best_counted{};
    bool is_counted = false;
    bool is_counted_partner = false;
};

/// The results of one coding's scan. Each output takes every pair up to a threshold of its own, so none
/// depends on the screen or on the order of the pairs. It is for one thread at a time.
struct PairResults {
    explicit PairResults(SortedHits empty_hits) : hits(std::move(empty_hits)) {}

    /// The loosest of the parts' thresholds: every pair up to it must be fitted and added.
    PValue threshold() const;

    /// Whether a pair with no P value must be added too.
    bool takes_failures() const;

    void add(const PairHit& hit);

    SortedHits hits;
    std::optional<PairMap> map;
    std::vector<SnpPairs> by_snp;  ///< Empty unless best partners are wanted.
    PValue partner_threshold;
    std::optional<PValue> counted_p;
    double tests = 0;
    double failed = 0;
    double not_converged = 0;
};

}  // namespace interloci
