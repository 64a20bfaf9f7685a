#pragma once

#include <array>
#include <optional>

#include "core/pairs/failure_patterns.h"
#include "core/pairs/pair_hit.h"
#include "core/pairs/second_screen.h"
#include "core/stats/adjusted_model.h"
#include "core/stats/dosage_fit.h"

namespace interloci {

/// Cell 3a + b, for the first SNP's call a and the second's call b.
using PairTable = std::array<Cell, 9>;

struct PairToFit {
    Index first = 0;  ///< Before `second` in the file, so that a pair's numbers never depend on who asks.
    Index second = 0;
    Coding coding{};
    /// The cells' samples and, for a logistic model, their cases, where a kernel has counted them already.
    const PairTable* counts = nullptr;
    /// If given, a costly fit is skipped for a pair whose statistic is sure to be below the thresholds.
    const SecondScreen* screen = nullptr;
    const ScreenThresholds* thresholds = nullptr;
    DoubleAllowance allowance{};
    /// The same for a logistic fit of dosages.
    const DosageFit::Cutoff* cutoff = nullptr;
};

/// The exact test: under the additive coding, of the dosages where there are any. It returns nothing only if
/// the fit was skipped.
std::optional<PairHit> fit_pair(const GenotypeMatrix& genotypes, const AdjustedModel& model,
                                const PairToFit& pair, FailurePatterns& patterns);

}  // namespace interloci
