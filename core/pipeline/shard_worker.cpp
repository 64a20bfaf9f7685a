#include "core/pipeline/shard_worker.h"

#include "core/cluster/checkpoint_files.h"
#include "core/cluster/checkpointed_tasks.h"
#include "core/cluster/mpi_worker.h"
#include "core/pipeline/prepared_analysis.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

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

fs::path run_shard(const AnalysisPlan& plan, const StepList& steps, const Cancellation& cancellation,
                   const ProgressSink& sink) {
    PreparedAnalysis analysis(plan, steps, ProcessRole::Shard, cancellation, sink);
    const fs::path study = prepare_study_folder(plan.text(option::out), plan[option::overwrite]);
    const StudyLock lock(study, StudyLock::Holder::Shard);
    const JobPart part{analysis.job(), plan[option::shard], analysis.stage_to_shard(study)};
    warn_of_other_jobs(study, part, analysis.threads());
    Checkpoint checkpoint(study, part, analysis.threads());
    CheckpointedTasks handler(checkpoint, analysis.threads(), *part.shard);
    bool is_saved = part.stage == 2;  // The merge has saved the steps before the first of stage 2.
    for (const StepDefinition& step : analysis.steps()) {
        is_saved = is_saved && step.stage == 1;
        if (is_saved) {
            analysis.begin_step(step, nullptr).restore(study);
        } else if (step.stage == part.stage) {
            analysis.begin_step(step, &handler).contribute();
        }
    }
    checkpoint.finish();
    sink(Notice{false, Message::tr("Shard %1 of %2 is done. When all are, join them with: %3")
                           .arg(part.shard->number, part.shard->count,
                                command_line({"merge", plan.text(option::out)}))});
    return checkpoint_folder(study) / part.file_name();
}

void work_for_coordinator(const AnalysisPlan& plan, const StepList& steps, const Cancellation& cancellation,
                          Messenger& messenger) {
    plan.validate();
    PreparedAnalysis analysis(plan, steps, ProcessRole::MpiWorker, cancellation,
                              [](const ProgressEvent& /*event*/) {});
    MpiWorker worker(messenger, analysis.job().id(), analysis.threads());
    for (const StepDefinition& step : analysis.steps()) {
        analysis.begin_step(step, &worker).contribute();
    }
}

}  // namespace interloci
