#pragma once

#include <span>
#include <vector>

#include "core/stats/adjusted_model.h"

namespace interloci {

/// A regression on up to three columns with a value for each sample, which follow the null model's covariates
/// in the moments. Its loops add in the same order on every CPU. The moments have one cell.
class ColumnModel {
public:
    static constexpr std::size_t most_columns = 3;

    /// The regression's columns follow one that has 1 for each sample that is left out, and else 0. The
    /// arguments must outlive this.
    ColumnModel(const AdjustedModel& model, std::span<const std::vector<double>> columns);

    /// As AdjustedModel::moments(), but always with the deviance.
    CellMoments at_null() const;

    /// Of a logistic model, with the null model's log odds moved by the shift, and by slopes for the
    /// covariates and the columns.
    CellMoments at(double shift, std::span<const double> slopes) const;

    /// The same, but for the covariates' products with each other, which would take most of the time. Those
    /// are the `earlier` ones times `growth`.
    CellMoments roughly_at(double shift, std::span<const double> slopes, const CellMoments& earlier,
                           double growth) const;

private:
    const AdjustedModel& model_;
    std::span<const std::vector<double>> columns_;
};

}  // namespace interloci
