#pragma once

#include <span>
#include <string>
#include <tuple>
#include <vector>

#include "core/genotype/dataset.h"

namespace interloci {

/// Something about the samples that may change a SNP's effect: a measurement, or a category.
struct Exposure {
    std::string name;
    std::vector<double> values;  ///< One a sample, NaN if missing. For a category, a place in `levels`.
    std::vector<std::string> levels{};  ///< Empty for a measurement.

    /// Of these samples, and without the levels that none of them has.
    Exposure among(std::span<const Index> samples) const;

    /// A category as it is. A measurement becomes one: by its values if it has at most five, and else by its
    /// quartiles.
    Exposure strata() const;

    /// A measurement itself, or an indicator for each level from `first_level` on.
    std::vector<Covariate> columns(std::size_t first_level = 1) const;

    static auto fields(auto& self) { return std::tie(self.name, self.values, self.levels); }
};

/// The most levels by which an effect is estimated.
inline constexpr std::size_t most_strata = 20;

}  // namespace interloci
