#pragma once

#include <utility>

#include "core/pairs/second_screen.h"
#include "core/stats/adjusted_model.h"

namespace interloci {

/// Spares most exact fits of a linear model whose background has a long basis. It tests a pair with the
/// basis's first vectors alone, which hold the directions in which samples are most alike.
class ShortBasisScreen final : public SecondScreen {
public:
    static bool saves_time(const AdjustedModel& model);

    /// It measures its margin on some hundreds of the study's pairs. The model must outlive it.
    ShortBasisScreen(const GenotypeMatrix& genotypes, const AdjustedModel& model);

    bool clears(const SampleCells& cells, const CellTerms& terms, const ScreenThresholds& thresholds,
                const DoubleAllowance& allowance) const override;

private:
    /// The root of F × df, and df. It is NaN with no test.
    std::pair<double, int> root_of(const Background& background, const SampleCells& cells,
                                   const CellTerms& terms) const;

    const AdjustedModel& model_;
    Background shortened_;
    double margin_ = 0.1;  ///< The exact root is at most the short one + margin × (1 + it).
};

}  // namespace interloci
