#include "core/pipeline/resume.h"

#include <algorithm>
#include <utility>

#include "core/cluster/checkpoint_files.h"
#include "core/cluster/shard_audit.h"
#include "core/pipeline/job_plan.h"
#include "core/study/output_files.h"
#include "core/study/study_writer.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;
using Kind = ContinueRequest::Kind;

RunRecord last_run(const fs::path& study) {
    Manifest manifest = read_manifest(study);
    if (manifest.runs.empty()) {
        throw InputError(study, Message::tr("This study has no run to resume."),
                         Message::tr("Give a command with it as --out."));
    }
    return std::move(manifest.runs.back());
}

/// The last run; or, if that has finished and left no checkpoint, the latest earlier one that has left a
/// checkpoint.
RunRecord run_to_resume(const fs::path& study) {
    RunRecord last = last_run(study);
    const auto has_checkpoint = [files = checkpoint_files(study)](const RunRecord& run) {
        return std::ranges::any_of(files, [&](const CheckpointFile& file) {
            return file.part && !file.part->shard && file.part->job.id() == run.job;
        });
    };
    if (last.state != RunState::Finished || has_checkpoint(last)) {
        return last;
    }
    const std::vector<RunRecord> runs = read_manifest(study).runs;
    const auto earlier = std::find_if(runs.rbegin(), runs.rend(), [&](const RunRecord& run) {
        return run.state != RunState::Finished && has_checkpoint(run);
    });
    return earlier != runs.rend() ? *earlier : last;
}

AnalysisPlan plan_with_options(const Job& job, const ContinueRequest& request) {
    AnalysisPlan plan = plan_of(job, request.study);
    // A run may go on from a terminal that the window began, and on another machine.
    for (const OptionDeclaration& option : option_declarations()) {
        if (option.is_incidental && option.applies_to(Command::Resume)) {
            plan.unset(option);
            if (request.given.is_set(option)) {
                plan.set(option, request.given.text(option));
            }
        }
    }
    return plan;
}

Continuation resumed(const ContinueRequest& request) {
    const RunRecord run = run_to_resume(request.study);
    if (run.state == RunState::Finished) {
        Continuation none{.plan = AnalysisPlan(Command::Run), .is_finished = true};
        none.notices.push_back({false, Message::tr("The study's last run is finished.")});
        if (std::ranges::any_of(checkpoint_files(request.study), [&](const CheckpointFile& file) {
                return file.part && file.part->shard && file.part->job.id() != run.job;
            })) {
            none.notices.push_back(
                {true, Message::tr("It also holds the shards of another job, which merge joins.")});
        }
        return none;
    }
    const Job job = job_of(run);
    Continuation continuation{plan_with_options(job, request)};
    // A run of release 0.1 goes on with the plain regressions that it began.
    if (!run.options.contains(option::adjust.name) &&
        option::adjust.applies_to(continuation.plan.command())) {
        continuation.plan.set(option::adjust, "none");
    }
    require_same_inputs(job, continuation.plan);
    continuation.notices.push_back({false, Message::tr("Resuming: %1").arg(command_line(run.arguments))});
    continuation.context.check_job = [id = run.job](const Job& found, UnitRunner& runner) {
        if (found.id() != id) {
            runner.report(Notice{true, Message::tr("The run began under another build of Interloci, or on "
                                                   "other data, so it starts again.")});
        }
    };
    return continuation;
}

Continuation merged(const ContinueRequest& request) {
    const ShardSet shards = complete_shard_set(request.study);
    Continuation continuation{plan_with_options(shards.job, request)};
    require_same_inputs(shards.job, continuation.plan);
    if (request.kind == Kind::MergeFirstStage &&
        std::ranges::count(steps_of(continuation.plan.command()), 2, &StepDefinition::stage) == 0) {
        throw UsageError(
            Message::tr("--first-stage has no effect: only the shards of run come in two stages."),
            Message::tr("Leave it out."));
    }
    continuation.context.stops_before_stage_2 = request.kind == Kind::MergeFirstStage;
    continuation.context.check_job = [job = shards.job, study = request.study](const Job& found,
                                                                               UnitRunner& /*runner*/) {
        if (found.id() != job.id()) {
            throw InputError(
                study,
                Message::tr("The shards cannot be merged here: there is a difference in %1.")
                    .arg(differences(found, job)),
                Message::tr("Merge with the build and the data that made them, or run the shards again."));
        }
    };
    continuation.notices.push_back(
        {false, Message::tr("Merging %n shards.", "Merging %n shard.", shards.count)});
    for (const Message& warning : shards.warnings) {
        continuation.notices.push_back({true, warning});
    }
    return continuation;
}

}  // namespace

Continuation find_continuation(const ContinueRequest& request) {
    return request.kind == Kind::Resume ? resumed(request) : merged(request);
}

AnalysisPlan plan_to_continue(const ContinueRequest& request) {
    return plan_with_options(request.kind == Kind::Resume ? job_of(run_to_resume(request.study))
                                                          : complete_shard_set(request.study).job,
                             request);
}

std::vector<fs::path> tidy_finished_run(const fs::path& study, const ReportWriter& write_report) {
    const StudyLock lock(study);
    const RunRecord run = last_run(study);
    if (!run.job.empty()) {
        remove_checkpoints(study, run.job);
    }
    const fs::path own = run_folder(study, run.id) / StudyWriter::report_name;
    const fs::path top = study / StudyWriter::report_name;
    if (!is_among(run.command, reporting_commands)) {
        return {study};
    }
    if (!fs::exists(own) && fs::exists(own.parent_path())) {
        write_report(read_study(study), own);
        update_top_copy(study, run.id, report_file, {});
    } else if (fs::exists(own) && (!fs::exists(top) || fs::last_write_time(top) < fs::last_write_time(own))) {
        update_top_copy(study, run.id, report_file, {});
    }
    return {study, top};
}

}  // namespace interloci
