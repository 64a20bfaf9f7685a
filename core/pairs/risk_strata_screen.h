#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/pairs/risk_spread.h"
#include "core/pairs/second_screen.h"

namespace interloci {

/// Spares the exact fit of most pairs that the kernels nominate under a logistic model with covariates. It
/// fits the pair to samples grouped by their fitted risk, and adds what the covariates do to the score test.
/// That costs about a fiftieth of the exact fit. Its margins are tested, and not proved. Threads may share
/// one.
class RiskStrataScreen final : public SecondScreen {
public:
    /// The model must outlive this.
    RiskStrataScreen(const AdjustedModel& model, const TraitConstants& constants);

    bool clears(const SampleCells& cells, const CellTerms& terms, const ScreenThresholds& thresholds,
                const DoubleAllowance& allowance) const override;

private:
    /// A test in which the covariates' effects are held fixed.
    struct RoughTest {
        TermFit fit;
        std::array<NullTerms, 10> by_cell{};   ///< The last is of the samples that lack a call.
        std::array<double, 9> whole_shifts{};  ///< Of the cells' log odds; for a likelihood ratio only.
        std::array<double, 9> part_shifts{};   ///< The same without the tested terms.
    };

    RoughTest test_by_strata(const SampleCells& cells, const CellTerms& terms) const;
    double highest_statistic(const SampleCells& cells, const CellTerms& terms, const RoughTest& rough) const;
    bool is_under_after_a_step(const SampleCells& cells, const CellTerms& terms, const RoughTest& rough,
                               double threshold) const;

    const AdjustedModel& model_;
    std::vector<std::uint16_t> strata_;  ///< By sample.
    std::size_t stratum_count_ = 1;

    RiskSpread spread_;
    std::array<double, 2> least_kept_;  ///< For the additive coding and the genotypic; see Allowance.
    double table_error_;                ///< What the kernels allow for their rounding and their stand-in.
    MixedCovariance covariates_;
};

}  // namespace interloci
