#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/cluster/task.h"

// The first rank leads, and the others help. A helper asks, and waits for the answer; only its farewell gets
// none.
namespace interloci {

struct HelperRequest {
    enum class Kind : std::uint8_t { Units, Results, Farewell };

    Kind kind{};
    std::string job{};
    TaskCut cut{};
    double wanted_cost = 0;             ///< Of the units asked for. At least one is given.
    std::vector<UnitRecord> records{};  ///< Of the units finished since the last request.
    std::string problem{};              ///< With a farewell that comes early.

    static auto fields(auto& self) {
        return std::tie(self.kind, self.job, self.cut, self.wanted_cost, self.records, self.problem);
    }
};

struct LeaderReply {
    bool is_dismissal = false;
    std::vector<std::size_t> units{};   ///< None when the task has no more for this helper.
    std::vector<UnitRecord> results{};  ///< Of every unit, if they were asked for and feed later work.

    static auto fields(auto& self) { return std::tie(self.is_dismissal, self.units, self.results); }
};

}  // namespace interloci
