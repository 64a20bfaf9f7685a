#include "core/pipeline/scheduler_submit.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/base/atomic_file.h"
#include "core/base/child_process.h"
#include "core/base/installation.h"
#include "core/base/memory_limit.h"
#include "core/base/shell_words.h"
#include "core/cluster/scheduler_scripts.h"
#include "core/cluster/shard_audit.h"
#include "core/kernels/device.h"
#include "core/pipeline/job_plan.h"
#include "core/pipeline/prepared_analysis.h"
#include "core/study/output_files.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

/// A request is twice the estimate, which was made on another machine, and these on top.
constexpr double spare_shard_seconds = 600;
constexpr double spare_merge_seconds = 3600;  ///< No trial times the findings or the report.
constexpr double spare_bytes = 500e6;

class ChainMaker {
public:
    ChainMaker(AnalysisPlan whole, StepList steps, JobEstimate estimate, int shards)
        : whole_(std::move(whole)),
          steps_(std::move(steps)),
          estimate_(std::move(estimate)),
          shards_(shards) {}

    /// `lacking` are the shards of `stage` that are still to run.
    std::vector<BatchJob> jobs(int stage, std::vector<int> lacking) const {
        const auto second_stage = std::ranges::find(steps_, 2, &StepDefinition::stage);
        std::vector<BatchJob> jobs;
        if (stage == 1) {
            add_array(jobs, "shards", 1, lacking);
        }
        if (second_stage != steps_.end()) {
            if (stage == 1) {
                jobs.push_back(merge("first-merge", {"--" + option::first_stage.name}));
                lacking.resize(shards_);
                std::iota(lacking.begin(), lacking.end(), 1);
            }
            add_array(jobs, second_stage->step.name(), 2, lacking);
        }
        jobs.push_back(merge("merge", {}));
        return jobs;
    }

private:
    /// `seconds_of` says how long the job spends on a step, given its estimate.
    BatchJob job(std::string name, std::vector<std::string> command, double spare_seconds,
                 const auto& seconds_of) const {
        double seconds = estimate_.loading_seconds;
        for (std::size_t place = 0; place < steps_.size(); ++place) {
            seconds += seconds_of(steps_[place], estimate_.of_steps[place]);
        }
        command.insert(command.begin(), program_path("interloci").string());
        return {std::move(name), std::move(command), 2 * seconds + spare_seconds};
    }

    void add_array(std::vector<BatchJob>& jobs, std::string name, int stage,
                   const std::vector<int>& numbers) const {
        if (numbers.empty()) {
            return;
        }
        jobs.push_back(job(std::move(name), whole_.arguments(), spare_shard_seconds,
                           [&](const StepDefinition& step, const Estimate& whole) {
                               const double shared = whole.seconds - whole.unshared_seconds;
                               return step.stage == stage ? whole.unshared_seconds + shared / shards_ : 0;
                           }));
        jobs.back().shards = numbers;
        jobs.back().shard_count = shards_;
    }

    BatchJob merge(std::string name, std::vector<std::string> command) const {
        command.insert(command.begin(), {"merge", whole_.text(option::out)});
        for (const OptionDeclaration& option :
             OptionList{option::threads, option::memory, option::progress}) {
            if (whole_.is_set(option)) {
                command.insert(command.end(), {"--" + option.name, whole_.text(option)});
            }
        }
        return job(std::move(name), std::move(command), spare_merge_seconds,
                   [](const StepDefinition&, const Estimate& whole) { return whole.unshared_seconds; });
    }

    AnalysisPlan whole_;
    StepList steps_;
    JobEstimate estimate_;
    int shards_;
};

/// The plan as it is tried here: on as many cores as each job will have, and on no GPU, which the nodes may
/// lack.
AnalysisPlan trial_plan(const AnalysisPlan& plan, std::optional<int> requested_cores) {
    constexpr int usual_cores = 4;
    AnalysisPlan trial = undivided(plan);
    if (option::device.applies_to(plan.command())) {
        trial.set(option::device, choose_kernels("auto").name);
    }
    trial.unset(option::train_device);
    if (!trial.is_set(option::threads)) {
        trial.set(option::threads,
                  std::to_string(requested_cores.value_or(std::min(usable_cores(), usual_cores))));
    }
    return trial;
}

