#include "core/cluster/mpi_worker.h"

#include <chrono>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>

#include "core/base/stopwatch.h"

namespace interloci {
namespace {

using namespace std::chrono_literals;
using Kind = WorkerRequest::Kind;

/// One task on a worker. Each of its "units" is a thread that works through the units that are assigned.
class AssignedUnits final : public UnitWork {
public:
    AssignedUnits(const Task& task, Messenger& messenger, const std::string& job_id,
                  const UnitRunner& threads)
        : task_(task),
          messenger_(messenger),
          job_id_(job_id),
          threads_(threads),
          has_run_(task.division.units) {}

    std::size_t unit_count() const override {
        return std::min(threads_.worker_count(), task_.work.most_at_once());
    }
    double unit_cost(std::size_t /*thread*/) const override { return 1; }

    void run_unit(std::size_t /*thread*/, std::size_t worker) override {
        try {
            for (std::optional<std::size_t> unit = next(std::nullopt); unit;) {
                threads_.cancellation().throw_if_requested();
                task_.work.run_unit(*unit, worker);
                unit = next(UnitRecord{*unit, task_.work.take_record(*unit, worker)});
            }
        } catch (...) {
            const std::lock_guard lock(mutex_);
            assigned_.clear();
            has_failed_ = true;
            throw;
        }
    }

    /// Hands in the last records, and absorbs the other ranks' if later work needs them.
    void finish() {
        for (const UnitRecord& record : ask(Kind::Results, 0).results) {
            if (!has_run_.at(record.unit)) {
                task_.work.absorb(record.bytes);
            }
        }
    }

private:
    std::optional<std::size_t> next(std::optional<UnitRecord> finished) {
        constexpr double seconds_per_request = 0.5;
        const std::lock_guard lock(mutex_);
        if (finished) {
            has_run_[finished->unit] = true;
            cost_run_ += task_.work.unit_cost(finished->unit);
            records_.push_back(std::move(*finished));
        }
        // Even when no unit is left to ask for, a request is how a finished one reaches the checkpoint.
        if (assigned_.empty() && (!has_failed_ || !records_.empty())) {
            const double wanted = cost_run_ * std::min(2.0, seconds_per_request / since_start_.seconds());
            const std::vector<std::size_t> units = ask(Kind::Units, wanted).units;
            if (!has_failed_) {
                assigned_.assign(units.begin(), units.end());
            }
            since_start_ = cost_run_ > 0 ? since_start_ : Stopwatch();
        }
        if (assigned_.empty()) {
            return std::nullopt;
        }
        const std::size_t unit = assigned_.front();
        assigned_.pop_front();
        return unit;
    }

    /// It waits even if this rank is asked to stop: an answer that nobody receives would block the first
    /// rank.
    CoordinatorReply ask(Kind kind, double wanted_cost) {
        messenger_.send(0, packed(WorkerRequest{kind, job_id_, task_.division, wanted_cost,
                                                std::exchange(records_, {})}));
        const Stopwatch waited;
        std::optional<Messenger::Envelope> message;
        while (!(message = messenger_.receive())) {
            std::this_thread::sleep_for(waited.seconds() < 0.01 ? 100us : 2000us);
        }
        CoordinatorReply reply;
        unpack(message->bytes, reply);
        if (reply.is_dismissal) {
            throw Interrupted();
        }
        return reply;
    }

    const Task& task_;
    Messenger& messenger_;
    const std::string& job_id_;
    const UnitRunner& threads_;
    std::mutex mutex_;
    std::deque<std::size_t> assigned_;
    std::vector<UnitRecord> records_;
    std::vector<bool> has_run_;
    bool has_failed_ = false;
    double cost_run_ = 0;
    Stopwatch since_start_;
};

}  // namespace

void MpiWorker::handle(const Task& task) {
    AssignedUnits units(task, messenger_, job_id_, threads_);
    threads_.run(task.name, units);
    units.finish();
}

void run_as_worker(Messenger& messenger, const std::function<void()>& work) {
    WorkerRequest leave{Kind::Leave};
    try {
        work();
    } catch (const std::exception& exception) {
        if (const Problem problem = describe(exception); problem.status != ExitStatus::Interrupted) {
            leave.problem = Message::list(
                {Message::verbatim(problem.file), Message::sentences({problem.cause, problem.remedy})}, ": ");
        }
    }
    messenger.send(0, packed(leave));
}

}  // namespace interloci
