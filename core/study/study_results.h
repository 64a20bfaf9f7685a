#pragma once

#include <filesystem>
#include <map>
#include <vector>

#include "core/qc/quality_control.h"
#include "core/ranking/ranking.h"
#include "core/study/run_record.h"

namespace interloci {

/// The steps of an analysis. Each saves its tables together.
enum class Step { Qc, Rank, Pairs, Refine, Evidence };

/// A study's newest results, read from its folder alone. The tables of a step that never ran are empty.
struct StudyResults {
    std::filesystem::path folder;
    std::vector<RunRecord> runs;  ///< Oldest first.
    std::map<Step, int> run_ids;  ///< Which run each step's tables came from.

    std::vector<FilterResult> qc;
    std::vector<SingleRow> single;  ///< This and the tables below have their best row first.
    Ranking ranking;
    std::vector<PairRow> pairs;  ///< At most the best million.
    std::vector<PairMapRow> pair_map;
    std::vector<CombinationRow> combinations;
    std::vector<Finding> findings;

    /// Null if the step never ran.
    const RunRecord* run_of(Step step) const;

    /// The newest run that saved any step; null if none did.
    const RunRecord* newest_run() const;

    /// For a run of `replicate`, the one that made the findings; else the run itself.
    const RunRecord& origin_of(const RunRecord& run) const;

    /// Whether the step's tables come from other data, filters or trait than newest_run()'s.
    bool is_stale(Step step) const;
};

/// Throws InputError if the folder is no study, is damaged, or has a newer format.
StudyResults read_study(const std::filesystem::path& folder);

/// The same, with the tables of one step alone.
StudyResults read_study(const std::filesystem::path& folder, Step only);

}  // namespace interloci
