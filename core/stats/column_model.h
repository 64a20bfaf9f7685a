#pragma once

#include <optional>
#include <span>
#include <vector>

#include "core/stats/adjusted_model.h"

namespace interloci {

/// A regression on up to three columns with a value for each sample, which follow the null model's covariates
/// in the moments. Its loops add in the same order on every CPU. The moments have one cell.
class ColumnModel {
public:
    static constexpr std::size_t most_columns = 3;

    /// Each sample is in the one cell, or is SampleCells::left_out. The arguments must outlive this.
    ColumnModel(const AdjustedModel& model, const SampleCells& cell,
                std::span<const std::vector<double>> columns);

    /// As AdjustedModel::moments().
    CellMoments at_null() const;

    /// A LogisticEvaluator.
    void operator()(std::span<const double> shift, std::span<const double> slopes, CellMoments& moments);

private:
    const AdjustedModel& model_;
    const SampleCells& cell_;
    std::span<const std::vector<double>> columns_;
    std::optional<CovariateBasis> widened_;  ///< Made when it is first needed.
};

}  // namespace interloci
