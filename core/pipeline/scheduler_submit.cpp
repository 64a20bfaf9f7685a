#include "core/pipeline/scheduler_submit.h"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <thread>

#include "core/base/atomic_file.h"
#include "core/base/child_process.h"
#include "core/base/installation.h"
#include "core/base/memory_limit.h"
#include "core/base/shell_words.h"
#include "core/base/text.h"
#include "core/cluster/scheduler_scripts.h"
#include "core/cluster/shard_audit.h"
#include "core/kernels/device.h"
#include "core/pipeline/job_plan.h"
#include "core/pipeline/prepared_analysis.h"
#include "core/pipeline/shard_worker.h"

namespace interloci {
namespace {

namespace fs = std::filesystem;

/// A request is twice the estimate, which was made on another machine, and these on top.
constexpr double spare_shard_seconds = 600;
constexpr double spare_merge_seconds = 3600;  ///< No trial times the findings or the report.
constexpr double spare_bytes = 500e6;

class ChainMaker {
public:
    ChainMaker(AnalysisPlan whole, const StepEstimates& steps, int shards)
        : whole_(std::move(whole)), steps_(steps), shards_(shards) {}

    /// `lacking` are the shards of `stage` that are still to run.
    std::vector<BatchJob> jobs(int stage, const std::vector<int>& lacking) const {
        const bool is_run = whole_.command() == Command::Run;
        std::vector<BatchJob> jobs;
        const auto add_array = [&](std::string name, const std::vector<int>& numbers, double seconds) {
            if (!numbers.empty()) {
                jobs.push_back(job(std::move(name), whole_.arguments(), seconds, spare_shard_seconds));
                jobs.back().shards = numbers;
                jobs.back().shard_count = shards_;
            }
        };
        std::vector<int> all(shards_);
        std::iota(all.begin(), all.end(), 1);
        if (stage == 1) {
            // A model is not divided, so the training may take as long in one shard as in all.
            add_array("shards", lacking,
                      steps_.rank.seconds +
                          (steps_.pairs.seconds + (is_run ? 0 : steps_.refine.seconds)) / shards_);
        }
        if (is_run) {
            if (stage == 1) {
                jobs.push_back(merge("first-merge", {"--first-stage"}));
            }
            add_array("refine", stage == 1 ? all : lacking, steps_.refine.seconds / shards_);
        }
        jobs.push_back(merge("merge", {}));
        return jobs;
    }

private:
    BatchJob job(std::string name, std::vector<std::string> command, double seconds,
                 double spare_seconds) const {
        command.insert(command.begin(), program_path("interloci").string());
        return {std::move(name), std::move(command), 2 * (steps_.set_up.seconds + seconds) + spare_seconds,
                2 * steps_.whole.memory_bytes + spare_bytes};
    }

    BatchJob merge(std::string name, std::vector<std::string> command) const {
        command.insert(command.begin(), {"merge", whole_.text(option::out)});
        for (const OptionDeclaration& option :
             OptionList{option::threads, option::memory, option::progress}) {
            if (whole_.is_set(option)) {
                command.insert(command.end(), {"--" + option.name, whole_.text(option)});
            }
        }
        return job(std::move(name), std::move(command), steps_.rank.seconds, spare_merge_seconds);
    }

    AnalysisPlan whole_;
    StepEstimates steps_;
    int shards_;
};

/// The plan as it is tried here: on as many cores as each job will have, and on no GPU, which the nodes may
/// lack.
AnalysisPlan trial_plan(const AnalysisPlan& plan) {
    constexpr unsigned usual_cores = 4;
    AnalysisPlan trial = undivided(plan);
    if (option::device.applies_to(plan.command())) {
        trial.set(option::device, choose_kernels("auto").name);
    }
    trial.unset(option::train_device);
    if (!trial.is_set(option::threads)) {
        trial.set(option::threads,
                  std::to_string(std::clamp(std::thread::hardware_concurrency(), 1U, usual_cores)));
    }
    return trial;
}

fs::path write_scripts(const BatchChain& chain) {
    make_folder(chain.folder);
    for (const auto& [name, text] : scheduler_scripts(chain)) {
        write_file_atomically(chain.folder / name, text);
        fs::permissions(chain.folder / name, fs::perms::owner_exec, fs::perm_options::add);
    }
    return chain.folder / submit_script;
}

void run_script(const fs::path& script, const Cancellation& cancellation) {
    const ProcessEnd end = ChildProcess(script, {}, cancellation).wait();
    if (end.status != 0 || end.signal != 0) {
        constexpr int not_found = 127;
        throw InputError(script,
                         end.status == not_found
                             ? "The scheduler's command is not on this machine."
                             : "The scheduler refused a job, for the reason that it gives above.",
                         Message::tr("Mend --scheduler-options, or run this script where you submit jobs. "
                                     "Jobs that were accepted before this one stay in the queue."));
    }
}

}  // namespace

fs::path submit_analysis(const AnalysisPlan& plan, const Cancellation& cancellation,
                         const ProgressSink& sink) {
    plan.validate();
    const AnalysisPlan trial = trial_plan(plan);
    PreparedAnalysis analysis(trial, cancellation, sink);
    for (const InputRecord& input : analysis.record.inputs) {
        if (!fs::is_regular_file(input.path)) {
            throw InputError(input.path,
                             Message::tr("This is a stream, which the cluster's jobs cannot read again."),
                             Message::tr("Save it as a file."));
        }
    }
    const StepEstimates steps = analysis.estimate();
    const fs::path study = prepare_study_folder(plan.text(option::out));
    const auto shards = static_cast<int>(plan[option::shards].value());
    const int stage = stage_to_shard(study, analysis.job);
    const std::vector<int> lacking = unfinished_shards(study, analysis.job, stage, shards);

    AnalysisPlan whole = plan_of({undivided(plan).arguments(), analysis.job.directory, {}}, study);
    whole.set(option::threads, trial.text(option::threads));
    const BatchChain chain{plan[option::submit].value(), fs::absolute(study) / "cluster",
                           static_cast<int>(trial[option::threads].value()), plan[option::scheduler_options],
                           ChainMaker(whole, steps, shards).jobs(stage, lacking)};
    if (std::ssize(lacking) < shards) {
        sink(Notice{false, fmt::format("The study already holds {} of the {}.", shards - std::ssize(lacking),
                                       counted(shards, "shard"))});
    }
    for (const BatchJob& job : chain.jobs) {
        sink(Notice{false, fmt::format("{}.sh: {} of {}, {} and {}.", job.name,
                                       counted(std::max<double>(job.shards.size(), 1), "job"),
                                       counted(chain.cores, "core"), readable_bytes(job.memory_bytes),
                                       readable_duration(job.seconds).english())});
    }
    const fs::path script = write_scripts(chain);
    if (plan[option::scripts_only]) {
        sink(Notice{false, "Nothing is submitted. To submit, run: " + shell_words({script.string()})});
    } else {
        run_script(script, cancellation);
    }
    return script;
}

}  // namespace interloci
