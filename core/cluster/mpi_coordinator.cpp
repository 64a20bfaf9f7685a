#include "core/cluster/mpi_coordinator.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <utility>

namespace interloci {
namespace {

using namespace std::chrono_literals;
using Kind = HelperRequest::Kind;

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
        } while (wait_for_lent_units(threads));
    } catch (...) {
        close();
        throw;
    }
    close();
}

bool MpiCoordinator::wait_for_lent_units(UnitRunner& threads) {
    const auto is_idle = [](const auto& loan) { return loan.second.empty(); };
    std::unique_lock lock(mutex_);
    while (!failure_ && !open_->has_returned_units && !std::ranges::all_of(open_->lent, is_idle)) {
        threads.cancellation().throw_if_requested();
        has_changed_.wait_for(lock, 50ms);
    }
    if (failure_) {
        std::rethrow_exception(failure_);
    }
    for (auto& [warning, is_shown] : warnings_) {
        if (!std::exchange(is_shown, true)) {
            threads.report(Notice{true, warning});
        }
    }
    return std::exchange(open_->has_returned_units, false);
}

void MpiCoordinator::conclude(TaskKey key, std::vector<UnitRecord> results) {
    const std::lock_guard lock(mutex_);
    concluded_ = key;
    results_[key] = std::move(results);
}

/// MPI's own waiting would spin, and take a core from the analysis.
void MpiCoordinator::serve() {
    std::map<int, HelperRequest> waiting;
    for (int helpers = messenger_.rank_count() - 1; helpers > 0;) {
        const std::optional<Messenger::Message> message = messenger_.receive();
        if (!message) {
            std::this_thread::sleep_for(1ms);
        }
        const std::lock_guard lock(mutex_);
        if (message) {
            HelperRequest request;
            unpack(message->bytes, request);
            take_in(message->sender, request);
            if (request.kind == Kind::Farewell) {
                waiting.erase(message->sender);
                --helpers;
            } else {
                waiting[message->sender] = std::move(request);
            }
        }
        std::erase_if(waiting, [&](const auto& entry) {
            const std::optional<LeaderReply> reply = answer(entry.first, entry.second);
            if (reply) {
                messenger_.send(entry.first, packed(*reply));
            }
            return reply.has_value();
        });
    }
}

void MpiCoordinator::take_in(int rank, HelperRequest& request) {
    if (!request.problem.empty()) {
        warn_once(
            fmt::format("Rank {} has left the job, and the others do its share. {}", rank, request.problem));
    }
    std::vector<UnitRecord> records = std::exchange(request.records, {});
    if (!open_) {
        return;
    }
    std::map<std::size_t, std::size_t>& loan = open_->lent[rank];
    try {
        for (UnitRecord& record : records) {
            if (request.cut == open_->task.cut && loan.erase(record.unit) > 0) {
                open_->pending.take_in(std::move(record));
            }
        }
    } catch (const std::exception&) {
        failure_ = std::current_exception();
    }
    // A rank that fails on its GPU comes back to the task under another cut.
    if (request.kind != Kind::Units || request.cut != open_->task.cut) {
        for (const auto& [unit, place] : std::exchange(loan, {})) {
            open_->pending.release(place);
            open_->has_returned_units = true;
        }
    }
    has_changed_.notify_all();
}

std::optional<LeaderReply> MpiCoordinator::answer(int rank, const HelperRequest& request) {
    if (is_dismissing_) {
        return LeaderReply{.is_dismissal = true};
    }
    if (job_.empty()) {
        return std::nullopt;
    }
    if (request.job != job_) {
        warn_once(fmt::format("Rank {} is left out: it has read other data, or runs another build.", rank));
        return LeaderReply{.is_dismissal = true};
    }
    const TaskKey key = request.cut.key;
    const bool is_open = open_ && open_->task.cut.key == key;
    if (is_open && request.kind == Kind::Units) {
        if (request.cut == open_->task.cut) {
            return LeaderReply{.units = lend(rank, request.wanted_cost)};
        }
        warn_once(
            "Ranks with a GPU and ranks without one cannot share a search, so only those like the first "
            "took part. Give all the same --device.");
        return LeaderReply{};
    }
    if (is_open) {
        return open_->task.work.feeds_later_work() ? std::nullopt : std::optional(LeaderReply{});
    }
    if ((concluded_ && key <= *concluded_) || (open_ && key < open_->task.cut.key)) {
        return request.kind == Kind::Results ? LeaderReply{.results = results_[key]} : LeaderReply{};
    }
    return std::nullopt;
}

/// Loans shrink towards the end of a task, so that all ranks finish together.
std::vector<std::size_t> MpiCoordinator::lend(int rank, double wanted_cost) {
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
            open.lent[rank][units.back()] = open.next_place;
            cost += next_cost;
        }
    }
    return units;
}

void MpiCoordinator::warn_once(std::string warning) {
    warnings_.try_emplace(std::move(warning), false);
}

}  // namespace interloci
