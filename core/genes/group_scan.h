#pragma once

#include <optional>
#include <vector>

#include "core/genes/gene_map.h"
#include "core/genes/group_tests.h"
#include "core/work/work_units.h"

namespace interloci::genes {

/// A gene or a gene set, ready to be tested.
struct Group {
    MappedGene place;  ///< A set has only its name here.
    std::size_t genes = 1;
    GroupProfile profile{};
};

struct GroupHit {
    Index first = 0;  ///< Equal to `second` for the test within a set.
    Index second = 0;
    GroupTest test;
};

struct GroupScanSettings {
    GroupKind kind{};
    /// The pairs to test, sorted. Empty for all pairs.
    std::optional<std::vector<GeneEdge>> edges{};
    double p_max = 1;  ///< Hits are kept up to this. The tests within sets are all kept.
    const KernelSet* kernels = &portable_kernels;
};

struct GroupScan {
    std::vector<GroupHit> hits;  ///< Best first.
    double tests_between = 0;
    double tests_within = 0;
    double linked = 0;  ///< The pairs of groups that were not tested.
};

/// How many pairs of distinct groups the scan looks at.
double count_group_pairs(std::size_t groups, const GroupScanSettings& settings);

/// The memory of a scan of groups with `snps` SNPs in all, of which the largest has `largest`, without its
/// hits.
double group_scan_bytes(const Cohort& cohort, double snps, double largest, std::size_t workers);

/// Gives every pair of groups the quick test, and those with a low P the robust one in its place. Genes
/// must be in the order of their chromosomes. The work is portable, and its result depends on neither the
/// kernels nor the workers.
GroupScan scan_groups(const ScoreModel& model, std::span<const Group> groups,
                      const GroupScanSettings& settings, UnitRunner& runner);

}  // namespace interloci::genes
