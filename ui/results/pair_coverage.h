#pragma once

#include <vector>

#include "ui/results/study_index.h"

namespace interloci::ui {

/// Which parts of the genome × genome square a pair scan tested: every place of `first` against every place
/// of `second`. Both are in the index's layout, ascend, and leave out long stretches with no SNP.
struct PairCoverage {
    std::vector<Range> first;
    std::vector<Range> second;
    /// False if the scan was of chosen SNPs whose list is gone. It then has no places.
    bool is_known = true;

    /// It may read the scan's lists of SNPs.
    explicit PairCoverage(const StudyIndex& index);

    bool covers(double one, double other) const;
};

}  // namespace interloci::ui
