#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/cluster/task.h"

// MPI rank 0 is the coordinator, and the other ranks are workers. A worker sends a request and waits for the
// reply; only its last message, Leave, gets none.
namespace interloci {

struct WorkerRequest {
    enum class Kind : std::uint8_t { Units, Results, Leave };

    Kind kind{};
    std::string job{};
    TaskDivision division{};
    double wanted_cost = 0;             ///< Of the units asked for. At least one is given.
    std::vector<UnitRecord> records{};  ///< Of the units finished since the last request.
    Message problem{};                  ///< Why a worker leaves early.

    static auto fields(auto& self) {
        return std::tie(self.kind, self.job, self.division, self.wanted_cost, self.records, self.problem);
    }
};

struct CoordinatorReply {
    bool is_dismissal = false;
    std::vector<std::size_t> units{};   ///< None when the task has no more for this worker.
    std::vector<UnitRecord> results{};  ///< Of every unit, if they were asked for and feed later work.

    static auto fields(auto& self) { return std::tie(self.is_dismissal, self.units, self.results); }
};

}  // namespace interloci
