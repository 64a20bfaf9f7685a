#pragma once

#include <cstdint>
#include <vector>

#include "core/genotype/genotype_matrix.h"
#include "core/kernels/gpu/weight_runs.h"
#include "core/kernels/hip/jobs.h"

namespace interloci {

/// What a GPU search counts. A SNP's place is its index in `snps`. A set is a pair of SNPs plus a prefix of
/// `prefix_length` others, whose genotype combinations are the `cells`.
struct CountingPlan {
    CountingPlan(const GenotypeMatrix& all_genotypes, std::vector<Index> places, WeightRuns layers,
                 std::uint32_t members_before_pair);

    /// A pair's work with one prefix, in entries: counting them all, and looking at each table.
    double pair_cost() const;

    const GenotypeMatrix& genotypes;
    std::vector<Index> snps;
    WeightRuns weights;
    std::uint32_t prefix_length;
    std::uint32_t cells = 1;
    std::uint32_t planes = 3;
};

/// A half-open range of places, which begins at a multiple of hip::group_snps.
struct PlaceRange {
    std::uint32_t first = 0;
    std::uint32_t end = 0;

    std::uint32_t size() const { return end - first; }
    std::uint32_t groups() const { return hip::parts_of(size(), hip::group_snps); }
};

/// The sets of one launch: each prefix with each row and column, where row < column < the prefix's limit.
struct GpuBlock {
    PlaceRange rows;
    PlaceRange columns;
    std::vector<hip::Prefix> prefixes;  ///< Their members are places, and their limits do not fall.

    bool is_diagonal() const { return rows.first == columns.first && rows.end == columns.end; }

    /// Rows × columns, in whole groups.
    std::size_t area() const {
        return std::size_t{rows.groups()} * columns.groups() * hip::group_snps * hip::group_snps;
    }

    /// Drops the columns that no prefix takes.
    void trim();

    /// Smaller blocks with the same sets; none if it is one group × one group for one prefix.
    std::vector<GpuBlock> parts() const;
};

/// The pairs that a prefix with this limit has in the ranges, with the waste at the tiles' edges.
double padded_pairs(PlaceRange rows, PlaceRange columns, std::uint32_t limit);

/// The range cut into bands of at most `width` places, a multiple of hip::group_snps.
std::vector<PlaceRange> bands_of(PlaceRange range, std::uint32_t width);

}  // namespace interloci
