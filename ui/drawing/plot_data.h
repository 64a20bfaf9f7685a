#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <variant>
#include <vector>

#include "core/stats/p_value.h"

namespace interloci::ui {

/// The values behind a plot or a table, unrounded.
struct PlotData {
    /// Text is UTF-8. NaN is a missing number.
    using Cell = std::variant<std::string, double, std::int64_t, PValue>;
    using Row = std::vector<Cell>;

    std::vector<std::string> columns{};  ///< A plot names them as the result tables do, so untranslated.
    std::size_t rows = 0;
    /// Makes one row. It may be called on any thread while the plot lives, so it reads only what the plot
    /// never changes.
    std::function<Row(std::size_t)> row{};
};

}  // namespace interloci::ui
