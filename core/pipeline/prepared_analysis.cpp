#include "core/pipeline/prepared_analysis.h"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/base/memory_limit.h"
#include "core/base/text.h"
#include "core/genotype/variation.h"
#include "core/loading/genotype_input.h"
#include "core/pipeline/dry_run.h"
#include "core/pipeline/job_plan.h"
#include "core/plan/step_settings.h"
#include "core/ranking/ranking_estimate.h"
#include "core/stats/tails.h"
#include "core/steps/refine_step.h"
#include "core/study/tables/step_tables.h"

namespace interloci {
namespace {

std::string describe_data(const DataSummary& data) {
    const std::string cases =
        fmt::format(" ({}, {})", counted(data.cases, "case"), counted(data.samples - data.cases, "control"));
    return fmt::format("Analysing {} in {}{} at {}. {}", data.trait, counted(data.samples, "sample"),
                       data.trait_kind == TraitKind::CaseControl ? cases : "", counted(data.snps, "SNP"),
                       data.trait_coding.english());
}

}  // namespace

PreparedAnalysis::PreparedAnalysis(const AnalysisPlan& given_plan, const Cancellation& cancellation,
                                   ProgressSink sink)
    : plan(given_plan),
      record(new_run_record(plan)),
      threads(static_cast<std::size_t>(plan[option::threads].value_or(0)), cancellation, std::move(sink)),
      runner(threads) {
    const Stopwatch stopwatch;
    begin_step(Step::Qc, nullptr);
    runner.report(TaskProgress{"qc", "Reading the data", 0, std::nullopt});
    input = load_input(plan, runner);
    cohorts.emplace(std::move(input.dataset));
    check_steps();
    for (const OptionDeclaration& list : OptionList{option::set_a, option::set_b}) {
        if (plan.is_set(list)) {
            input.files.push_back(record_of(plan.text(list), cancellation));
        }
    }
    record.inputs = input.files;
    record.data = summarise(input, cohort());
    job = identify_job(plan, record, ranked);
    record.job = job.id();
    runner.report(Notice{false, describe_data(record.data)});
    cancellation.throw_if_requested();
    record.seconds = stopwatch.seconds();
}

void PreparedAnalysis::check_steps() {
    if ((has(Command::Pairs) || has(Command::Refine)) && cohort().variants.size() < 2) {
        throw InputError(input.files.front().path,
                         Message::tr("Only one SNP is left, and an interaction needs two."),
                         Message::tr("Loosen the filters, or give more SNPs."));
    }
    if (plan.command() == Command::Run && !any_snp_varies(cohort().genotypes)) {
        throw InputError(input.files.front().path,
                         Message::tr("No SNP varies among the samples with the trait."),
                         Message::tr("Check that this is the right fileset."));
    }
    if (has(Command::Rank)) {
        require_memory(size_ranking(cohort(), ranking_settings(plan), runner), "The ranking",
                       plan[option::memory]);
    }
    if (has(Command::Pairs) || has(Command::Qc)) {
        check_regression(plan, cohorts->all().traits);
    }
    if (has(Command::Pairs)) {
        pairs.emplace(plan, *cohorts, runner);
    }
    if (has(Command::Refine)) {
        ranked = snps_to_refine(plan, cohort(), runner);
        check_refine_step(plan, cohort(), ranked.size(), runner);
    }
    if (plan.command() == Command::Run && plan.is_set(option::set_a)) {
        runner.report(Notice{
            true, Message::tr("--set-a limits the scan of pairs alone. The ranking and the refinement see "
                              "every SNP, so a finding may hold others; --extract limits them all.")});
    }
    evidence.emplace(plan, input);
}

void PreparedAnalysis::begin_step(Step step, TaskHandler* handler) {
    threads.begin_step(step.name());
    // A model that is trained again on another device can change the ranking, and with it the shortlist.
    runner.begin_step(static_cast<int>(&step_declaration(step) - step_declarations().data()), handler,
                      step == Step::Refine ? ranking_checksum(ranked) : "");
}

StepEstimates PreparedAnalysis::estimate() {
    const ProcessMemory loaded = process_memory();
    StepEstimates steps;
    steps.set_up.seconds = record.seconds;
    if (has(Command::Qc) || has(Command::Rank)) {
        steps.set_up += estimate_single_snps(plan, *cohorts, runner);
    }
    if (has(Command::Rank)) {
        steps.rank = estimate_ranking(cohort(), ranking_settings(plan), runner);
    }
    if (pairs) {
        steps.pairs = pairs->estimate();
        // A permutation scans all pairs, whatever the sets.
        const double widening =
            choose(static_cast<double>(cohort().variants.size()), 2) / pairs->pair_count();
        steps.pairs.seconds *= 1 + widening * plan[option::permutations].value_or(0);
    }
    if (has(Command::Refine)) {
        steps.refine = estimate_refine_step(plan, cohort(), ranked, runner);
    }
    for (const Estimate& step : {steps.set_up, steps.rank, steps.pairs, steps.refine}) {
        steps.whole += step;
    }
    steps.whole.memory_bytes = std::max(steps.whole.memory_bytes + loaded.now, loaded.peak);
    return steps;
}

}  // namespace interloci
