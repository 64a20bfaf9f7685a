#pragma once

#include <optional>
#include <vector>

#include "core/plan/plan.h"
#include "core/qc/filter_result.h"

namespace interloci {

/// The samples that --holdout keeps for the final test. They stay in the dataset, so that they pass the same
/// filters and share the principal components, but their trait is hidden. Without the option it does nothing.
class Holdout {
public:
    /// Chooses the samples by the seed and their family IDs alone, and moves their values out of the
    /// dataset's one trait, which is all that the filters read, into a second.
    Holdout(const AnalysisPlan& plan, Dataset& dataset);

    /// Puts the values back once the filters are done, so that the input is counted and checked as a whole.
    void restore();

    /// Removes the values permanently, adds a step that says so, and returns their cohort. Throws InputError
    /// if either part cannot be analysed.
    std::optional<Cohort> take(std::vector<FilterResult>& steps);

private:
    Dataset& dataset_;
    std::optional<double> share_;
    std::vector<Index> samples_;
};

}  // namespace interloci
