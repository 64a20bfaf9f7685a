#pragma once

#include <vector>

#include "core/marginal/focal_weights.h"
#include "core/marginal/partner_panel.h"

namespace interloci {

/// One SNP's test. It has no P value without a partner.
struct MarginalScore {
    long partners = 0;
    double stat = not_a_number;
    PValue p{};
};

/// The fast test of some SNPs of one part of the genome, by CallSums, with rounded weights.
std::vector<MarginalScore> screen_marginal(const PartnerPanel& panel, const FocalWeights& trait,
                                           std::span<const Index> snps, const Cancellation& cancellation);

struct ConfirmedScores {
    std::vector<MarginalScore> scores;
    /// A row for each SNP, with each partner's score over its standard error; 0 for one that does not count.
    FloatMatrix z;
};

/// The slow test of any SNPs, which the far tail needs. Its weights are not rounded, it leaves out partners
/// in LD with the SNP, and it raises P where a few cases or outliers carry the sum.
ConfirmedScores confirm_marginal(const Cohort& cohort, const PartnerPanel& panel, const FocalWeights& trait,
                                 std::span<const Index> snps, const Cancellation& cancellation);

}  // namespace interloci
