#pragma once

#include <vector>

#include "core/qc/filter_result.h"
#include "core/study/run_record.h"

// A study's own text, fit to be passed on. A message may quote any sample or file, so it keeps its template
// and its counts, and of its other arguments only those known to be harmless. Text with no template is
// dropped.
namespace interloci {

/// Paths become the names of their files. It has no checksums of tables and no notes of filters.
RunRecord anonymous_run(RunRecord run);

/// `run` is the one that applied them.
std::vector<FilterResult> anonymous_filters(std::vector<FilterResult> filters, const RunRecord& run);

}  // namespace interloci
