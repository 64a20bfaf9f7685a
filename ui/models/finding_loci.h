#pragma once

#include <vector>

#include "core/evidence/finding.h"

namespace interloci::ui {

/// The locus that a finding is listed under: of its SNPs' loci, the one that most findings share.
struct FindingLocus {
    int number = 0;           ///< From 1, in the order of the loci's best findings.
    std::size_t finding = 0;  ///< The best finding under it, and its member there, which names the locus.
    std::size_t member = 0;
};

/// One for each finding. SNPs within `reach` of a locus's first SNP belong to it, and a SNP with no position
/// is a locus of its own.
std::vector<FindingLocus> group_by_locus(const std::vector<Finding>& findings,
                                         std::int64_t reach = 1'000'000);

}  // namespace interloci::ui
