#pragma once

#include <array>
#include <cstddef>
#include <functional>

#include "core/pairs/pair_fit.h"

namespace interloci {

/// One coding's current thresholds.
struct ScreenRequest {
    Coding coding{};
    std::array<ScreenThresholds, 2> by_model{};  ///< Indexed by RegressionModel.

    const ScreenThresholds& of(RegressionModel model) const {
        return by_model[static_cast<std::size_t>(model)];
    }
};

/// A pair that the screen did not clear, and so needs an exact fit. Its SNPs are given by their places.
struct Nominee {
    std::size_t anchor = 0;
    std::size_t partner = 0;
    std::size_t model = 0;    ///< Its place among the models that the plan was made from.
    std::size_t request = 0;  ///< Its coding's place.
};

/// It is also given the pair's counts of samples and cases, with the anchor's call first.
using Nominate = std::function<void(const Nominee&, const PairTable&)>;

}  // namespace interloci
