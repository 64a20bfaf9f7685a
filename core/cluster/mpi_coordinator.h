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

/// The first rank's side of a job: a thread that hands out units as other ranks ask for them. It waits for no
/// rank to join a task, so one that is slow to start, or gone, only does less of the work.
class MpiCoordinator {
public:
    explicit MpiCoordinator(Messenger& messenger);

    /// Dismisses the other ranks, and waits until they have left.
    ~MpiCoordinator();
    MpiCoordinator(const MpiCoordinator&) = delete;
    MpiCoordinator& operator=(const MpiCoordinator&) = delete;

    /// Only ranks that have come to the same job get units.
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
        std::map<int, std::map<std::size_t, std::size_t>> lent{};  ///< By rank, from a unit to its place.
        bool has_returned_units = false;
    };

    void serve();
    void take_in(int rank, HelperRequest& request);
    /// Nothing if the request must wait.
    std::optional<LeaderReply> answer(int rank, const HelperRequest& request);
    std::vector<std::size_t> lend(int rank, double wanted_cost);
    /// Returns whether units have come back undone.
    bool wait_for_lent_units(UnitRunner& threads);
    void warn_once(std::string warning);

    Messenger& messenger_;
    std::mutex mutex_;
    std::condition_variable has_changed_;
    std::string job_;
    std::optional<OpenTask> open_;
    std::optional<TaskKey> concluded_;  ///< The last task that has ended.
    std::map<TaskKey, std::vector<UnitRecord>> results_;
    std::map<std::string, bool> warnings_;  ///< With whether each has been shown.
    std::exception_ptr failure_;
    bool is_dismissing_ = false;
    std::thread server_;
};

}  // namespace interloci
