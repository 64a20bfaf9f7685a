#pragma once

#include <span>

#include "core/stats/adjusted_model.h"

namespace interloci {

/// A LogisticEvaluator for fits that need the deviance, and no standard error. With many covariates, most of
/// an evaluation goes into their products. While the weights change little, those within the cells are kept
/// from an earlier point, as in the chord method. The scores and the deviance are always exact, so a fit ends
/// where Newton's would.
class ChordEvaluator {
public:
    /// The model and the cells must outlive this.
    ChordEvaluator(const AdjustedModel& model, const SampleCells& cells, CellMoments at_null);

    void operator()(std::span<const double> cell_shifts, std::span<const double> slopes,
                    CellMoments& moments);

private:
    bool try_chord(std::span<const double> cell_shifts, std::span<const double> slopes,
                   CellMoments& moments) const;

    const AdjustedModel& model_;
    const SampleCells& cells_;
    CellMoments earlier_;
    int chords_left_;
};

/// Of the null model with a shift of each cell's log odds.
double logistic_deviance(const AdjustedModel& model, const SampleCells& cells,
                         std::span<const double> cell_shifts);

/// The moments of a logistic model at its null fit, where the covariates' products are known.
CellMoments logistic_moments_at_null(const AdjustedModel& model, const SampleCells& cells);

}  // namespace interloci
