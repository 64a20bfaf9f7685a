#pragma once

#include <filesystem>

#include "core/pipeline/analysis.h"
#include "core/plan/options.h"

namespace interloci {

struct ShareRequest {
    std::filesystem::path study;
    std::filesystem::path copy;
    long min_cell = default_min_cell;
    bool may_overwrite = false;
};

/// Writes the study's newest results as a study of their own, with no sample ID, small genotype cell or local
/// path, and a report made from that copy. Returns its folder. Throws Error.
std::filesystem::path share_study(const ShareRequest& request, const ReportWriter& write_report);

}  // namespace interloci
