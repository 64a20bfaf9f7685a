#include "core/pipeline/shard_worker.h"

#include <fmt/core.h>

#include "core/cluster/checkpoint_files.h"
#include "core/cluster/checkpointed_tasks.h"
#include "core/cluster/mpi_worker.h"
#include "core/pipeline/prepared_analysis.h"
#include "core/plan/step_settings.h"
#include "core/ranking/training_work.h"
#include "core/steps/permutations.h"
#include "core/steps/refine_step.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

void contribute_to_pairs(PreparedAnalysis& analysis, TaskHandler& handler, const fs::path& scratch_folder) {
    if (analysis.pairs) {
        analysis.begin_step(Step::Pairs, &handler);
        analysis.pairs->contribute(scratch_folder);
    }
}

void contribute_to_refinement(PreparedAnalysis& analysis, TaskHandler& handler) {
    if (analysis.has(Command::Refine)) {
        analysis.begin_step(Step::Refine, &handler);
        contribute_to_refine_step(analysis.plan, analysis.cohort(), analysis.ranked, analysis.runner);
    }
}

void contribute_to_permutations(PreparedAnalysis& analysis, TaskHandler& handler) {
    if (const std::optional<int> count = analysis.plan[option::permutations]) {
        analysis.begin_step(Step::Evidence, &handler);
        std::vector<Finding> none;
        add_permutation_p(none, analysis.cohort(), pair_scan_settings(analysis.plan),
                          static_cast<long>(*count), static_cast<long>(analysis.plan[option::seed]),
                          analysis.runner);
    }
}

void warn_of_other_jobs(const fs::path& study, const JobPart& own, UnitRunner& runner) {
    for (const CheckpointFile& file : checkpoint_files(study)) {
        if (file.part && file.part->shard && file.part->job.id() != own.job.id()) {
            runner.report(
                Notice{true, Message::tr("The study holds shards that cannot be merged with this one, such "
                                         "as %1: there is a difference in %2.")
                                 .arg(file.path.filename().string(), differences(file.part->job, own.job))});
            return;
        }
    }
}

}  // namespace

int stage_to_shard(const fs::path& study, const Job& job) {
    if (!fs::exists(manifest_path(study))) {
        return 1;
    }
    Manifest manifest = read_manifest(study);
    if (manifest.runs.empty() || !manifest.runs.back().is_continued_by(job.id())) {
        return 1;
    }
    const int run = manifest.runs.back().id;
    return manifest.run_ids[Step::Rank] == run && manifest.run_ids[Step::Pairs] == run ? 2 : 1;
}

fs::path run_shard(const AnalysisPlan& plan, const Cancellation& cancellation, const ProgressSink& sink) {
    plan.validate();
    PreparedAnalysis analysis(plan, cancellation, sink);
    if (analysis.pairs) {
        analysis.pairs->require_room();
    }
    const fs::path study = prepare_study_folder(plan.text(option::out));
    const StudyLock lock(study, StudyLock::Holder::Shard);
    const JobPart part{analysis.job, plan[option::shard], stage_to_shard(study, analysis.job)};
    warn_of_other_jobs(study, part, analysis.runner);
    Checkpoint checkpoint(study, part, analysis.threads);
    CheckpointedTasks handler(checkpoint, analysis.threads, *part.shard);
    if (part.stage == 2) {
        analysis.ranked = in_ranked_order(analysis.cohort(), read_study(study, Step::Rank).ranking.rows);
    } else {
        if (analysis.has(Command::Rank)) {
            analysis.begin_step(Step::Rank, &handler);
            train_without_ranking(analysis.cohort(), ranking_settings(plan), analysis.runner);
        }
        contribute_to_pairs(analysis, handler, checkpoint_folder(study));
        contribute_to_permutations(analysis, handler);
    }
    if (part.stage == 2 || plan.command() == Command::Refine) {
        contribute_to_refinement(analysis, handler);
    }
    checkpoint.finish();
    analysis.runner.report(Notice{
        false,
        Message::tr("Shard %1 of %2 is done. When all are, join them with: %3")
            .arg(part.shard->number, part.shard->count, command_line({"merge", plan.text(option::out)}))});
    return checkpoint_folder(study) / part.file_name();
}

void work_for_coordinator(const AnalysisPlan& plan, const Cancellation& cancellation, Messenger& messenger) {
    plan.validate();
    PreparedAnalysis analysis(plan, cancellation, [](const ProgressEvent& /*event*/) {});
    MpiWorker helper(messenger, analysis.job.id(), analysis.threads);
    if (analysis.has(Command::Rank)) {
        analysis.begin_step(Step::Rank, &helper);
        const std::vector<SingleRow> single =
            test_single_snps(analysis.cohort(), analysis.runner, single_snp_settings(plan));
        analysis.ranked = in_ranked_order(
            analysis.cohort(),
            rank_snps(analysis.cohort(), single, ranking_settings(plan), analysis.runner).rows);
    }
    contribute_to_pairs(analysis, helper, {});
    contribute_to_refinement(analysis, helper);
    contribute_to_permutations(analysis, helper);
}

}  // namespace interloci
