#include "core/cluster/mpi_coordinator.h"

#include <algorithm>
#include <chrono>
#include <utility>

namespace interloci {
namespace {

using namespace std::chrono_literals;
using Kind = WorkerRequest::Kind;

/// Stops this rank's own units soon after the server has failed, as on a full disk.
class WatchedUnits final : public UnitWork {
public:
    WatchedUnits(UnitWork& units, std::function<void()> check) : units_(units), check_(std::move(check)) {}

    std::size_t unit_count() const override { return units_.unit_count(); }
    double unit_cost(std::size_t unit) const override { return units_.unit_cost(unit); }
    void run_unit(std::size_t unit, std::size_t worker) override {
        check_();
        units_.run_unit(unit, worker);
    }

private:
    UnitWork& units_;
    std::function<void()> check_;
};

}  // namespace

MpiCoordinator::MpiCoordinator(Messenger& messenger) : messenger_(messenger), server_([this] { serve(); }) {}

MpiCoordinator::~MpiCoordinator() {
    {
        const std::lock_guard lock(mutex_);
        is_dismissing_ = true;
    }
    server_.join();
}

void MpiCoordinator::begin_job(std::string id) {
    const std::lock_guard lock(mutex_);
    job_ = std::move(id);
}

void MpiCoordinator::share(const Task& task, PendingUnits& pending, UnitRunner& threads) {
    double cost = 0;
    for (std::size_t place = 0; place < pending.unit_count(); ++place) {
        cost += pending.unit_cost(place);
    }
    {
        const std::lock_guard lock(mutex_);
        open_.emplace(OpenTask{task, pending, cost});
    }
    const auto close = [&] {
        const std::lock_guard lock(mutex_);
        open_.reset();
    };
    WatchedUnits own(pending, [&] {
        if (const std::unique_lock lock(mutex_, std::try_to_lock); lock && failure_) {
            std::rethrow_exception(failure_);
        }
    });
    try {
        do {
            threads.run(task.name, own);
        } while (wait_for_assigned_units(threads));
    } catch (...) {
        close();
        throw;
    }
    close();
}

bool MpiCoordinator::wait_for_assigned_units(UnitRunner& threads) {
    const auto is_idle = [](const auto& assignment) { return assignment.second.empty(); };
    std::unique_lock lock(mutex_);
    while (!failure_ && !open_->has_returned_units && !std::ranges::all_of(open_->assigned, is_idle)) {
        threads.cancellation().throw_if_requested();
        has_changed_.wait_for(lock, 50ms);
    }
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    while (warnings_shown_ < warnings_.size()) {
        threads.report(Notice{true, warnings_[warnings_shown_++]});
    }
    return std::exchange(open_->has_returned_units, false);
}

void MpiCoordinator::conclude(TaskKey key, std::vector<UnitRecord> results) {
    const std::lock_guard lock(mutex_);
    results_[key] = std::move(results);
}

/// It polls, since MPI's blocking receive would spin and take a core from the analysis.
void MpiCoordinator::serve() {
    std::map<int, WorkerRequest> waiting;
    for (int workers = messenger_.rank_count() - 1; workers > 0;) {
        const std::optional<Messenger::Envelope> message = messenger_.receive();
        if (!message) {
            std::this_thread::sleep_for(1ms);
        }
        const std::lock_guard lock(mutex_);
        if (message) {
            WorkerRequest request;
            unpack(message->bytes, request);
            take_in(message->sender, request);
            if (request.kind == Kind::Leave) {
                waiting.erase(message->sender);
                --workers;
            } else {
                waiting[message->sender] = std::move(request);
            }
        }
        std::erase_if(waiting, [&](const auto& entry) {
            const std::optional<CoordinatorReply> reply = answer(entry.first, entry.second);
            if (reply) {
                messenger_.send(entry.first, packed(*reply));
            }
            return reply.has_value();
        });
    }
}

void MpiCoordinator::take_in(int rank, WorkerRequest& request) {
    if (!request.problem.empty()) {
        warn_once(Message::sentences(
            {Message::tr("Rank %1 has left the job, and the others do its share.").arg(rank),
             request.problem}));
    }
    std::vector<UnitRecord> records = std::exchange(request.records, {});
    if (!open_) {
        return;
    }
    std::map<std::size_t, std::size_t>& assignment = open_->assigned[rank];
    try {
        for (UnitRecord& record : records) {
            if (request.division == open_->task.division && assignment.erase(record.unit) > 0) {
                open_->pending.take_in(std::move(record));
            }
        }
    } catch (const std::exception&) {
        failure_ = std::current_exception();
    }
    // A rank that fails on its GPU comes back to the task with another division.
    if (request.kind != Kind::Units || request.division != open_->task.division) {
        for (const auto& [unit, place] : std::exchange(assignment, {})) {
            open_->pending.release(place);
            open_->has_returned_units = true;
        }
    }
    has_changed_.notify_all();
}

std::optional<CoordinatorReply> MpiCoordinator::answer(int rank, const WorkerRequest& request) {
    if (is_dismissing_) {
        return CoordinatorReply{.is_dismissal = true};
    }
    if (job_.empty()) {
        return std::nullopt;
    }
    if (request.job != job_) {
        warn_once(
            Message::tr("Rank %1 is left out: it has read other data, or runs another build.").arg(rank));
        return CoordinatorReply{.is_dismissal = true};
    }
    const TaskKey key = request.division.key;
    const bool is_open = open_ && open_->task.division.key == key;
    if (is_open && request.kind == Kind::Units) {
        if (request.division == open_->task.division) {
            return CoordinatorReply{.units = assign(rank, request.wanted_cost)};
        }
        warn_once(Message::tr(
            "Ranks with a GPU and ranks without one cannot share a search, so only those like the first "
            "took part. Give all the same --device."));
        return CoordinatorReply{};
    }
    if (is_open) {
        return open_->task.work.feeds_later_work() ? std::nullopt : std::optional(CoordinatorReply{});
    }
    if (results_.contains(key)) {
        return request.kind == Kind::Results ? CoordinatorReply{.results = results_[key]}
                                             : CoordinatorReply{};
    }
    return std::nullopt;
}

/// Assignments shrink towards the end of a task, so that all ranks finish together.
std::vector<std::size_t> MpiCoordinator::assign(int rank, double wanted_cost) {
    OpenTask& open = *open_;
    std::vector<std::size_t> units;
    for (double cost = 0; open.next_place < open.pending.unit_count(); ++open.next_place) {
        const double next_cost = open.pending.unit_cost(open.next_place);
        if (!units.empty() &&
            cost + next_cost > std::min(wanted_cost, open.cost_left / (2 * messenger_.rank_count()))) {
            break;
        }
        open.cost_left -= next_cost;
        if (open.pending.claim(open.next_place)) {
            units.push_back(open.pending.unit_at(open.next_place));
            open.assigned[rank][units.back()] = open.next_place;
            cost += next_cost;
        }
    }
    return units;
}

void MpiCoordinator::warn_once(Message warning) {
    if (std::ranges::find(warnings_, warning) == warnings_.end()) {
        warnings_.push_back(std::move(warning));
    }
}

}  // namespace interloci
