#pragma once

#include <cstddef>
#include <functional>
#include <string>

#include "core/work/work_units.h"

namespace interloci {

/// Runs `action` once for each number below `count`, as units of equal cost, several at once.
void for_each_unit(UnitRunner& runner, const Message& task, std::size_t count,
                   const std::function<void(std::size_t)>& action);

/// The same for work that is too small for a unit: `action(begin, end)` gets up to `per_unit` numbers.
void for_each_range(UnitRunner& runner, const Message& task, std::size_t count, std::size_t per_unit,
                    const std::function<void(std::size_t, std::size_t)>& action);

}  // namespace interloci
