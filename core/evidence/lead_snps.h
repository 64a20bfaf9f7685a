#pragma once

#include <span>
#include <vector>

#include "core/stats/single_snp.h"

namespace interloci {

/// Up to 100 SNPs with effects of their own, in file order. They come from forward selection on the additive
/// tests alone: each is significant after Bonferroni's correction, given the stronger ones on its chromosome
/// (Yang et al. 2012). A test of interaction is independent of such a choice (Kooperberg and LeBlanc 2008).
/// `single` is in file order.
std::vector<Index> choose_lead_snps(const Cohort& cohort, std::span<const SingleRow> single);

}  // namespace interloci
