#pragma once

#include <filesystem>
#include <vector>

#include "core/cluster/job.h"
#include "core/plan/plan.h"
#include "core/study/run_record.h"

// From a plan to the job that checkpoints and shards name, and back.
namespace interloci {

/// The plan of the whole job, without the options that divide it or submit it.
AnalysisPlan undivided(AnalysisPlan plan);

/// The record of a run that starts now, before anything is read.
RunRecord new_run_record(const AnalysisPlan& plan);

/// The job that a run worked on, without its facts.
Job job_of(const RunRecord& run);

/// The job with its facts. `ranked` is what the refinement draws from, which may come from another study.
Job identify_job(const AnalysisPlan& plan, const RunRecord& run, const std::vector<Index>& ranked);

/// The job's plan, with its paths made absolute, for the study that is now at `study`.
AnalysisPlan plan_of(const Job& job, const std::filesystem::path& study);

/// Throws InputError, naming the file, if one of the job's inputs has gone or changed.
void require_same_inputs(const Job& job, const AnalysisPlan& plan);

}  // namespace interloci
