#include "app/cli/mpi_processes.h"

#include "core/cluster/mpi_launch.h"
#include "core/cluster/mpi_worker.h"
#include "core/pipeline/shard_worker.h"

namespace interloci {
namespace {

/// The options of a request that ranks can share; null for any other.
AnalysisPlan* shareable_options(Request& request) {
    if (auto* continuing = std::get_if<ContinueRequest>(&request)) {
        return &continuing->given;
    }
    auto* plan = std::get_if<AnalysisPlan>(&request);
    if (plan == nullptr || !option::shard.applies_to(plan->command()) || plan->is_set(option::dry_run)) {
        return nullptr;
    }
    if (plan->is_set(option::submit)) {
        throw UsageError(
            Message::tr("mpirun or srun already divides the job, so it cannot be submitted too."),
            Message::tr("Leave out the launcher, or --submit."));
    }
    return plan;
}

}  // namespace

MpiProcesses::MpiProcesses(Request& request, const ProgressSink& sink) {
    const std::optional<MpiLaunch> launch = mpi_launch();
    if (!launch) {
        return;
    }
    is_worker_ = launch->rank > 0;
    AnalysisPlan* options = shareable_options(request);
    if (options == nullptr) {
        if (!is_worker_) {
            sink(Notice{
                true, Message::tr("This command is not divided between ranks, so the first does it alone.")});
        }
        return;
    }
    if (!options->is_set(option::threads)) {
        options->set(option::threads, std::to_string(launch->fair_threads()));
    }
    if (options->is_set(option::shard)) {
        is_worker_ = false;
        return;
    }
    messenger_ = join_ranks(*launch);
    if (!is_worker_) {
        coordinator_.emplace(*messenger_);
    }
}

void MpiProcesses::work(const Request& request, const Cancellation& cancellation) {
    if (!messenger_) {
        return;
    }
    run_as_worker(*messenger_, [&] {
        const auto* plan = std::get_if<AnalysisPlan>(&request);
        work_for_coordinator(plan != nullptr ? *plan : plan_to_continue(std::get<ContinueRequest>(request)),
                             analysis_steps(), cancellation, *messenger_);
    });
}

}  // namespace interloci
