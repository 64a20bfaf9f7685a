#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/pairs/dosage_sums.h"
#include "core/pairs/pair_space.h"
#include "core/stats/adjusted_model.h"

namespace interloci {

/// Σ r⁴ / (Σ r²)² of a model's residuals: about 3 / n for a normal trait, and 1 / cases for a rare one.
double sparseness_of(const AdjustedModel& model);

/// The least root of the additive statistic of two unlinked SNPs' calls, if that of their dosages is `root`.
///
/// The two roots have a correlation ρ, the product of each SNP's own. So given the one, the other is about
/// normal, with a mean ρ times as large and a variance of 1 − ρ². That variance is raised where few samples
/// carry the difference, which gives it a long tail. The bound lies five deviations down, so it is tested,
/// and not proved.
double least_root_of_calls(double root, const CallError& one, const CallError& other, double sparseness);

/// What the kernels, which see best-guess calls, allow for a scan of dosages. Threads may share one.
class DosageMargin {
public:
    /// The space must have call errors, and outlive this.
    DosageMargin(const PairSpace& space, std::span<const AdjustedModel> models);

    /// Whether an anchor or any of the partners in [first, end) has dosages.
    bool applies_to(std::size_t anchor, std::size_t first, std::size_t end) const;
    /// The additive test's threshold for the calls of those pairs.
    ScreenThresholds lowered(ScreenThresholds thresholds, std::size_t anchor, std::size_t first,
                             std::size_t end, std::size_t model) const;
    /// Whether it dwarfs the difference between two tests of the same calls.
    static bool is_wide(const ScreenThresholds& given, const ScreenThresholds& lowered);
    /// The margin does not hold for SNPs in LD, whose product is another kind of term. `start` is the place
    /// of lane 0.
    void mark_linked(LinkageJob job, std::size_t anchor, std::size_t start) const;

private:
    CallError worst_of(std::size_t first, std::size_t end) const;

    std::span<const CallError> errors_;
    std::vector<CallError> worst_in_stretch_;
    std::vector<double> sparseness_;                   ///< By model.
    std::array<std::vector<float>, 3> linkage_terms_;  ///< As LinkageJob takes them, by place.
};

}  // namespace interloci
