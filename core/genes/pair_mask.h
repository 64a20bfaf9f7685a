#pragma once

#include <vector>

#include "core/genes/pair_sums.h"

// Which pairs of SNPs are tested. The product of two linked SNPs tags a haplotype, and so any variant on it.
namespace interloci::genes {

/// Two groups, with their sums of the layer Ones.
struct GroupLinkage {
    const ScoreModel& model;
    const GroupProfile& anchor;
    const GroupProfile& partner;
    const PairSums::Table& table;
    std::size_t partner_place;

    /// Given the covariates.
    double r2(std::size_t anchor_snp, std::size_t partner_snp) const;
    /// The r² beyond which two SNPs are linked.
    double r2_limit(bool share_a_chromosome) const;
    double highest_r2() const;
};

/// The pairs that count in a test of two groups.
struct PairMask {
    DoubleMatrix is_tested;  ///< 1 or 0. It has no rows where every pair is tested.
    double pairs = 0;
    double mean = 0;  ///< Of the sum of their z².
    /// Half the variance of the sum of their z², and the part of it that comes from pairs that both groups
    /// hold, and which therefore count twice.
    double spread = 0;
    double mirrored_spread = 0;
    bool is_within_group = false;

    static PairMask of_all(const GroupProfile& first, const GroupProfile& second);
    /// The pairs that are not linked. Within one group each is taken once.
    static PairMask of_unlinked(const GroupLinkage& linkage);
    /// The same for groups whose sums have not been counted yet.
    static PairMask of_unlinked(const ScoreModel& model, const GroupProfile& first,
                                const GroupProfile& second, const KernelSet& kernels);

    bool holds(std::size_t first_snp, std::size_t second_snp) const {
        return is_tested.rows() == 0 || is_tested[first_snp][second_snp] != 0;
    }
};

}  // namespace interloci::genes
