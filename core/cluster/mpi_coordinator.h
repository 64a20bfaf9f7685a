#pragma once

#include <condition_variable>
#include <exception>
#include <map>
#include <mutex>
#include <thread>

#include "core/cluster/messenger.h"
#include "core/cluster/mpi_messages.h"
#include "core/cluster/pending_units.h"

namespace interloci {

/// MPI rank 0's side of a job: a thread that hands out units as the other ranks, the workers, ask for them.
/// It waits for no rank to join a task, so one that is slow to start, or gone, only does less of the work.
class MpiCoordinator {
public:
    explicit MpiCoordinator(Messenger& messenger);

    /// Dismisses the other ranks, and waits until they have left.
    ~MpiCoordinator();
    MpiCoordinator(const MpiCoordinator&) = delete;
    MpiCoordinator& operator=(const MpiCoordinator&) = delete;

    /// Only workers whose job has this id get units.
    void begin_job(std::string id);

    /// Has each pending unit done, by `threads` or by another rank.
    void share(const Task& task, PendingUnits& pending, UnitRunner& threads);

    /// Ends a task, with the records that the other ranks need for later ones.
    void conclude(TaskKey key, std::vector<UnitRecord> results);

private:
    struct OpenTask {
        const Task& task;
        PendingUnits& pending;
        double cost_left = 0;  ///< Of the units from `next_place` on.
        std::size_t next_place = 0;
        std::map<int, std::map<std::size_t, std::size_t>> assigned{};  ///< By rank, from a unit to its place.
        bool has_returned_units = false;
    };

    void serve();
    void take_in(int rank, WorkerRequest& request);
    /// Nothing if the request must wait.
    std::optional<CoordinatorReply> answer(int rank, const WorkerRequest& request);
    std::vector<std::size_t> assign(int rank, double wanted_cost);
    /// Returns whether units have come back undone.
    bool wait_for_assigned_units(UnitRunner& threads);
    void warn_once(Message warning);

    Messenger& messenger_;
    std::mutex mutex_;
    std::condition_variable has_changed_;
    std::string job_;
    std::optional<OpenTask> open_;
    std::map<TaskKey, std::vector<UnitRecord>> results_;  ///< An entry for each task that has ended.
    std::vector<Message> warnings_;
    std::size_t warnings_shown_ = 0;
    std::exception_ptr failure_;
    bool is_dismissing_ = false;
    std::thread server_;
};

}  // namespace interloci