fs::path write_scripts(const BatchChain& chain, bool may_overwrite) {
    const auto scripts = scheduler_scripts(chain);
    std::vector<fs::path> paths;
    paths.reserve(scripts.size());
    for (const auto& [name, text] : scripts) {
        paths.push_back(chain.folder / name);
    }
    const OutputFiles files("--" + option::submit.name, paths, may_overwrite);
    files.prepare();
    for (const auto& [name, text] : scripts) {
        write_file_atomically(chain.folder / name, text);
        fs::permissions(chain.folder / name, fs::perms::owner_exec, fs::perm_options::add);
    }
    files.record();
    return chain.folder / submit_script;
}

void run_script(const fs::path& script, const Cancellation& cancellation) {
    const ProcessEnd end = ChildProcess(script, {}, cancellation).wait();
    if (end.status != 0 || end.signal != 0) {
        constexpr int not_found = 127;
        throw InputError(
            script,
            end.status == not_found
                ? Message::tr("The scheduler's command is not on this machine.")
                : Message::tr("The scheduler refused a job, for the reason that it gives above."),
            Message::tr("Mend --scheduler-options, or run this script where you submit jobs. "
                        "Jobs that were accepted before this one stay in the queue."));
    }
}

/// What the user has asked the scheduler for is not known here, and is left unsaid.
Message describe_request(const BatchJob& job, const BatchChain& chain) {
    const SchedulerOptions& user = chain.user_options;
    const Message own =
        Message::list({user.asks_cores ? Message() : Message::tr("%n cores", "%n core", chain.cores),
                       user.asks_memory ? Message() : Message::verbatim(readable_bytes(chain.memory_bytes)),
                       user.asks_time ? Message() : readable_duration(job.seconds)});
    const auto tasks = static_cast<double>(std::max<std::size_t>(job.shards.size(), 1));
    return (own.empty() ? Message::tr("%1.sh: %n jobs.", "%1.sh: %n job.", tasks)
                        : Message::tr("%1.sh: %n jobs of %2.", "%1.sh: %n job of %2.", tasks))
        .arg(job.name, own);
}

}  // namespace

fs::path submit_analysis(const AnalysisPlan& plan, const StepList& steps, const Cancellation& cancellation,
                         const ProgressSink& sink) {
    const Scheduler scheduler = plan[option::submit].value();
    const int shards = plan[option::shards].value();
    const SchedulerOptions user = read_scheduler_options(scheduler, plan[option::scheduler_options], shards);
    const AnalysisPlan trial = trial_plan(plan, user.cores);
    PreparedAnalysis analysis(trial, steps, ProcessRole::Submitter, cancellation, sink);
    for (const InputRecord& input : analysis.record().inputs) {
        if (!fs::is_regular_file(input.path)) {
            throw InputError(input.path,
                             Message::tr("This is a stream, which the cluster's jobs cannot read again."),
                             Message::tr("Save it as a file."));
        }
    }
    const JobEstimate estimate = analysis.estimate();
    const fs::path study = prepare_study_folder(plan.text(option::out), plan[option::overwrite]);
    const int stage = analysis.stage_to_shard(study);
    const std::vector<int> lacking = unfinished_shards(study, analysis.job(), stage, shards);

    AnalysisPlan whole = plan_of({undivided(plan).arguments(), analysis.job().directory, {}}, study);
    whole.set(option::threads, trial.text(option::threads));
    const BatchChain chain{
        .scheduler = scheduler,
        .folder = fs::absolute(study) / "cluster",
        .cores = trial[option::threads].value(),
        .memory_bytes = 2 * estimate.whole.memory_bytes + spare_bytes,
        .user_options = user,
        .jobs = ChainMaker(whole, analysis.steps(), estimate, shards).jobs(stage, lacking)};
    const fs::path script = write_scripts(chain, plan[option::overwrite]);
    if (std::ssize(lacking) < shards) {
        sink(Notice{false, Message::tr("The study already holds %1 of the %n shards.",
                                       "The study already holds %1 of the %n shard.", shards)
                               .arg(shards - std::ssize(lacking))});
    }
    for (const BatchJob& job : chain.jobs) {
        sink(Notice{false, describe_request(job, chain)});
    }
    if (plan[option::scripts_only]) {
        sink(Notice{
            false,
            Message::tr("Nothing is submitted. To submit, run: %1").arg(shell_words({script.string()}))});
    } else {
        run_script(script, cancellation);
    }
    return script;
}

}  // namespace interloci
