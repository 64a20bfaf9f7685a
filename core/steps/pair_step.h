#pragma once

#include <vector>

#include "core/base/estimate.h"
#include "core/evidence/candidate_tests.h"
#include "core/loading/cohorts.h"
#include "core/pairs/pair_settings.h"
#include "core/plan/plan.h"
#include "core/study/study_writer.h"

namespace interloci {

struct PairResults;

/// The plan's pair scan of every trait.
class PairStep {
public:
    /// Reads the SNP sets, and throws unless the scan can be made. The arguments must outlive the step.
    PairStep(const AnalysisPlan& plan, Cohorts& cohorts, UnitRunner& runner);

    /// Throws ResourceError if the scan would not fit the memory, or if the pairs that chance alone would
    /// report would not fit the disk.
    void require_room() const;

    double pair_count() const;

    /// From a short trial.
    Estimate estimate() const;

    /// Saves the step's tables, and returns the best pairs of each coding as candidates for findings.
    std::vector<SnpSet> run(StudyWriter& study);

    /// Runs the scan's units and keeps nothing, for a runner that keeps their records.
    void contribute(const std::filesystem::path& scratch_folder);

private:
    Estimate estimate_without_time(double share_reported) const;
    void describe_chromosome_x() const;
    /// Returns how many rows there were.
    std::size_t save(const std::filesystem::path& folder, std::size_t coding, PairResults& results,
                     std::vector<SnpSet>& candidates) const;

    const AnalysisPlan& plan_;
    Cohorts& cohorts_;
    UnitRunner& runner_;
    PairScanSettings settings_;
};

}  // namespace interloci
