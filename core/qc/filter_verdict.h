#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "core/qc/filter_result.h"

namespace interloci {

enum class Fails { Above, Below };

/// What one filter is about to do. A threshold that the user gave is applied as it is. A default is first
/// fitted to the study, by the functions of default_call_rates.h and default_equilibrium.h.
struct FilterVerdict {
    /// `judged` ascends, and must outlive the verdict. An item whose measure is NaN passes.
    FilterVerdict(std::span<const Index> judged, Measure measure_of, Fails side, double limit);

    std::span<const Index> items;  ///< The samples or SNPs that reach the filter.
    Measure measure;
    Fails fails;
    double threshold = 0;
    std::vector<Index> failing;  ///< Ascending.
    /// If not empty, the filter is left off. It names the kind of sound data that fails so: "sequence data".
    Message left_off_for;
    std::vector<Message> exceptions;  ///< Sentences on how the default was fitted.

    void set_threshold(double limit);
    double failing_share() const;

    /// Takes these out of `failing`, and returns them.
    std::vector<Index> spare(const std::function<bool(Index)>& is_spared);
};

/// Spares the failing SNPs of each chromosome that would lose most of its SNPs, or that `is_exempt`, which
/// gets the chromosome's SNPs. Faults do not follow chromosomes, but ploidy and the design of a study do.
void spare_whole_chromosomes(FilterVerdict& verdict, std::span<const Variant> variants,
                             const std::function<bool(std::span<const Index>)>& is_exempt = {});

/// "rs1, rs2, rs3, rs4, rs5 and more".
Message first_few_names(std::span<const std::string> names);

/// The value that a share of the values lie below; NaN for none.
double lower_quantile(std::vector<double> values, double share);

}  // namespace interloci
