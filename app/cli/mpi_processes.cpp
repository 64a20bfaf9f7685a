#include "app/cli/mpi_processes.h"

#include "core/cluster/mpi_worker.h"
#include "core/pipeline/shard_worker.h"

namespace interloci {
namespace {

bool can_be_shared(const Request& request) {
    const auto* plan = std::get_if<AnalysisPlan>(&request);
    if (plan == nullptr) {
        return std::holds_alternative<ContinueRequest>(request);
    }
    if (plan->is_set(option::shard) || plan->is_set(option::submit)) {
        throw UsageError(
            Message::tr("mpirun already divides the job, so it cannot be sharded or submitted too."),
            Message::tr("Leave out mpirun, or --shard and --submit."));
    }
    return option::shard.applies_to(plan->command()) && !plan->is_set(option::dry_run);
}

}  // namespace

Ranks::Ranks(const std::optional<MpiLaunch>& launch, Request& request, const ProgressSink& sink) {
    if (!launch) {
        return;
    }
    if (!can_be_shared(request)) {
        if (launch->rank == 0) {
            sink(Notice{
                true, Message::tr("This command is not divided between ranks, so the first does it alone.")});
        }
        return;
    }
    const std::string threads = std::to_string(launch->fair_threads());
    if (auto* continuing = std::get_if<ContinueRequest>(&request)) {
        if (!continuing->given.is_set(option::threads)) {
            continuing->given.set(option::threads, threads);
        }
    } else if (auto& plan = std::get<AnalysisPlan>(request); !plan.is_set(option::threads)) {
        plan.set(option::threads, threads);
    }
    messenger_ = join_ranks(*launch);
    if (launch->rank == 0) {
        leader_.emplace(*messenger_);
    }
}

void Ranks::help(const Request& request, const Cancellation& cancellation) {
    if (!messenger_) {
        return;
    }
    help_and_leave(*messenger_, [&] {
        const auto* plan = std::get_if<AnalysisPlan>(&request);
        work_for_coordinator(plan != nullptr ? *plan : plan_to_continue(std::get<ContinueRequest>(request)),
                             cancellation, *messenger_);
    });
}

}  // namespace interloci
