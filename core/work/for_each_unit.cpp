#include "core/work/for_each_unit.h"

#include <algorithm>

namespace interloci {
namespace {

class EqualUnits final : public UnitWork {
public:
    EqualUnits(std::size_t count, const std::function<void(std::size_t)>& action)
        : count_(count), action_(action) {}

    std::size_t unit_count() const override { return count_; }
    double unit_cost(std::size_t) const override { return 1; }
    void run_unit(std::size_t unit, std::size_t) override { action_(unit); }

private:
    std::size_t count_;
    const std::function<void(std::size_t)>& action_;
};

}  // namespace

void for_each_unit(UnitRunner& runner, const Message& task, std::size_t count,
                   const std::function<void(std::size_t)>& action) {
    EqualUnits work(count, action);
    runner.run(task, work);
}

void for_each_range(UnitRunner& runner, const Message& task, std::size_t count, std::size_t per_unit,
                    const std::function<void(std::size_t, std::size_t)>& action) {
    for_each_unit(runner, task, (count + per_unit - 1) / per_unit,
                  [&](std::size_t unit) { action(unit * per_unit, std::min(count, (unit + 1) * per_unit)); });
}

}  // namespace interloci
