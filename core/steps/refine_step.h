#pragma once

#include <vector>

#include "core/base/estimate.h"
#include "core/evidence/candidate_tests.h"
#include "core/plan/plan.h"
#include "core/study/study_writer.h"

namespace interloci {

/// The cohort's SNPs in the order of a ranking. Those that it lacks are left out.
std::vector<Index> in_ranked_order(const Cohort& cohort, const std::vector<RankingRow>& ranking);

/// The SNPs that `refine` draws its shortlist from, best first: those ranked in the --from study, or else
/// all.
std::vector<Index> snps_to_refine(const AnalysisPlan& plan, const Cohort& cohort, UnitRunner& runner);

/// Throws unless the plan's search can be made among this many of the cohort's SNPs, in time and memory.
void check_refine_step(const AnalysisPlan& plan, const Cohort& cohort, std::size_t ranked_snps,
                       const UnitRunner& runner);

/// Times a trial of about a second at each order, and reports what each shortlist saves. Where the ranking is
/// yet to be made, any order of the SNPs will do.
Estimate estimate_refine_step(const AnalysisPlan& plan, const Cohort& cohort,
                              const std::vector<Index>& ranked, UnitRunner& runner);

/// Runs each order's units and keeps nothing, for a runner that keeps their records.
void contribute_to_refine_step(const AnalysisPlan& plan, const Cohort& cohort,
                               const std::vector<Index>& ranked, UnitRunner& runner);

/// Searches each order, saves combinations.tsv, and returns the best sets as candidates for findings.
std::vector<SnpSet> run_refine_step(const AnalysisPlan& plan, const Cohort& cohort,
                                    const std::vector<Index>& ranked, StudyWriter& study, UnitRunner& runner);

}  // namespace interloci
